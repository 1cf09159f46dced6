"""Telling a route the entries past its cursor, whether they are of this input or of last night."""

from collections.abc import Sequence

from msgspec.structs import replace

from service.conversation.context import GroupContext
from service.conversation.prompts.lengths import game_length
from service.conversation.prompts.seats import offer_link
from service.conversation.retelling import Retold
from service.conversation.telling import catching_up
from service.conversation.telling.closing import closing_for
from service.conversation.telling.reader import Reader
from service.games.house_rules import FULL, length_of
from service.model import journal
from service.model.commands import Pace
from service.model.messages import Fault
from service.model.names import Name
from service.model.records import Seat
from service.model.units import DAY, NEVER, SECOND
from service.notices import arrivals, between_games, ending, general, group_chat, page, pauses
from service.notices.base import Notice
from service.planned_texts import (
    ANNOUNCEMENT,
    CHAT_ROSTER,
    NEWS,
    OTHER_NEWS,
    ROSTER,
    TAIL,
    PlannedText,
)

BETWEEN_QUICK_JOINS = 10 * SECOND
NEW_LINE = general.as_worded("\n")


def tell(reader: Reader, items: list[Retold]) -> list[PlannedText]:
    """Plan a text for each move, and end the last with the prompt. Returns those texts."""
    context, route, news = reader.context, reader.route, list[PlannedText]()
    main_facts = [item.fact for item in items if not item.is_minor]
    if not (main_facts or route.is_owed or reader.is_asked):
        return []
    is_late = route.is_owed or any(catching_up.is_overdue(item, context) for item in items)
    passes = list[Retold]()
    for item in items:
        if item.waits_for_next_text:
            passes.append(item)
            continue
        planned = _plan_text(reader, item, is_late)
        if told_first := _notices_of_passes(passes, item.viewpoint.names):
            planned.notices = [*told_first, NEW_LINE, *planned.notices]
        _add(news, planned, item.is_part_of_a_move)
        passes = []
    told_first = _notices_of_passes(passes, reader.group.names)
    if closing := [*told_first, *closing_for(reader, main_facts)]:
        next_up = [] if reader.seat else [n.facts["seat"] for n in closing if "seat" in n.facts]
        kind = NEWS if passes and not is_late else TAIL
        planned = context.plan_text(reader.number, closing, kind, next_up)
        _add(news, replace(planned, number=NEVER), is_part_of_last=True)
    if news and is_late:
        news[0].notices = [*_opening(reader, bool(items)), *news[0].notices]
    if news and reader.is_asked and not (reader.seat and route is reader.group.chat_route):
        _make_prompt(reader, news[-1], is_late)
    for planned in news:  # among the input's other texts, in the order of events
        is_later = [
            t.code == planned.code and t.number > planned.number for t in context.planned_texts
        ]
        context.planned_texts.insert([*is_later, True].index(True), planned)
    return news


def notices_of(context: GroupContext, item: Retold, seat: Seat | None) -> list[Notice]:
    """An entry's notices, with what only a text adds to them. With no seat, for the group chat."""
    group, result, more = context.group, context.group.result, list[Notice]()
    match item.fact:
        case journal.GameWon(number) if result and result.number == number:
            if seat and seat in group.seats and not (seat.away or group.table):
                watching = arrivals.join_to_play(group.code)
                again = ending.again_or_recap(has_friends=bool(group.friends_of(seat)))
                more = [watching if seat.only_watches else again]
            return [ending.game_won(result), *more]
        case journal.CardsShown(voided=int(n)) if not seat and group.table:
            in_chat = [each.id for each in group.seats if each.in_chat]
            more = [group_chat.waiting_play_voided(n)] if item.entry.seats[n] in in_chat else []
        case journal.GameDealt() if not seat:
            for learner in (each for each in group.seats if each.in_chat and each.examples):
                learner.examples, more = 0, [group_chat.how_to_win(), group_chat.how_to_tap()]
        case journal.GameDealt(_, rules) if length_of(rules) == FULL:
            more = _about_a_long_game(context)
    return [*item.notices, *more]


def _about_a_long_game(context: GroupContext) -> list[Notice]:
    group, policy = context.group, context.world.policy
    if group.pace is not Pace.SLOW:
        return offer_link(policy, is_for_a_long_game=True)
    expected_ms = game_length(group, (), policy).expected_ms
    return [between_games.game_will_take(expected_ms)] if group.table else []


def _plan_text(reader: Reader, item: Retold, is_late: bool) -> PlannedText:
    """Late news comes after any answer, and shares its text where that has room."""
    context, before = reader.context, reader.context.before
    planned = context.plan_text(reader.number, notices_of(context, item, reader.seat), OTHER_NEWS)
    planned.viewpoint, planned.number = item.viewpoint, NEVER if is_late else item.entry.number
    if is_late:
        return planned
    if item.is_a_move:
        planned.kind = NEWS
    elif item.is_an_arrival and not reader.group.table:
        planned.kind = ROSTER if reader.seat or reader.group.roll_call else CHAT_ROSTER
        planned.not_before = _end_of_rush(context, planned.to)
    elif isinstance(item.fact, journal.Departed) and before:
        # FORGET ME has already taken away the name by which their friends know them.
        planned.viewpoint = replace(item.viewpoint, names=before.names_in(item.entry))
    return planned


def _notices_of_passes(passes: list[Retold], names: Sequence[Name]) -> list[Notice]:
    """Passes are told in another entry's text, so the seats must not have changed in between."""
    return [notice for item in passes if item.viewpoint.names == names for notice in item.notices]


def _add(news: list[PlannedText], planned: PlannedText, is_part_of_last: bool) -> None:
    """Two texts can become one only if the same people sat in the same places for both."""
    seen = planned.viewpoint
    if news and is_part_of_last and news[-1].viewpoint.names == seen.names:
        last = news[-1]
        last.notices, last.mentions = [*last.notices, *planned.notices], planned.mentions
        last.viewpoint = seen if seen.view or not last.viewpoint.view else last.viewpoint
    else:
        news.append(planned)


def _opening(reader: Reader, has_news: bool) -> list[Notice]:
    trouble, now = reader.route.trouble, reader.now
    if reader.seat and reader.seat.page and reader.seat.page.seen_at == now:
        why = page.BACK_TO_TEXTS
    elif trouble and trouble.ended_at in (0, now) and trouble.fault not in (None, Fault.ASLEEP):
        why = pauses.texts_failed(now - trouble.since)
    else:
        return []
    return [why, NEW_LINE] if has_news else [why]


def _make_prompt(reader: Reader, planned: PlannedText, is_late: bool) -> None:
    """Make the text a prompt: we get a send report for it, and it expires when its time is up."""
    planned.prompt_number, view = reader.route.prompt_number, planned.viewpoint.view
    if view and view.window and planned.kind is NEWS and (view.can_call or planned.chat):
        planned.kind = ANNOUNCEMENT
    if view and (view.can_play or view.can_call):
        window_ms, turn_ms = reader.group.lengths(reader.context.world.policy.live)
        planned.valid_ms = (window_ms or DAY) + (turn_ms or DAY) * view.can_play
    for answer in reader.planned_texts if is_late else ():  # an answer need not repeat the prompt
        if not (answer.kind.form or answer.kind.talk):
            answer.notices = [notice for notice in answer.notices if not notice.is_a_prompt]
            if not answer.notices:
                reader.context.planned_texts.remove(answer)


def _end_of_rush(context: GroupContext, host: str) -> int:
    """When to send the host a paid list of who is in. It waits while friends are still joining."""
    now, is_paid = context.world.now, context.world.policy.traits_of(host).price_out > 0
    friends = [seat for seat in context.group.seats if seat.address not in (host, context.writer)]
    is_rush = any(now - seat.wrote_at < BETWEEN_QUICK_JOINS for seat in friends)
    return now + BETWEEN_QUICK_JOINS if is_rush and is_paid and host != context.writer else 0
