"""Table talk, as each listener gets it."""

from enum import StrEnum, auto

from msgspec import Struct

from service.model.names import Name

LONGEST_TALK = 300  # characters


class StockPhrase(StrEnum):
    """A common remark. We word it ourselves, so it can go where a player's own words may not."""

    LAUGH = auto()
    GOOD_GAME = auto()
    WELL_PLAYED = auto()
    NICE = auto()
    NICE_TRY = auto()
    GOOD_LUCK = auto()
    GOTCHA = auto()
    WOW = auto()
    UGH = auto()
    OOPS = auto()
    HMM = auto()
    HURRY = auto()
    HELLO = auto()
    BYE = auto()
    THANKS = auto()
    SORRY = auto()
    BRB = auto()
    HEART = auto()
    THUMBS_UP = auto()
    THUMBS_DOWN = auto()
    CLAP = auto()
    EXCLAMATION = auto()
    QUESTION = auto()


class TalkLine(Struct, frozen=True):
    """One piece of talk, as one listener gets it: its words, a stock phrase, or who spoke."""

    name: Name
    words: str = ""
    stock_phrase: StockPhrase | None = None
    number: int = 0  # of its journal entry
    due_at: int | None = None  # when it gets a text of its own; None if it only fills spare room

    @property
    def only_points_to_page(self) -> bool:
        return not (self.words or self.stock_phrase)


class SeatTalk(Struct, frozen=True, omit_defaults=True):
    """A seat's part in table talk: see `conversation.talk`."""

    muted: bool = False
    send_at: int | None = None  # when the talk that waits for this seat gets a text of its own
    sent_at: int = 0  # when talk last had a paid SMS of its own
    unanswered: int = 0  # lines that have had a text of their own, less the player's replies

    was_pointed_to_page: bool = False  # told that the page has talk, and has not looked since
    # What the player has been told about their own talk, so that each is said once.
    told_nobody_hears: bool = False
    told_who_hears: bool = False
    told_of_remarks: bool = False  # that some friends can't get chat by SMS

    prompted_for: str = ""  # the last play during which their talk or question brought a prompt
    prompts: int = 0  # how many such prompts they have had during that play
