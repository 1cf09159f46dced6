"""Which routes can be told their news now, and whose cursor moves."""

from collections.abc import Callable

from msgspec.structs import replace

from service.conversation.context import GroupContext
from service.conversation.limits import budget
from service.conversation.table import outages
from service.conversation.talk import listening
from service.conversation.telling import catching_up, news
from service.conversation.telling.reader import Reader
from service.model.journal import GameReset, Message, Pause, Paused
from service.model.messages import Fault
from service.model.records import Route, Seat
from service.model.units import NEVER
from service.notices import roll_call
from service.planned_texts import ANSWER, NUDGE, PlannedText

# These facts are told even when the month's budget is spent.
_PAST_THE_CAP = (GameReset(), Paused(Pause.BUDGET))

Wording = Callable[[PlannedText], Message]


def route_texts(context: GroupContext, word: Wording) -> None:
    group, up_to_date = context.group, []
    people = [number for number, seat in enumerate(group.seats) if seat.address]
    for number in [None, *people] if group.open_chat else people:
        reader = Reader(context, number)
        if reader.seat and group.follows_chat(reader.seat):
            # They still get the receipt for their own move.
            if reader.seat.address == context.writer:
                news.tell(reader, catching_up.news_for(context, reader.seat, context.last_found))
        elif reader.now < (opens_at := _opens_at(reader)):
            _hold(reader, opens_at, word)
        elif _tell(reader):
            up_to_date.append(reader.route)
    for route in up_to_date:
        route.told, route.is_owed = group.last_number, False
    for seat in filter(group.follows_chat, group.seats):
        seat.route = Route(group.chat_route.told, talk_told=group.last_talk)
    for address, seat in context.seats_found.items():
        if address != context.writer and all(each.address != address for each in group.seats):
            _say_goodbye(context, replace(seat, address=address))


def _opens_at(reader: Reader) -> int:
    """When the reader's route can take a text."""
    context, seat, route = reader.context, reader.seat, reader.route
    facts = [entry.fact for entry in reader.group.new_entries]
    if seat and seat.address == context.writer and not seat.open_page:
        return 0
    # Any text to the group chat brings the latest buttons, so its news must go with them.
    if not seat and reader.planned_texts:
        return 0
    if seat and (seat.open_page or context.gets_nothing_privately(seat) or context.is_shut(seat)):
        return NEVER
    morning = context.morning_of(seat) if seat else 0
    # The operator may just have mended what was wrong, so a reset is tried at once.
    if outages.awaits_a_try(route) and GameReset() not in facts:
        return max(morning, outages.next_try(reader.group, route))
    if seat and not (morning or facts or route.is_failing):
        return route.waits_until or 0  # a change of pace is no reason to wake anyone
    return morning


def _tell(reader: Reader) -> bool:
    """Returns whether the reader is now up to date. A player who is away is told on return."""
    context, seat, route = reader.context, reader.seat, reader.route
    route.waits_until = None
    is_listening = route.is_owed or seat is None or seat.is_here
    items = catching_up.news_for(context, seat, route.told) if is_listening else []
    is_capped = seat is not None and budget.is_spent_for(seat.address, context.world)
    if is_capped and not any(item.fact in _PAST_THE_CAP for item in items):
        return False
    told = news.tell(reader, items) if is_listening else []
    for planned in told:
        planned.kind = replace(
            planned.kind, over_cap=is_capped, one_try=outages.awaits_a_try(route)
        )
    if reader.number is not None:
        listening.plan_waiting_talk(context, reader.number)
    for planned in reader.planned_texts:
        planned.told = route.told
        if route.trouble and route.is_failing:  # a prompt number brings a send report
            planned.prompt_number = planned.prompt_number or reader.group.next_number()
            route.trouble = replace(route.trouble, at=reader.now)
    return is_listening and (bool(told) or not any(item.waits_for_next_text for item in items))


def _hold(reader: Reader, opens_at: int, word: Wording) -> None:
    """Keep texts for a shut route in the journal, where its news is already."""
    context, seat, route = reader.context, reader.seat, reader.route
    for planned in reader.planned_texts:
        context.planned_texts.remove(planned)
        # An answer, a bot's remark or a reminder would be stale by the time of a later text.
        is_stale = planned.to == context.writer or planned.kind.talk or planned.kind.topic
        if reader.number is not None and not planned.kind.traceless:
            message = replace(word(planned), by_text="") if is_stale else word(planned)
            context.record(message, [reader.number], False)
            route.is_owed |= not is_stale
    is_behind = route.is_owed or route.told < reader.group.last_number
    route.waits_until = opens_at if is_behind and opens_at < NEVER else None
    if seat and seat.open_page:
        route.is_owed = False  # the page draws where things stand
    elif seat and reader.is_asked and context.is_shut(seat):
        if not route.is_failing:
            outages.lose(reader.group, route, Fault.ASLEEP, route.told, reader.now)
        _nudge(reader, seat)


def _nudge(reader: Reader, seat: Seat) -> None:
    """Say once that news is waiting. The player's answer opens the route, and then they get it."""
    context, route = reader.context, reader.route
    can_nudge = context.world.policy.traits_of(seat.address).can_nudge
    if can_nudge and route.is_owed and route.nudged_at <= seat.phone_wrote_at:
        route.waits_until = context.morning_of(seat) or None
        if not route.waits_until:
            route.nudged_at = reader.now
            context.add(context.plan_text(reader.number, [roll_call.NUDGE], NUDGE))


def _say_goodbye(context: GroupContext, seat: Seat) -> None:
    """A seat that has gone has no cursor, so its last texts wait for morning in the outbox."""
    code = context.group.code
    goodbyes = [t for t in context.planned_texts if (t.to, t.code) == (seat.address, code)]
    items = catching_up.news_for(context, seat, seat.route.told) if goodbyes else []
    promised = [
        PlannedText(
            seat.address, news.notices_of(context, item, seat), item.viewpoint, ANSWER, code
        )
        for item in filter(catching_up.is_promised, items)
    ]
    context.planned_texts[:] = [each for each in context.planned_texts if each not in goodbyes]
    for planned in () if context.is_shut(seat) else (*promised, *goodbyes):
        context.planned_texts.append(replace(planned, not_before=context.morning_of(seat)))
