"""Which of an input's drafts go now, and whose cursor moves."""

from collections.abc import Callable

from msgspec.structs import replace

from service.conversation.context import GroupContext
from service.conversation.limits import budget
from service.conversation.table import outages
from service.conversation.talk import listening
from service.conversation.telling import gaps
from service.drafts import ROSTER, Draft
from service.model.journal import Message
from service.model.messages import Fault
from service.model.page_view import PageLine
from service.model.records import Route, Seat
from service.model.units import MINUTE, NEVER, SECOND
from service.notices.in_game import example_play

AWAKE_AFTER_WRITING = 5 * MINUTE
BETWEEN_QUICK_JOINS = 10 * SECOND

# A draft as a line on the page, and as a text.
Wording = Callable[[Draft], tuple[PageLine | None, str]]


def route_drafts(context: GroupContext, word: Wording) -> None:
    group = context.group
    up_to_date = [group.chat_route] if group.open_chat and _tell(context, None, word) else []
    followers = [seat for seat in group.seats if group.follows_chat(seat)]
    for number, seat in enumerate(group.seats):
        if seat.open_page:
            _set_aside(context, number, word)
            seat.route.is_owed, seat.route.waits_until = False, None
        elif seat.address and not group.follows_chat(seat) and _tell(context, number, word):
            up_to_date.append(seat.route)
    for route in up_to_date:
        route.told = group.last_number
    for seat in followers:
        seat.route = Route(group.chat_route.told, talk_told=group.last_talk)
    for address, seat in context.seats_found.items():
        if not any(each.address == address for each in group.seats):
            _say_goodbye(context, replace(seat, address=address))


def _tell(context: GroupContext, number: int | None, word: Wording) -> bool:
    """For a phone, or with None the shared chat. Returns whether it has now had everything."""
    group, route, now = context.group, context.group.route_of(number), context.world.now
    seat = None if number is None else group.seats[number]
    if now < (opens_at := _opens_at(context, number)):
        _set_aside(context, number, word)
        has_news = route.is_owed or route.told < group.last_news
        has_talk = route.talk_told < group.last_talk
        route.waits_until = opens_at if (has_news or has_talk) and opens_at < NEVER else None
        if seat and route.is_owed and not route.is_failing and _is_past_reply_time(context, seat):
            outages.lose(group, route, Fault.ASLEEP, route.told, now)
        return False
    route.waits_until, is_here = None, seat is None or seat.is_here
    route.is_owed = route.is_owed or (is_here and gaps.has_missed_news(context, number))
    is_told = gaps.catch_up(context, number) if route.is_owed else is_here
    if number is not None:
        listening.draft_waiting_talk(context, number)
    own = gaps.drafts_for(context, number)
    for draft in own:
        draft.told = route.told
        draft.not_before = _end_of_rush(context, draft)
        # With a ticket we hear if it gets through. A tail would then need a text of its own.
        if route.is_failing and not (draft.ticket or draft.kind.tail):
            draft.ticket = group.next_number()
    if any(draft.kind.in_journal and budget.drops(draft, context.world) for draft in own):
        route.is_owed = True
    return is_told and not route.is_owed


def _opens_at(context: GroupContext, number: int | None) -> int:
    """When the route can take a text."""
    group, route = context.group, context.group.route_of(number)
    own, morning = gaps.drafts_for(context, number), 0
    if number is not None:
        seat = group.seats[number]
        if seat.address == context.writer:
            return 0
        if context.gets_nothing_privately(seat) or _is_past_reply_time(context, seat):
            return NEVER
        morning = _morning_of(context, seat)
        if not (morning or own or route.is_failing):
            return route.waits_until or 0  # a change of pace is no reason to wake anyone
    # The operator may just have mended what was wrong, so their notices are tried at once.
    if outages.awaits_a_try(route) and not any(draft.kind.over_cap for draft in own):
        return max(morning, outages.next_try(group, route))
    return morning


def _morning_of(context: GroupContext, seat: Seat) -> int:
    """0 if they are awake."""
    nights, now = context.group.nights_of(seat), context.world.now
    is_up = now < seat.active_at + AWAKE_AFTER_WRITING
    return nights.morning(now) or 0 if nights and not is_up else 0


def _is_past_reply_time(context: GroupContext, seat: Seat) -> bool:
    """WhatsApp lets us write only for a day after the player has."""
    reply_ms, trouble = context.world.policy.traits_of(seat.address).reply_ms, seat.route.trouble
    if trouble and seat.route.is_failing and trouble.fault is Fault.ASLEEP:
        return True
    return bool(reply_ms and context.world.now - seat.wrote_at >= reply_ms)


def _set_aside(context: GroupContext, number: int | None, word: Wording) -> None:
    """Take back a route's drafts. Any for a seat that the journal lacks are added to it."""
    route = context.group.route_of(number)
    for draft in gaps.drafts_for(context, number):
        if number is None and not draft.kind.in_journal:
            continue
        gaps.withdraw(context, draft)
        route.is_owed |= draft.kind.in_journal or bool(draft.ticket)
        if number is not None and draft.kind.in_journal:
            context.group.seats[number].examples += example_play() in draft.notices  # unseen
        elif number is not None:
            on_page, by_text = word(draft)
            # An answer, a bot's remark or a reminder would be stale by the time of a later text.
            is_stale = draft.to == context.writer or draft.kind.talk or draft.kind.topic
            context.record(Message(number, on_page, "" if is_stale else by_text))
            route.is_owed |= not is_stale


def _end_of_rush(context: GroupContext, draft: Draft) -> int:
    """A paid list of who is in waits if another friend has just written: more are likely."""
    now = context.world.now
    if draft.kind is not ROSTER or draft.to == context.writer:
        return 0
    friends = [s for s in context.group.seats if s.address not in (draft.to, context.writer)]
    is_rush = any(now - seat.wrote_at < BETWEEN_QUICK_JOINS for seat in friends)
    is_paid = context.world.policy.traits_of(draft.to).price_out > 0
    return now + BETWEEN_QUICK_JOINS if is_rush and is_paid else 0


def _say_goodbye(context: GroupContext, seat: Seat) -> None:
    """A seat that has gone has no cursor, so its last texts wait for morning in the outbox."""
    code = context.group.code
    own = [draft for draft in context.drafts if draft.to == seat.address and draft.code == code]
    if not own or seat.address == context.writer:
        return
    own += gaps.tell_before_leaving(context, seat, first=own[0])
    for draft in own:
        draft.not_before = _morning_of(context, seat)
        if _is_past_reply_time(context, seat):
            gaps.withdraw(context, draft)
