"""Bots and reference opponents behind one interface, for simulated games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from engine.bots.decisions import choose_play, remember, wants_to_call
from engine.bots.hints import hint_call, hint_play
from engine.bots.levels import Level
from engine.bots.memory import Memory
from engine.bots.reference import casual_call, honest_call, random_call
from engine.bots.table import BOTS, ReferencePlay
from engine.events import Event, Played
from engine.moves import Turn, turn_with
from engine.protocol import View

_REFERENCE_CALLS = {"random": random_call, "honest": honest_call, "casual": casual_call}

HINT = "hint"
PLAYER_NAMES = (*(level.value for level in Level), *_REFERENCE_CALLS, HINT)


class Player(Protocol):
    def see(self, view: View, events: Sequence[Event]) -> None: ...

    def play(self, view: View, rng: Random) -> Turn: ...

    def calls(self, view: View, rng: Random) -> bool: ...


@dataclass
class BotPlayer:
    game: str
    level: Level
    memory: Memory = field(default_factory=Memory)

    def see(self, view: View, events: Sequence[Event]) -> None:
        self.memory = remember(self.game, self.memory, view, events)

    def play(self, view: View, rng: Random) -> Turn:
        return choose_play(self.game, self.level, view, self.memory, rng)

    def calls(self, view: View, rng: Random) -> bool:
        return wants_to_call(self.game, self.level, view, self.memory, rng)


@dataclass(frozen=True)
class ReferencePlayer:
    choose: ReferencePlay
    doubt: Callable[[View, Played, Random], bool]

    def see(self, view: View, events: Sequence[Event]) -> None:
        """A reference opponent remembers nothing."""

    def play(self, view: View, rng: Random) -> Turn:
        assert view.seat is not None
        return turn_with(view.seat, *self.choose(view, rng))

    def calls(self, view: View, rng: Random) -> bool:
        return view.window is not None and view.can_call and self.doubt(view, view.window, rng)


@dataclass(frozen=True)
class HintFollower:
    game: str

    def see(self, view: View, events: Sequence[Event]) -> None:
        """A hint draws on no memory."""

    def play(self, view: View, rng: Random) -> Turn:
        assert view.seat is not None
        hint = hint_play(self.game, view)
        return turn_with(view.seat, hint.cards, hint.claim)

    def calls(self, view: View, rng: Random) -> bool:
        return view.can_call and hint_call(self.game, view).call


def new_player(game: str, name: str) -> Player:
    """A player for one seat of one game, by one of `PLAYER_NAMES`."""
    if name == HINT:
        return HintFollower(game)
    if name not in _REFERENCE_CALLS:
        return BotPlayer(game, Level(name))
    choose = BOTS[game].random_play if name == "random" else BOTS[game].honest_play
    return ReferencePlayer(choose, _REFERENCE_CALLS[name])
