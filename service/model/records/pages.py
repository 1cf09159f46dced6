"""A seat's table page: see `conversation.page`."""

from msgspec import Struct

from service.model.units import SECOND

SILENT_AFTER = 15 * SECOND  # a page that makes no request for this long is taken to be closed
# A player on a page runs out of time only if the page made a request this close to the end.
LAST_CHECK = 3 * SECOND


class PageRequest(Struct, frozen=True):
    """A page's latest request. It is stored apart from its group, so that it needs no commit."""

    at: int
    shown: int  # the number of the latest entry or prompt that the page has drawn
    shown_at: int


class Page(Struct, frozen=True, omit_defaults=True):
    link: str  # a hash of its token
    is_open: bool = False
    seen_at: int = 0  # the time of its latest request, or when it was closed
    tapped_at: int = 0
    closed_in: str = ""  # the `Group.latest_play` when it last closed
    hand_backs: int = 0  # how often, during that play, its closing has brought a prompt by text
