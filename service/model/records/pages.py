"""A seat's table page: see `conversation.page`."""

from enum import StrEnum

from msgspec import Struct

from service.model.units import SECOND

SILENT_AFTER = 15 * SECOND
# A clock runs out only on a page that has been heard from this close to the end.
LAST_CHECK = 3 * SECOND


class LineKind(StrEnum):
    TALK = "talk"
    DEAL = "deal"
    OTHER = "other"


class Reveal(Struct, frozen=True):
    """The cards that a challenge turned over."""

    cards: tuple[str, ...]
    is_lie: bool


class PageLine(Struct, frozen=True):
    """What a page gets in place of a text."""

    number: int  # counted with the group's tickets, so that one number says what a page has shown
    kind: LineKind
    text: str
    reveal: Reveal | None = None


class Visit(Struct, frozen=True):
    """A page's latest request. It is stored apart from its group, so that it needs no commit."""

    at: int
    shown: int  # the latest ticket or line that the page has drawn
    shown_at: int


class Page(Struct, frozen=True, omit_defaults=True):
    link: str  # a hash of its token
    is_open: bool = False
    seen_at: int = 0  # its latest visit, or when it was closed
    shown: int = 0
    tapped_at: int = 0
    lines: tuple[PageLine, ...] = ()  # the latest, while it is open
    closed_in: str = ""  # the `Group.latest_play` when it last closed,
    hand_backs: int = 0  # and the texts that have taken over from it during that play
