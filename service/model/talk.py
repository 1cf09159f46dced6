"""Table talk, as each listener gets it."""

from enum import StrEnum, auto

from msgspec import Struct

from service.model.names import Name

LONGEST_TALK = 300  # characters


class StockPhrase(StrEnum):
    """A stock phrase. If it is all that a player says, it reaches phones that get no words."""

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


class Line(Struct, frozen=True):
    """One piece of talk, as one listener gets it: its words, a remark, or only who spoke."""

    name: Name
    words: str = ""
    stock_phrase: StockPhrase | None = None
    number: int = 0  # of its entry
    due_at: int | None = None  # when it gets a text of its own; None if it only rides in others

    @property
    def only_points_to_page(self) -> bool:
        return not (self.words or self.stock_phrase)


class SeatTalk(Struct, frozen=True, omit_defaults=True):
    """A seat's part in table talk: see `conversation.talk`."""

    muted: bool = False
    send_at: int | None = None  # when the talk that waits for them gets a text of its own
    sent_at: int = 0  # when talk last had a paid SMS of its own
    unanswered: int = 0  # talk that has had a text of its own, less the talk that they have sent

    was_pointed_to_page: bool = False  # for talk that they missed, and has not looked since
    told_nobody_hears: bool = False
    told_who_hears: bool = False
    told_of_remarks: bool = False
    prompted_for: str = ""  # the play for which talk or a question has brought them a prompt,
    prompts: int = 0  # and how many
