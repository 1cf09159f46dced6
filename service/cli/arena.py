"""`bluffline arena`: play bots against each other, and report how they did."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import click

from engine.arena.series import Series
from engine.bots.players import PLAYER_NAMES, Player, new_player
from engine.events import Event
from engine.games import CHEAT, GAMES
from engine.house_rules import rivals_among
from engine.moves import Turn
from engine.protocol import Setup, View, seats_allowed
from service.cli.arena_report import PlayerStats, report_lines

DEFAULT_LINEUP = ("hard", "honest", "honest", "honest")


@dataclass
class MeasuredPlayer:
    player: Player
    stats: PlayerStats

    def see(self, view: View, events: Sequence[Event]) -> None:
        self.player.see(view, events)

    def play(self, view: View, rng: Random) -> Turn:
        with self.stats.timed():
            play = self.player.play(view, rng)
        self.stats.tells.note_play(view, play)
        return play

    def calls(self, view: View, rng: Random) -> bool:
        with self.stats.timed():
            called = self.player.calls(view, rng)
        self.stats.tells.note_call(view, called)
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

    Name one of PLAYERS for each seat: the bots easy, normal and hard, the reference opponents
    random, honest and casual, or hint, which follows every hint. With none, a hard bot plays three
    honest opponents.
    """
    lineup = players or DEFAULT_LINEUP
    _check_table(game, len(lineup), rules)
    series = Series(game, Setup(len(lineup), house_rules=rules, max_plays=max_plays), lineup, seed)
    stats = {name: PlayerStats() for name in lineup}
    hidden = not sys.stderr.isatty()
    with click.progressbar(range(games), show_pos=True, file=sys.stderr, hidden=hidden) as rounds:
        for _ in rounds:
            seated = [MeasuredPlayer(new_player(game, n), stats[n]) for n in series.seating]
            series.play_next(seated)
    click.echo("\n".join(report_lines(series, stats)))


def _check_table(game: str, seats: int, rules: tuple[str, ...]) -> None:
    known = GAMES[game].house_rules
    for rule in rules:
        if rule not in known:
            raise click.UsageError(f"{game} has no house rule {rule!r}. It has {', '.join(known)}.")
    if rivals := rivals_among(rules):
        raise click.UsageError(f"Choose only one of {', '.join(rivals)}.")
    if seats not in (allowed := seats_allowed(GAMES[game], rules)):
        raise click.UsageError(f"{game} takes {allowed[0]} to {allowed[-1]} players, not {seats}.")
