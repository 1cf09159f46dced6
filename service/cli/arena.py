"""`bluffline arena`: play bots against each other, and report how they did."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from statistics import mean, median
from time import thread_time_ns

import click

from engine.arena.series import Series, confidence_interval
from engine.arena.tells import Tells, Watcher
from engine.bots.players import PLAYER_NAMES, Player, new_player
from engine.events import Event
from engine.games import CHEAT, GAMES
from engine.moves import Play
from engine.protocol import Setup, View, seats_allowed

DEFAULT_LINEUP = ("hard", "honest", "honest", "honest")


@dataclass
class Conduct:
    """How everyone of one name behaved over a series."""

    tells: Tells = field(default_factory=Tells)
    microseconds: Counter[int] = field(default_factory=Counter)

    @contextmanager
    def timed(self) -> Iterator[None]:
        start = thread_time_ns()  # CPU time, so that a busy machine does not count against a bot
        yield
        self.microseconds[(thread_time_ns() - start) // 1000] += 1


@dataclass
class Watched:
    player: Player
    conduct: Conduct

    def see(self, view: View, events: Sequence[Event]) -> None:
        self.player.see(view, events)

    def play(self, view: View, rng: Random) -> Play:
        with self.conduct.timed():
            play = self.player.play(view, rng)
        self.conduct.tells.note_play(view, play)
        return play

    def calls(self, view: View, rng: Random) -> bool:
        with self.conduct.timed():
            called = self.player.calls(view, rng)
        self.conduct.tells.note_call(view, called)
        return called


@click.command(context_settings={"show_default": True})
@click.argument("players", nargs=-1, type=click.Choice(PLAYER_NAMES), metavar="[PLAYERS]...")
@click.option("--game", type=click.Choice(list(GAMES)), default=CHEAT, help="What to play.")
@click.option("--rule", "rules", multiple=True, help="A house rule, such as quick. Repeatable.")
@click.option("--games", type=click.IntRange(1, 100_000), default=200, help="How many to play.")
@click.option("--seed", default=0, help="The same seed plays the same games.")
@click.option("--max-plays", type=click.IntRange(1, 10_000), default=500, help="The play limit.")
def arena(
    players: tuple[str, ...],
    game: str,
    rules: tuple[str, ...],
    games: int,
    seed: int,
    max_plays: int,
) -> None:
    """Play bots against each other and report who wins.

    Name one of PLAYERS for each seat: the bots easy, normal and hard, or the reference opponents
    random, honest and casual. With none, a hard bot plays three honest opponents.
    """
    lineup = players or DEFAULT_LINEUP
    _check_table(game, len(lineup), rules)
    series = Series(game, Setup(len(lineup), house_rules=rules, max_plays=max_plays), lineup, seed)
    conduct = {name: Conduct() for name in lineup}
    hidden = not sys.stderr.isatty()
    with click.progressbar(range(games), show_pos=True, file=sys.stderr, hidden=hidden) as rounds:
        for _ in rounds:
            series.play_next([Watched(new_player(game, n), conduct[n]) for n in series.seating])
    click.echo("\n".join(_report(series, conduct)))


def _check_table(game: str, seats: int, rules: tuple[str, ...]) -> None:
    allowed, known = seats_allowed(GAMES[game], rules), GAMES[game].house_rules
    if seats not in allowed:
        raise click.UsageError(f"{game} takes {allowed[0]} to {allowed[-1]} players, not {seats}.")
    for rule in rules:
        if rule not in known:
            choices = ", ".join(known) or "none"
            raise click.UsageError(f"{game} has no house rule {rule!r}. It has {choices}.")


def _report(series: Series, conduct: dict[str, Conduct]) -> Iterator[str]:
    games, lengths = series.games, series.lengths
    title = " ".join([series.game, *series.setup.house_rules])
    yield f"{title}, {len(series.lineup)} seats, seed {series.seed}, games: {games:,}"
    yield f"Plays a game: mean {mean(lengths):.1f}, median {median(lengths):g}, most {max(lengths)}"
    yield f"Calls a game: mean {series.calls / games:.1f}"
    yield f"Unfinished at the play limit: {series.unfinished} ({series.unfinished / games:.1%})"
    yield f"Ties: {series.ties} ({series.ties / games:.1%})"
    yield f"Lies a game: mean {series.lies / games:.1f}"
    yield f"The winner had lied: {series.winner_lied} ({series.winner_lied / games:.1%})"
    shares = (series.wins_by_place[place] / games for place in range(len(series.lineup)))
    yield f"Wins by seat, opener first: {' '.join(f'{share:.1%}' for share in shares)}"
    yield ""
    yield from _columns(
        ("player", "par", "wins", "95% interval", "led at limit"),
        *(_results(series, name) for name in conduct),
    )
    yield ""
    yield from _columns(
        ("player", "lies", "guessed", "calls", "guessed", "mean ms", "99.9% ms", "most ms"),
        *(_habits(name, record) for name, record in conduct.items()),
    )


def _results(series: Series, name: str) -> Sequence[str]:
    seats, games = series.lineup.count(name), series.games
    low, high = confidence_interval(series.wins[name], games)
    return (
        name if seats == 1 else f"{name} x{seats}",
        f"{seats / len(series.lineup):.1%}",
        f"{series.wins[name] / games:.1%}",
        f"{low:.1%} to {high:.1%}",
        f"{series.leads[name] / games:.1%}",
    )


def _habits(name: str, conduct: Conduct) -> Sequence[str]:
    times = sorted(conduct.microseconds.elements())
    summary = (mean(times), times[len(times) * 999 // 1000], times[-1]) if times else (0, 0, 0)
    return (
        name,
        *_rate_and_guessed(conduct.tells.lies),
        *_rate_and_guessed(conduct.tells.calls),
        *(f"{microseconds / 1000:.2f}" for microseconds in summary),
    )


def _rate_and_guessed(watcher: Watcher) -> list[str]:
    counts = (watcher.times_yes, watcher.right_guesses)
    return [f"{count / watcher.occasions:.0%}" if watcher.occasions else "-" for count in counts]


def _columns(*rows: Sequence[str]) -> Iterator[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        yield "  ".join([name.ljust(first), *map(str.rjust, cells, widths)])
