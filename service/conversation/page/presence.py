"""Whether a seat's page is open, what it has shown, and handing its player back to texts.

A request from a page opens it, until it has been silent for a while or its player texts us. An
entry or a prompt counts as told once the page says that it has drawn it.
"""

from collections.abc import Mapping

from msgspec.structs import replace

from service.conversation.context import GroupContext
from service.conversation.table import late_answers
from service.model.records import Group, Page, PageRequest, Route, Seat
from service.model.records.pages import SILENT_AFTER

# Limited, so that a page that comes and goes cannot run up a bill or keep restarting a clock.
HAND_BACKS_A_PLAY = 2


def apply_page_requests(context: GroupContext) -> None:
    world = context.world
    for number, seat in enumerate(context.group.seats):
        if seat.page is None:
            continue
        if seat.page.seen_at > world.now:  # Redis's clock has been put back
            seat.page = replace(seat.page, seen_at=0)
        if request := world.page_requests.get(seat.page.link):
            seat.page = _after_request(seat.route, seat.page, request, world.now)
            if seat.page.is_open:
                _note_what_was_shown(context, seat.route, request)
                seat.talk = replace(seat.talk, was_pointed_to_page=False)
        if world.now >= seat.page.seen_at + SILENT_AFTER:
            hand_back(context, number)


def needs_a_tick(group: Group, number: int, page_requests: Mapping[str, PageRequest]) -> bool:
    """Whether a request opens its page or starts the clock. Others can wait for the next input."""
    if not group.seats[number].open_page:
        return True
    clock = group.table and group.table.clock
    if not clock or clock.ends_at is not None:
        return False
    unreached = [group.seats[n] for n in group.awaited() if not group.route_of(n).is_reached]
    return bool(unreached) and all(_has_shown_prompt(seat, page_requests) for seat in unreached)


def hand_back(context: GroupContext, number: int) -> None:
    """Close the seat's page, if it is open. A player who can act needs their prompt by text."""
    group, seat = context.group, context.group.seats[number]
    if seat.open_page:
        close(context, number)
        if seat.page and seat.page.hand_backs < HAND_BACKS_A_PLAY and _can_act(group, number):
            seat.page = replace(seat.page, hand_backs=seat.page.hand_backs + 1)
            group.ask_again(seat.route)


def close(context: GroupContext, number: int) -> None:
    group, seat, now = context.group, context.group.seats[number], context.world.now
    if (page := seat.open_page) is None:
        return
    play = group.latest_play
    hand_backs = page.hand_backs if page.closed_in == play else 0
    seat.page = replace(page, is_open=False, seen_at=now, closed_in=play, hand_backs=hand_backs)
    if seat.route.heard_at is None and _can_act(group, number):
        group.ask_again(group.route_of(number))


def _after_request(route: Route, page: Page, request: PageRequest, now: int) -> Page:
    # A page whose requests arrive, but which never draws its prompt, is as good as silent.
    is_stuck = page.is_open and route.heard_at is None and request.shown < route.prompt_number
    if is_stuck or not max(page.seen_at, now - SILENT_AFTER) < request.at <= now:
        return page
    # A hand-back whose text is still waiting will now never be sent, so it does not count.
    hand_backs = 0 if route.is_owed else page.hand_backs
    return replace(page, is_open=True, seen_at=request.at, hand_backs=hand_backs)


def _note_what_was_shown(context: GroupContext, route: Route, request: PageRequest) -> None:
    route.told = max(route.told, request.shown)
    route.talk_told = max(route.talk_told, request.shown)
    route.trouble = None
    if route.heard_at is None and request.shown >= route.prompt_number:
        route.heard_at = request.shown_at
        late_answers.text_went_out(context.group, route, request.shown_at, context.world)


def _has_shown_prompt(seat: Seat, page_requests: Mapping[str, PageRequest]) -> bool:
    request = seat.open_page and page_requests.get(seat.open_page.link)
    return bool(request and request.shown >= seat.route.prompt_number)


def _can_act(group: Group, number: int) -> bool:
    """This includes the next player, who gets no further prompt once the window closes."""
    table = group.table
    if table is None or table.paused or not group.seats[number].present:
        return False
    return number in group.awaited() or (group.view(number).can_play and not table.held)
