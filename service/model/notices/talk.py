"""Table talk, and notices about it."""

from enum import Enum, auto

from service.model.notices import Notice
from service.model.talk import Line


class TalkNotice(Notice, frozen=True):
    pass


class Said(TalkNotice, frozen=True):
    line: Line


class Occasion(Enum):
    """What a challenge did to a bot."""

    WAS_CAUGHT = auto()
    WAS_HONEST = auto()
    CAUGHT_A_LIE = auto()
    CALLED_WRONGLY = auto()


class BotRemarked(TalkNotice, frozen=True):
    seat: int
    manner: int  # differs between the bots of a group, and goes with a bot's name
    occasion: Occasion


class TableHeardYou(TalkNotice, frozen=True):
    """The recipient's first talk has been passed on."""


class NobodyToHear(TalkNotice, frozen=True):
    """The recipient talked with no other person listening."""


class OnlyRemarksBySms(TalkNotice, frozen=True):
    was_passed_on: bool  # to any SMS phone, as a remark


class KeptPrivate(TalkNotice, frozen=True):
    """The recipient's text was no play, and was not passed on because it may name cards."""


class HowToSay(TalkNotice, frozen=True):
    """Offers SAY, for words that we did not pass on."""


class OfferPause(TalkNotice, frozen=True):
    """The recipient has said that they are stepping away."""


class TalkHeldBack(TalkNotice, frozen=True):
    """The recipient has replied so many times in a row that they may be a machine."""


class TalkAllowanceSpent(TalkNotice, frozen=True):
    """The recipient's talk will cause no more paid texts today."""


class Muted(TalkNotice, frozen=True):
    is_muted: bool
