"""The one text that tells a route what it has missed, and where things stand."""

from msgspec.structs import replace

from service import drafts
from service.conversation.context import GroupContext, viewpoint
from service.conversation.limits import budget
from service.conversation.prompts import with_hand
from service.conversation.table import chat_news, clocks, notify
from service.conversation.telling import missed
from service.drafts import Draft, Kind
from service.model.messages import Fault
from service.model.records import Seat
from service.notices import ending, in_game, lobby, news, page, pauses
from service.notices.base import Notice
from service.notices.recipient import Viewpoint

ENTRIES_IN_A_TEXT = 8  # so that none is longer than a provider takes
_ANSWERS = (drafts.ANSWER, drafts.HAND, drafts.STATUS)


def drafts_for(context: GroupContext, number: int | None) -> list[Draft]:
    group = context.group
    if number is None:
        return [draft for draft in context.drafts if draft.chat and draft.chat == group.chat]
    address = group.seats[number].address
    return [draft for draft in context.drafts if draft.to == address and draft.code == group.code]


def withdraw(context: GroupContext, draft: Draft) -> None:
    context.drafts[:] = [each for each in context.drafts if each is not draft]


def has_missed_news(context: GroupContext, number: int | None) -> bool:
    """Whether anything from before this input is worth a text."""
    before, told = context.before, context.group.route_of(number).told
    if before is None or told >= before.last_number:
        return False
    seat = _seat(context, number)
    earlier = (each for each in context.entries_after(told) if each.number <= before.last_number)
    return any(missed.is_worth_a_text(context, seat, entry) for entry in earlier)


def catch_up(context: GroupContext, number: int | None) -> bool:
    """Put one text in place of the route's news. Returns False if the month's cap forbids it."""
    group, route = context.group, context.group.route_of(number)
    seat = _seat(context, number)
    gap = missed.sum_up(context, seat, context.entries_after(route.told))
    is_essential = gap.is_from_operator and budget.may_pay_for_notices(context.world)
    if seat and budget.is_spent_for(seat.address, context.world) and not is_essential:
        return False
    for draft in drafts_for(context, number):
        if draft.kind.in_journal:
            withdraw(context, draft)
    group.ask(route)
    clocks.set_clock(group, context.world)  # which now starts afresh, as the prompt will say
    state = [] if gap.explains_pause else _state(context, number, gap)
    reason = _take_answer(context, number, state)
    if not (reason or gap.notices or group.table or number is None):
        state = [*_between_games(context), *state]
    notices = [*(reason or _opening(context, number, bool(gap.notices))), *gap.notices]
    # Only a text with nothing but the state in it may be dropped for a later one.
    kind = replace(
        drafts.STATE,
        topic="" if gap.must_arrive else drafts.STATE.topic,
        over_cap=is_essential,
        one_try=route.is_failing,
    )
    _send(context, number, notices, state, kind)
    route.is_owed = False
    if route.trouble and route.is_failing:
        route.trouble = replace(route.trouble, at=context.world.now)
    return True


def tell_before_leaving(context: GroupContext, seat: Seat, first: Draft) -> list[Draft]:
    """What a seat that has gone must still hear. It goes ahead of its first draft."""
    last = context.before.last_number if context.before else 0
    entries = [e for e in context.entries_after(seat.route.told) if e.number <= last]
    notices = missed.promised(context, seat, entries)
    seen_from = Viewpoint(0, [seat.name], language=seat.language)
    added = [replace(first, notices=part, viewpoint=seen_from) for part in _in_parts(notices)]
    place = next(n for n, draft in enumerate(context.drafts) if draft is first)
    context.drafts[place:place] = added
    return added


def _seat(context: GroupContext, number: int | None) -> Seat | None:
    return None if number is None else context.group.seats[number]


def _state(context: GroupContext, number: int | None, gap: missed.Gap) -> list[Notice]:
    group = context.group
    if number is None:
        has_ended = bool(gap.notices) and not group.table
        return [] if has_ended else chat_news.state(context, names_play=not gap.ends_with_a_play)
    seat = group.seats[number]
    can_play = group.table is not None and group.view(number).can_play
    step = context.next_step(number, example=can_play and notify.take_example(seat))
    if gap.ends_with_a_play and step[0].kind is in_game.may_call:  # which would name it again
        step[0] = news.how_to_call(step[0].facts["play"], step[0].facts["left_ms"])
    return with_hand(step) if group.table and seat.present else step


def _between_games(context: GroupContext) -> list[Notice]:
    group = context.group
    if not group.games:
        return [lobby.group_status(group.code, group.members)]
    return [lobby.GAME_IS_OVER, *([ending.game_won(group.result)] if group.result else [])]


def _take_answer(context: GroupContext, number: int | None, state: list[Notice]) -> list[Notice]:
    """The route's last draft opens the text, if it is an answer. The state replaces its prompt."""
    own, seen_from = drafts_for(context, number), viewpoint(context.group, number)
    if not (own and own[-1].kind in _ANSWERS and own[-1].viewpoint == seen_from):
        return []
    withdraw(context, own[-1])
    prompting = (notice for notice in own[-1].notices if notice.is_a_prompt)
    stale = [*state, *prompting]
    return [notice for notice in own[-1].notices if notice not in stale]


def _opening(context: GroupContext, number: int | None, has_news: bool) -> list[Notice]:
    route, seat, now = context.group.route_of(number), _seat(context, number), context.world.now
    if seat and seat.page and seat.page.seen_at == now:
        return [page.BACK_TO_TEXTS]
    where_we_are = [] if has_news else [in_game.CATCHING_UP]
    trouble = route.trouble
    if trouble and trouble.ended_at in (0, now) and trouble.fault not in (None, Fault.ASLEEP):
        return [pauses.texts_failed(now - trouble.since), *where_we_are]
    return where_we_are


def _send(
    context: GroupContext,
    number: int | None,
    missed_news: list[Notice],
    state: list[Notice],
    kind: Kind,
) -> None:
    *earlier, last = _in_parts(missed_news) or [[]]
    if number is None:
        for part in earlier:
            context.tell_chat(*part, kind=kind)
        chat_news.ask(context, [*last, *state], kind)
        return
    for part in earlier:
        context.tell(number, *part, kind=kind)
    if draft := context.tell(number, *last, *state, kind=kind):
        draft.ticket = context.group.route_of(number).ticket
        notify.expire_with_its_clock(context, draft)


def _in_parts(notices: list[Notice]) -> list[list[Notice]]:
    starts = range(0, len(notices), ENTRIES_IN_A_TEXT)
    return [notices[start : start + ENTRIES_IN_A_TEXT] for start in starts]
