"""Whether a seat's page is open, what it has shown, and handing its player back to texts.

A page is open from any visit until it has been silent for a while, or its player texts us. A
prompt that goes to a page counts as out once the page says that it has drawn it.
"""

from collections.abc import Mapping

from msgspec.structs import replace

from service.conversation.context import GroupContext
from service.conversation.table import late_answers, notify
from service.model.records import Group, LineKind, Page, Seat, Visit
from service.model.records.pages import SILENT_AFTER
from service.notices.page import BACK_TO_TEXTS

# So that a page that comes and goes can neither run up a bill nor keep restarting a clock.
HAND_BACKS_A_PLAY = 2


def apply_visits(context: GroupContext) -> None:
    world = context.world
    for number, seat in enumerate(context.group.seats):
        if seat.page is None:
            continue
        if seat.page.seen_at > world.now:  # Redis's clock has been put back
            seat.page = replace(seat.page, seen_at=0)
        if visit := world.visits.get(seat.page.link):
            seat.page = _after_visit(seat, seat.page, visit, world.now)
            if seat.page.is_open and seat.heard_at is None and _has_shown_prompt(seat, visit):
                seat.heard_at, seat.stalled = visit.shown_at, False
                late_answers.text_went_out(seat, visit.shown_at, world)
        if world.now >= seat.page.seen_at + SILENT_AFTER:
            hand_back(context, number)


def needs_a_tick(group: Group, number: int, visits: Mapping[str, Visit]) -> bool:
    """Whether a visit opens its page or starts the clock. Any other can wait for the next input."""
    if not group.seats[number].open_page:
        return True
    clock = group.table and group.table.clock
    if not clock or clock.ends_at is not None:
        return False
    unprompted = [group.seats[n] for n in group.awaited() if group.seats[n].heard_at is None]
    return bool(unprompted) and all(
        seat.page and _has_shown_prompt(seat, visits.get(seat.page.link)) for seat in unprompted
    )


def hand_back(context: GroupContext, number: int) -> None:
    """Close the seat's page, if it is open, and text its player if the game needs them."""
    if page := close(context, number):
        catch_up(context, number, page, has_prompt=False)


def close(context: GroupContext, number: int) -> Page | None:
    """Returns the page as it was, if it was open."""
    seat, now = context.group.seats[number], context.world.now
    if page := seat.open_page:
        play = context.group.latest_play
        hand_backs = page.hand_backs if page.closed_in == play else 0
        seat.page = replace(
            page, is_open=False, seen_at=now, lines=(), closed_in=play, hand_backs=hand_backs
        )
    return page


def catch_up(context: GroupContext, number: int, closed: Page, has_prompt: bool) -> None:
    """Text where things stand, if the player needs that now that their page has closed."""
    group, seat = context.group, context.group.seats[number]
    if seat.heard_at is None:  # no clock must go on waiting for the page
        seat.heard_at = context.world.now
    if not (seat.page and seat.is_here and seat.page.hand_backs < HAND_BACKS_A_PLAY):
        return
    if _needs_a_text(group, number, closed, has_prompt):
        if group.table and number in group.awaited():
            group.table.clock, group.table.reminded = None, False
        notify.catch_up(context, number, BACK_TO_TEXTS)
        seat.page = replace(seat.page, hand_backs=seat.page.hand_backs + 1)


def _after_visit(seat: Seat, page: Page, visit: Visit, now: int) -> Page:
    # A page whose requests arrive, but which never draws its prompt, is as good as silent.
    is_stuck = page.is_open and seat.heard_at is None and not _has_shown_prompt(seat, visit)
    if max(page.seen_at, now - SILENT_AFTER) < visit.at <= now and not is_stuck:
        page = replace(page, is_open=True, seen_at=visit.at)
    return replace(page, shown=visit.shown) if page.is_open else page


def _has_shown_prompt(seat: Seat, visit: Visit | None) -> bool:
    return visit is not None and visit.shown >= seat.ticket


def _needs_a_text(group: Group, number: int, closed: Page, has_prompt: bool) -> bool:
    missed = {line.kind for line in closed.lines if line.number > closed.shown} - {LineKind.TALK}
    table, seat = group.table, group.seats[number]
    if table is None or table.paused:
        return bool(missed)
    # The next player may have let the open play go. No other text will say that it is their turn.
    can_act = number in group.awaited() or (group.view(number).can_play and not table.held)
    return (can_act and not has_prompt) or (seat.present and LineKind.DEAL in missed)
