"""Routes whose texts are failing: when to try them again, and how long a game waits for them.

A text that is lost puts its route's cursor back. Nothing tells us when a provider recovers, so we
try one of a group's routes at doubling intervals. Once a text gets through, we try the rest.
"""

from msgspec.structs import replace

from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.table import late_answers
from service.model.addresses import PhoneKey
from service.model.inputs import SendReport
from service.model.journal import Departure
from service.model.messages import Fault
from service.model.records import Group, Route, Trouble
from service.model.units import DAY, HOUR, MINUTE, NEVER, SECOND
from service.notices import pauses

SHORTEST_INTERVAL = 15 * SECOND
KEEP_TRYING_FOR = 3 * DAY  # after that, only when the player writes
USUAL_REPORT = 5 * SECOND  # a provider usually reports a failure within this time
TELL_FRIENDS_AFTER = 30 * SECOND
SHORTEST_PATIENCE = 3 * MINUTE  # or one turn, if that is longer
PROMPT_IS_LOST_AFTER = HOUR  # with no send report by then, Redis must have lost the prompt


def apply_send_reports(context: GroupContext) -> None:
    """Record what the outbox has reported: which prompts are out, and which phones are failing."""
    for report in context.world.send_reports.get(context.group.code, ()):
        if route := context.group.route_to(report.phone):
            _apply_report(context, route, report)
        if report.given_up:
            lose_for_freed_seats(context.group, report.phone, report.told)


def lose(group: Group, route: Route, fault: Fault, told: int, now: int) -> None:
    """A text has failed for good. `told` is the route's cursor before it."""
    route.told, route.talk_told = min(route.told, told), min(route.talk_told, told)
    if not _has_left(group, route):
        route.trouble = replace(_after_failure(route.trouble, route.told, now), fault=fault)
        group.ask_again(route)


def lose_for_freed_seats(group: Group, phone: PhoneKey, told: int) -> None:
    """A text can fail after its reader has left. They hear its news if they come back."""
    group.kept_scores = tuple(
        replace(kept, told=min(kept.told, told))
        if phone == kept.phone or group.is_its_chat(phone)
        else kept
        for kept in group.kept_scores
    )


def lose_waiting_texts(context: GroupContext) -> None:
    """A reset empties the outboxes, so what was held up in them must be told again."""
    for route in context.group.routes:
        if route.trouble and route.is_failing:
            route.told = min(route.told, route.trouble.told)
            context.group.ask_again(route)


def mend(route: Route, now: int) -> None:
    """End a route's trouble, since a text has gone or its player has written. Time restarts."""
    if route.trouble and route.is_failing:
        route.trouble, route.waits_until = replace(route.trouble, ended_at=now), None
        route.heard_at = None if route.heard_at is None else now


def next_try(group: Group, route: Route) -> int:
    """When to write to a route that has lost a text."""
    assert route.trouble
    troubles = [each.trouble for each in group.routes if each.trouble]
    if mended := [each.ended_at for each in troubles if each.ended_at > route.trouble.at]:
        return min(mended) + USUAL_REPORT
    waiting = [each.trouble for each in group.routes if each.trouble and awaits_a_try(each)]
    if min(waiting, key=lambda trouble: trouble.at) is not route.trouble:
        return NEVER  # until the one that has waited longest has had its try
    latest = max(trouble.at for trouble in troubles)
    lasted = latest - max(trouble.since for trouble in waiting)
    return latest + max(SHORTEST_INTERVAL, lasted) if lasted < KEEP_TRYING_FOR else NEVER


def awaits_a_try(route: Route) -> bool:
    fault = route.trouble.fault if route.trouble and route.is_failing else None
    return route.is_owed and fault not in (None, Fault.ASLEEP)


def next_look(group: Group, awaited: list[int], now: int) -> int:
    """When `stop_waiting` next has something to do, or 0."""
    times = [_look_at(group, trouble) for trouble in _holding_up(group, awaited).values()]
    for number in _with_prompt_in_outbox(group, awaited):
        times.append(group.after_waking(group.seats[number], now, PROMPT_IS_LOST_AFTER))
    return min(times, default=0)


def stop_waiting(context: GroupContext) -> None:
    """Friends are told whom we cannot reach. If that lasts, a stand-in takes the seat."""
    group, now = context.group, context.world.now
    failing = _holding_up(group, group.awaited())
    due = {
        number: trouble for number, trouble in failing.items() if now >= _look_at(group, trouble)
    }
    if untold := [number for number, trouble in due.items() if not trouble.stand_in_at]:
        _tell_friends(context, untold)
    for number in sorted(due.keys() - untold):
        seating.step_away(context, number, Departure.UNREACHABLE)
        # Unlike others who are away they did not choose it, so we go on trying to tell them.
        group.seats[number].route.trouble, group.seats[number].route.is_owed = due[number], True
    if (clock := group.running.clock) and now >= clock.set_at + PROMPT_IS_LOST_AFTER:
        for number in _with_prompt_in_outbox(group, group.awaited()):
            group.ask_again(group.route_of(number))


def warn_afresh(group: Group) -> None:
    """After a pause, friends get their time again before a stand-in takes a seat."""
    for route in group.routes:
        route.trouble = route.trouble and replace(route.trouble, stand_in_at=0)


def _apply_report(context: GroupContext, route: Route, report: SendReport) -> None:
    if report.given_up:
        lose(context.group, route, Fault.UNKNOWN, report.told, report.at)
    elif report.stalled and not _has_left(context.group, route):
        route.trouble = _after_failure(route.trouble, report.told, report.at)
    elif not (report.untried or (route.is_owed and route.trouble and route.trouble.fault)):
        mend(route, report.at)
    if report.prompt_number and report.prompt_number == route.prompt_number:
        route.heard_at = report.at
        late_answers.text_went_out(context.group, route, report.at, context.world)


def _has_left(group: Group, route: Route) -> bool:
    """Whether the route's player is away, other than because we could not reach them."""
    return not route.trouble and any(seat.away and seat.route is route for seat in group.seats)


def _after_failure(trouble: Trouble | None, told: int, now: int) -> Trouble:
    """A retry may seem to get through, and fail later. Its cursor shows it is the same trouble."""
    if trouble and (not trouble.ended_at or told <= trouble.told):
        return replace(trouble, at=now, told=min(trouble.told, told), ended_at=0)
    return Trouble(since=now, at=now, told=told)


def _holding_up(group: Group, awaited: list[int]) -> dict[int, Trouble]:
    """The awaited seats whose texts fail, if a friend could play on. A group chat is never one."""
    if all(group.route_of(number).is_failing for number in group.present):
        return {}
    routes = {number: group.route_of(number) for number in awaited}
    return {
        number: route.trouble
        for number, route in routes.items()
        if route.trouble and route.is_failing and route is not group.chat_route
    }


def _look_at(group: Group, trouble: Trouble) -> int:
    """When one route recovers from an outage, the others get time to follow."""
    mended_at = max(route.trouble.ended_at for route in group.routes if route.trouble)
    return max(trouble.stand_in_at, max(trouble.since, mended_at) + TELL_FRIENDS_AFTER)


def _with_prompt_in_outbox(group: Group, awaited: list[int]) -> list[int]:
    routes = {number: group.route_of(number) for number in awaited}
    return [n for n, r in routes.items() if r.heard_at is None and not (r.is_owed or r.is_failing)]


def _tell_friends(context: GroupContext, failing: list[int]) -> None:
    """If this text fails too, the fault is the provider's, and the game waits for everyone."""
    group, now = context.group, context.world.now
    patience = max(SHORTEST_PATIENCE, group.lengths(context.world.policy.live).turn)
    stand_in_at = max(group.after_waking(group.seats[n], now, patience) for n in group.present)
    for route in map(group.route_of, failing):
        route.trouble = route.trouble and replace(route.trouble, stand_in_at=stand_in_at)
    friends = [number for number in group.present if not group.route_of(number).is_failing]
    context.announce(friends, pauses.cannot_reach(failing), pauses.stand_in_soon(patience))
