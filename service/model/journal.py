"""A group's journal: what has happened at its table, as data. Texts and pages are told from it.

A fact names a player by their seat's number at that moment, and `Entry.seats` says who sat there.
So no fact holds a name. These are stored as they stand, so changing one needs a new format.
"""

from enum import StrEnum, auto

from msgspec import Struct

from engine.cards import Cards
from engine.events import Played, TurnedOver
from service.model.page_view import PageLine
from service.model.talk import StockPhrase


class Action(StrEnum):
    JOINED = auto()
    JOINED_LATE = auto()  # for the next game
    WATCHED = auto()
    CAME_BACK = auto()
    RESUMED = auto()
    FINISHED = auto()
    ABANDONED = auto()
    SKIPPED = auto()
    BECAME_HOST = auto()


class Departure(StrEnum):
    LEFT = auto()
    WENT_QUIET = auto()
    REMOVED = auto()
    UNREACHABLE = auto()
    SAT_OUT = auto()  # they did not say IN to a roll call


class Pause(StrEnum):
    ASKED = auto()
    BUDGET = auto()
    IDLE = auto()
    NO_CHAT = auto()
    ALLOWANCE = auto()


class Chooser(StrEnum):
    """Who chose a move."""

    PLAYER = auto()
    HELD = auto()  # the player, as a held play for which they have already had a receipt
    CLOCK = auto()
    MACHINE = auto()  # a bot, or a stand-in


class _Fact(Struct, frozen=True, array_like=True):
    pass


class GameDealt(_Fact, frozen=True, tag="deal"):
    number: int
    house_rules: tuple[str, ...]
    added_bots: list[int]


class PlayMade(_Fact, frozen=True, tag="play"):
    play: Played
    cards: Cards  # only the seat that played them is told these
    pile: int | None  # None if the play could not be called
    chooser: Chooser


class TurnPassed(_Fact, frozen=True, tag="pass"):
    seat: int
    cleared: int  # the size of the pile, if this pass took the pile out of the game
    chooser: Chooser


class CardsShown(_Fact, frozen=True, tag="shown"):
    result: TurnedOver
    chooser: Chooser
    taker_is_next: bool
    voided: int | None  # the seat whose held play the challenge cancelled


class CardsDrawn(_Fact, frozen=True, tag="draw"):
    seat: int
    cards: Cards


class PlayoffBegan(_Fact, frozen=True, tag="playoff"):
    seats: tuple[int, ...]


class GameWon(_Fact, frozen=True, tag="won"):
    number: int
    seats: tuple[int, ...]
    at_limit: bool


class Acted(_Fact, frozen=True, tag="act"):
    seat: int
    action: Action


class TookOver(_Fact, frozen=True, tag="took"):
    seat: int
    bot: int


class Departed(_Fact, frozen=True, tag="gone"):
    seat: int
    why: Departure
    has_stand_in: bool
    new_host: int | None


class Paused(_Fact, frozen=True, tag="pause"):
    why: Pause
    by: int | None = None  # who asked, or who has used up their allowance playing alone


class GameReset(_Fact, frozen=True, tag="reset"):
    pass


class BudgetUsed(_Fact, frozen=True, tag="budget"):
    pass


class Said(_Fact, frozen=True, tag="talk"):
    """A line of talk. `words` and `sms_words` are as in `Talk`."""

    seat: int
    words: str
    sms_words: str
    stock_phrase: StockPhrase | None
    may_cost: bool  # its speaker's allowance covers a paid text


class Message(_Fact, frozen=True, tag="message"):
    """A text for one seat that could not go to its phone at the time. It is already worded."""

    on_page: PageLine | None
    by_text: str  # empty if it is not worth a text later


class HistoryLine(_Fact, frozen=True, tag="line"):
    """A line of the operator's history, migrated from format 1 or 2."""

    text: str


Move = GameDealt | PlayMade | TurnPassed | CardsShown | PlayoffBegan
_Change = Acted | TookOver | Departed | Paused | GameWon | GameReset | BudgetUsed
Fact = Move | CardsDrawn | _Change | Said | Message | HistoryLine


class Entry(Struct, frozen=True, array_like=True):
    number: int
    at: int  # 0 for a line from format 1, which kept no times
    game: str
    seats: tuple[int, ...]  # the `Seat.id` at each seat number
    audience: tuple[int | None, ...]  # the seat numbers to tell by text; None is the group chat
    fact: Fact

    @property
    def is_talk(self) -> bool:
        """Talk and `Message`s are stored apart, for a day at most, so they push out no move."""
        return isinstance(self.fact, Said | Message)
