"""While a seat's page is open, whatever we would text to it becomes a line on the page."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from service.drafts import Draft
from service.model.records import Group, LineKind, PageLine, Seat

LINES_KEPT = 12  # for a reload; a page that stays open keeps the earlier ones itself


def mark_drafts(drafts: Sequence[Draft], groups: Iterable[Group]) -> None:
    """Call it after every decision: a page that this input has revoked can show no more."""
    on_pages = {seat.address for group in groups for seat in group.seats if seat.open_page}
    for draft in drafts:
        draft.for_page = draft.to in on_pages


def put_on_pages(
    drafts: Sequence[Draft], groups: Iterable[Group], word: Callable[[Draft], Iterable[PageLine]]
) -> None:
    for group in groups:
        for seat in group.seats:
            if seat.open_page:
                theirs = (draft for draft in drafts if draft.to == seat.address)
                new = [line for draft in theirs for line in word(draft)]
                _add(group, seat, _take_delayed_texts(group, seat) + new)


def forget(group: Group) -> None:
    """Any line may name or quote the player who is to be forgotten."""
    for seat in group.seats:
        seat.page = seat.page and replace(seat.page, lines=())


def _take_delayed_texts(group: Group, seat: Seat) -> list[PageLine]:
    """Whoever opens their page can read these now, and would have no use for them later."""
    theirs = [each for each in group.delayed if each.text.to == seat.address]
    group.delayed = tuple(each for each in group.delayed if each not in theirs)
    if theirs and seat.page:  # any that took over from the page has now never been sent
        seat.page = replace(seat.page, hand_backs=0)
    return [PageLine(0, LineKind.OTHER, each.text.body) for each in theirs]


def _add(group: Group, seat: Seat, lines: list[PageLine]) -> None:
    if seat.page and lines:
        numbered = [replace(line, number=n) for n, line in enumerate(lines, group.tickets + 1)]
        group.tickets += len(lines)
        seat.page = replace(seat.page, lines=(*seat.page.lines, *numbered)[-LINES_KEPT:])
