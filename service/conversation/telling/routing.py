"""Which routes can be told their news now, and whose cursor moves."""

from collections.abc import Callable

from msgspec.structs import replace

from service.conversation.context import GroupContext
from service.conversation.limits import budget
from service.conversation.table import outages
from service.conversation.talk import listening
from service.conversation.telling import missed, news
from service.drafts import ANSWER, RETOLD, ROSTER, Draft
from service.model.journal import GameReset, Message, Pause, Paused
from service.model.messages import Fault
from service.model.page_view import PageLine
from service.model.records import Route, Seat
from service.model.units import MINUTE, NEVER, SECOND

AWAKE_AFTER_WRITING = 5 * MINUTE
BETWEEN_QUICK_JOINS = 10 * SECOND
_PAST_THE_CAP = (GameReset(), Paused(Pause.BUDGET))  # are told although the month's money is spent

# A draft as a line on the page, and as a text.
Wording = Callable[[Draft], tuple[PageLine | None, str]]


def route_drafts(context: GroupContext, word: Wording) -> None:
    group = context.group
    up_to_date = [group.chat_route] if group.open_chat and _tell(context, None) else []
    for number, seat in enumerate(group.seats):
        if seat.open_page:
            _set_aside(context, number, word)
            seat.route.is_owed, seat.route.waits_until = False, None
        elif group.follows_chat(seat):
            if context.writer and seat.address == context.writer:  # for their receipt
                items = missed.news_for(context, seat, after=context.last_found)
                _insert(context, news.draft_news(context, number, items))
        elif seat.address and _tell(context, number):
            up_to_date.append(seat.route)
        elif seat.address and context.world.now < _opens_at(context, number):
            _set_aside(context, number, word)
    for route in up_to_date:
        route.told, route.is_owed = group.last_number, False
    for seat in filter(group.follows_chat, group.seats):
        seat.route = Route(group.chat_route.told, talk_told=group.last_talk)
    for address, seat in context.seats_found.items():
        if not any(each.address == address for each in group.seats):
            _say_goodbye(context, replace(seat, address=address))


def _tell(context: GroupContext, number: int | None) -> bool:
    """For a phone, or with None the shared chat. Returns whether it has now had everything."""
    group, route, world = context.group, context.group.route_of(number), context.world
    seat = None if number is None else group.seats[number]
    if world.now < (opens_at := _opens_at(context, number)):
        _wait(context, route, seat, opens_at)
        return False
    route.waits_until = None
    is_told = route.is_owed or seat is None or seat.is_here
    items = missed.news_for(context, seat, route.told) if is_told else []
    is_capped = seat is not None and budget.is_spent_for(seat.address, world)
    is_told = is_told and (not is_capped or any(item.fact in _PAST_THE_CAP for item in items))
    drafts = news.draft_news(context, number, items) if is_told else []
    if drafts and (route.is_owed or (drafts[-1].ticket and drafts[0].kind == RETOLD)):
        _drop_prompts(context, number)
    for draft in drafts if is_capped or route.is_failing else ():
        draft.kind = replace(draft.kind, over_cap=is_capped, one_try=route.is_owed)
    _insert(context, drafts)
    if number is not None:
        listening.draft_waiting_talk(context, number)
    for draft in _drafts_for(context, number):
        draft.told, draft.not_before = route.told, _end_of_rush(context, draft)
        if route.trouble and route.is_failing:  # with a ticket, we hear if it gets through
            draft.ticket = draft.ticket or group.next_number()
            route.trouble = replace(route.trouble, at=world.now)
    return is_told


def _wait(context: GroupContext, route: Route, seat: Seat | None, opens_at: int) -> None:
    group = context.group
    is_behind = route.told < group.last_number
    route.waits_until = opens_at if (is_behind or route.is_owed) and opens_at < NEVER else None
    is_asked = route.ticket > route.told and not route.is_failing
    if seat and is_asked and _is_past_reply_time(context, seat):
        outages.lose(group, route, Fault.ASLEEP, route.told, context.world.now)


def _opens_at(context: GroupContext, number: int | None) -> int:
    """When the route can take a text."""
    group, route, morning = context.group, context.group.route_of(number), 0
    facts = [entry.fact for entry in group.new_entries]
    if number is not None:
        seat = group.seats[number]
        if seat.address == context.writer:
            return 0
        if context.gets_nothing_privately(seat) or _is_past_reply_time(context, seat):
            return NEVER
        morning = _morning_of(context, seat)
        if not (morning or facts or route.is_failing):
            return route.waits_until or 0  # a change of pace is no reason to wake anyone
    # The operator may just have mended what was wrong, so a reset is tried at once.
    if outages.awaits_a_try(route) and GameReset() not in facts:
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


def _drafts_for(context: GroupContext, number: int | None) -> list[Draft]:
    group = context.group
    if number is None:
        return [draft for draft in context.drafts if draft.chat and draft.chat == group.chat]
    address = group.seats[number].address
    return [draft for draft in context.drafts if draft.to == address and draft.code == group.code]


def _insert(context: GroupContext, drafts: list[Draft]) -> None:
    """News goes among the input's other drafts in the order of events. Late news goes last."""
    for draft in drafts:
        is_in_order = draft.number and draft.kind != RETOLD
        later = (
            n
            for n, d in enumerate(context.drafts)
            if d.code == draft.code and d.number > draft.number
        )
        context.drafts.insert(
            next(later, len(context.drafts)) if is_in_order else len(context.drafts), draft
        )


def _drop_prompts(context: GroupContext, number: int | None) -> None:
    """From answers, since where things stand is about to be said."""
    for draft in _drafts_for(context, number):
        if draft.notices and not draft.kind.form:
            draft.notices = [notice for notice in draft.notices if not notice.is_a_prompt]
            if not draft.notices:
                context.drafts.remove(draft)


def _set_aside(context: GroupContext, number: int, word: Wording) -> None:
    """Move what was written to a seat into the journal."""
    seat = context.group.seats[number]
    for draft in _drafts_for(context, number):
        context.drafts.remove(draft)
        if draft.kind.traceless:
            continue
        on_page, by_text = word(draft)
        # An answer, a bot's remark or a reminder would be stale by the time of a later text.
        is_stale = draft.to == context.writer or draft.kind.talk or draft.kind.topic
        context.record(Message(on_page, "" if is_stale else by_text), to=[number], chat=False)
        seat.route.is_owed |= not is_stale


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
    for item in filter(missed.is_promised, missed.news_for(context, seat, seat.route.told)):
        own.append(
            Draft(seat.address, news.notices_of(context, item, seat), item.viewpoint, ANSWER, code)
        )
        context.drafts.insert(context.drafts.index(own[0]), own[-1])
    for draft in own:
        draft.not_before = _morning_of(context, seat)
        if _is_past_reply_time(context, seat):
            context.drafts.remove(draft)
