"""What can be done to a game, and why it may be refused."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.cards import Cards, Claim


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    cards: Cards
    claim: Claim


@dataclass(frozen=True, slots=True)
class Pass:
    seat: int


@dataclass(frozen=True, slots=True)
class Call:
    seat: int


@dataclass(frozen=True, slots=True)
class CloseWindow:
    """Nobody called the open play."""


@dataclass(frozen=True, slots=True)
class TimeOut:
    """The seat whose turn it is ran out of time, so the game plays or passes for it."""


Turn = Play | Pass
Move = Turn | Call | CloseWindow | TimeOut


def turn_with(seat: int, cards: Cards, claim: Claim | None) -> Turn:
    """A play of these cards, or a pass if there are none."""
    return Play(seat, cards, claim) if cards and claim else Pass(seat)


class Reason(Enum):
    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()
    WINDOW_OPEN = auto()
    NO_WINDOW = auto()
    OWN_PLAY = auto()
    NOT_PLAYING = auto()
    WRONG_COUNT = auto()
    NOT_HELD = auto()
    NOT_DUE = auto()
    MUST_PLAY = auto()


class IllegalMove(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.name)
        self.reason = reason
