"""The events that a move causes. Only its own seat may see a `Private` one."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.cards import Cards, Claim
from engine.highlights import Highlights


@dataclass(frozen=True, slots=True)
class Private:
    seat: int
    cards: Cards


class Dealt(Private):
    """A fresh hand, for a game or a playoff."""


class PutDown(Private):
    """The cards that were really played. A public `Played` comes next."""


class Took(Private):
    """The pile or penalty cards that a seat picked up after losing a challenge."""


class Drew(Private):
    """The draw that starts a turn."""


@dataclass(frozen=True, slots=True)
class Played:
    number: int
    seat: int
    count: int
    claim: Claim
    left: int


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int
    cleared: int  # the size of the pile, if this pass took it out of the game


@dataclass(frozen=True, slots=True)
class TurnedOver:
    """A play was shown to all: by a call, or with no caller by the `reveal` rule."""

    play: Played
    caller: int | None
    cards: Cards
    lie: bool
    taker: int | None
    taken: int


@dataclass(frozen=True, slots=True)
class Skipped:
    seat: int


@dataclass(frozen=True, slots=True)
class Reshuffled:
    """The played cards became the stock."""


@dataclass(frozen=True, slots=True)
class Playoff:
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Won:
    seats: tuple[int, ...]
    at_limit: bool
    highlights: Highlights


Event = Private | Played | Passed | TurnedOver | Skipped | Reshuffled | Playoff | Won


def seen_by(seat: int | None, events: Iterable[Event]) -> list[Event]:
    """The events that a seat may know of; for no seat, the public ones."""
    return [event for event in events if not isinstance(event, Private) or event.seat == seat]
