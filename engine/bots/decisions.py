"""What a bot does in any game: remember a move, choose a play, and decide whether to call."""

from collections.abc import Sequence
from random import Random

from engine.bots.levels import Level
from engine.bots.memory import Memory
from engine.bots.table import BOTS
from engine.events import Event
from engine.moves import Turn, turn_with
from engine.protocol import View


def remember(game: str, memory: Memory, view: View, events: Sequence[Event]) -> Memory:
    """Take in one move, given the seat's view after it and the events that the seat saw.

    Call it after every move, even one with no events: that is how a bot learns that nobody called.
    """
    return BOTS[game].bot.remember(memory, view, events)


def choose_play(game: str, level: Level, view: View, memory: Memory, rng: Random) -> Turn:
    """A legal play or pass for the seat whose turn it is."""
    assert view.seat is not None
    return turn_with(view.seat, *BOTS[game].bot.play(level, view, memory, rng))


def wants_to_call(game: str, level: Level, view: View, memory: Memory, rng: Random) -> bool:
    """Never true for a seat that may not call."""
    if not (view.window and view.can_call):
        return False
    return BOTS[game].bot.calls(level, view, view.window, memory, rng)
