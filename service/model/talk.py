"""Table talk, as each listener gets it."""

from enum import StrEnum

from msgspec import Struct

from service.model.names import Name

LONGEST_TALK = 300  # characters


class Remark(StrEnum):
    """The gist of some talk, which we put in our own words for phones that cannot have theirs."""

    LAUGH = "laugh"
    PRAISE = "praise"
    TEASE = "tease"
    GLOAT = "gloat"
    SUSPICION = "suspicion"
    INNOCENCE = "innocence"
    SURPRISE = "surprise"
    GROAN = "groan"
    NUDGE = "nudge"
    GOOD_GAME = "good_game"
    HELLO = "hello"
    LOVE = "love"
    THANKS = "thanks"
    SORRY = "sorry"
    AWAY = "away"


class Line(Struct, frozen=True):
    """One piece of talk, in the form that one listener gets: its words, or else a remark."""

    name: Name
    words: str = ""
    remark: Remark | None = None
    number: int = 0  # of its entry
    due_at: int | None = None  # when it gets a text of its own; None if it only rides in others


class SeatTalk(Struct, frozen=True, omit_defaults=True):
    """A seat's part in table talk: see `conversation.talk`."""

    muted: bool = False
    send_at: int | None = None  # when the talk that waits for them gets a text of its own
    sent_at: int = 0  # when talk last had a paid SMS of its own
    unanswered: int = 0  # talk that has had a text of its own, less the talk that they have sent

    told_nobody_hears: bool = False
    told_who_hears: bool = False
    told_of_remarks: bool = False
    prompted_for: str = ""  # the play for which talk or a question has brought them a prompt,
    prompts: int = 0  # and how many
