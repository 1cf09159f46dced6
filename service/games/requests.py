"""A play as it was typed, parsed but not yet compared with the hand."""

from enum import IntEnum

from msgspec import Struct

from engine.cards import Claim, Rank, Suit
from service.model.commands import Habit


class Doubt(IntEnum):
    """How unsure a reading is. Of the possible readings, those with the least doubt win."""

    NONE = 0
    SLIGHT = 1  # the cards are still played without asking
    GUESS = 2  # the player is asked first


class CardGroup(Struct, frozen=True):
    """Some cards of one kind. With neither rank nor suit, any cards."""

    count: int | None  # None for all that are held
    rank: Rank | None = None
    suit: Suit | None = None
    claimed: bool = False  # worded like a claim ("two kings"), so it need not be held
    doubt: Doubt = Doubt.NONE


class StatedClaim(Struct, frozen=True):
    """The claim in a text, such as the "as 2 kings" of "7 10 as 2 kings"."""

    claim: Claim
    count: int | None = None


class Request(Struct, frozen=True):
    parts: tuple[CardGroup, ...]
    said: StatedClaim | None = None
    doubt: Doubt = Doubt.NONE
    habit: Habit | None = None
