"""How long a window and a turn last, and from that, how long a game will."""

from typing import NamedTuple

from service.model.commands import Pace, Times
from service.model.units import DAY, HOUR, MINUTE, SECOND


class Lengths(NamedTuple):
    """In milliseconds. 0 means no timer."""

    window: int
    turn: int


FIXED_PACES = {
    Pace.FAST: Lengths(25 * SECOND, 90 * SECOND),
    Pace.SLOW: Lengths(4 * HOUR, 12 * HOUR),  # of a player's waking time
}
SHORTEST = Lengths(5 * SECOND, 15 * SECOND)  # the least that a host may set
LONGEST = DAY
SHORTEST_SILENCE = 10 * MINUTE
# An assumption: a play takes one whole window, and its player thinks for this share of a turn.
_THINKING = 1 / 12
WINDOW_ON_PAGES = 10 * SECOND
_PLAY_ON_PAGES = 12 * SECOND  # also an assumption, for when every player is on a page


def lengths_of(pace: Pace, times: Times, live: Lengths) -> Lengths:
    window, turn = FIXED_PACES.get(pace, live)
    return Lengths(
        window if times.window_ms is None else times.window_ms,
        turn if times.turn_ms is None else times.turn_ms,
    )


def is_quicker_on_pages(pace: Pace, times: Times) -> bool:
    """Whether windows shrink when only pages are awaited. One that the host has set does not."""
    return pace is not Pace.SLOW and times.window_ms is None


def time_for_a_play(pace: Pace, times: Times, live: Lengths, on_pages: bool = False) -> int:
    if on_pages and is_quicker_on_pages(pace, times):
        return _PLAY_ON_PAGES
    window, turn = _usual_lengths(pace, times, live)
    return window + round(turn * _THINKING)


def quiet_after(pace: Pace, times: Times, live: Lengths) -> int:
    """How long a player must be silent before the others may go on without them."""
    return max(SHORTEST_SILENCE, 2 * _usual_lengths(pace, times, live).turn)


def may_skip_after(pace: Pace, times: Times, live: Lengths) -> int:
    return _usual_lengths(pace, times, live).turn // 3


def _usual_lengths(pace: Pace, times: Times, live: Lengths) -> Lengths:
    """With no timer, people are taken to play at their pace's usual speed."""
    return lengths_of(pace, Times(times.window_ms or None, times.turn_ms or None), live)
