"""What `bluffline arena` measures of each player, and the report that it prints."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from statistics import mean, median
from time import thread_time_ns

from engine.arena.series import Series, confidence_interval
from engine.arena.tells import Observer, Tells


@dataclass
class PlayerStats:
    """Totals over a series for all the seats that one kind of player has, such as `hard`."""

    tells: Tells = field(default_factory=Tells)
    microseconds: Counter[int] = field(default_factory=Counter)  # decisions, by time taken

    @contextmanager
    def timed(self) -> Iterator[None]:
        start = thread_time_ns()  # CPU time, so that a busy machine does not count against a bot
        yield
        self.microseconds[(thread_time_ns() - start) // 1000] += 1


def report_lines(series: Series, stats: dict[str, PlayerStats]) -> Iterator[str]:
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
        ("player", "par", "wins", "95% interval", "led at limit", "share"),
        *(_results(series, name) for name in stats),
    )
    yield ""
    yield from _columns(
        ("player", "lies", "guessed", "calls", "guessed", "mean ms", "99.9% ms", "most ms"),
        *(_habits(name, stats[name]) for name in stats),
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
        f"{series.shares[name] / games:.1%}",
    )


def _habits(name: str, stats: PlayerStats) -> Sequence[str]:
    times = sorted(stats.microseconds.elements())
    summary = (mean(times), times[len(times) * 999 // 1000], times[-1]) if times else (0, 0, 0)
    return (
        name,
        *_rate_and_guessed(stats.tells.lies),
        *_rate_and_guessed(stats.tells.calls),
        *(f"{microseconds / 1000:.2f}" for microseconds in summary),
    )


def _rate_and_guessed(watcher: Observer) -> list[str]:
    counts = (watcher.times_yes, watcher.right_guesses)
    return [f"{count / watcher.occasions:.0%}" if watcher.occasions else "-" for count in counts]


def _columns(*rows: Sequence[str]) -> Iterator[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        yield "  ".join([name.ljust(first), *map(str.rjust, cells, widths)])
