"""Telling a route the entries past its cursor, whether they are of this input or of last night."""

from msgspec.structs import replace

from service import drafts
from service.conversation.context import GroupContext
from service.conversation.prompts import offer_link
from service.conversation.retelling import ARRIVALS, Retold
from service.conversation.telling.closing import MOVES, closing_for
from service.conversation.telling.missed import is_action
from service.drafts import Draft, Kind
from service.games import chosen_length
from service.model.commands import Pace
from service.model.journal import (
    Action,
    BudgetUsed,
    CardsDrawn,
    CardsShown,
    Departed,
    Fact,
    GameDealt,
    GameWon,
    PlayoffBegan,
)
from service.model.messages import Fault
from service.model.records import Seat
from service.model.units import DAY
from service.notices import ending, general, page, pauses, shared_chat
from service.notices.arrivals import join_to_play
from service.notices.base import Notice


def draft_news(context: GroupContext, number: int | None, items: list[Retold]) -> list[Draft]:
    """A draft for each move, and the last one has the prompt. None is the shared chat."""
    group, route = context.group, context.group.route_of(number)
    is_asked = route.is_owed or route.ticket > route.told
    if not is_asked and all(_is_an_aside(item.fact) for item in items):
        return []
    is_late = route.is_owed or any(item.entry.number <= context.last_found for item in items)
    seat, news = None if number is None else group.seats[number], list[Draft]()
    for item in items:
        kind = drafts.RETOLD if is_late else _kind_of(item.fact, context)
        draft = context.draft(number, notices_of(context, item, seat), kind)
        draft.viewpoint, draft.number = item.viewpoint, item.entry.number
        if isinstance(item.fact, Departed) and draft.number > context.last_found and context.before:
            # FORGET ME has already taken away the name by which their friends know them.
            draft.viewpoint = replace(item.viewpoint, names=context.before.names_in(item.entry))
        _add(news, draft, is_part_of_last=_is_part_of_a_move(item.fact))
    closing = closing_for(context, number, [i.fact for i in items if not _is_an_aside(i.fact)])
    next_up = [each.facts["seat"] for each in closing if number is None and "seat" in each.facts]
    if closing:
        kind = drafts.TAIL if is_late else drafts.NEWS_TAIL if news else drafts.NEWS
        _add(news, context.draft(number, closing, kind, next_up), is_part_of_last=True)
    if is_late and news:
        news[0].notices = [*_opening(context, number, bool(items)), *news[0].notices]
    if news and route.ticket > route.told and (number is None or route is not group.chat_route):
        _make_prompt(context, news[-1], route.ticket)
    return news


def notices_of(context: GroupContext, item: Retold, seat: Seat | None) -> list[Notice]:
    """A text says more than the page of some entries."""
    group, is_chat = context.group, seat is None
    match item.fact:
        case GameWon(number) if group.result and group.result.number == number:
            if not (seat and seat.is_here and seat in group.seats) or group.table:
                return [ending.game_won(group.result)]
            then = join_to_play(group.code) if seat.only_watches else ending.again_or_recap()
            return [ending.game_won(group.result), then]
        case CardsShown(voided=int(n)) if is_chat and group.table and group.seats[n].in_chat:
            return [*item.notices, shared_chat.waiting_play_voided(n)]
        case GameDealt() if is_chat:
            learners = [each for each in group.seats if group.follows_chat(each) and each.examples]
            for learner in learners:
                learner.examples = 0
            lesson = [shared_chat.how_to_win(), shared_chat.how_to_tap()] if learners else []
            return [*item.notices, *lesson]
        case GameDealt(_, rules) if not chosen_length(rules) and group.pace is not Pace.SLOW:
            return [*item.notices, *offer_link(context.world.policy, is_for_a_long_game=True)]
    return item.notices


def _kind_of(fact: Fact, context: GroupContext) -> Kind:
    if isinstance(fact, MOVES) or _is_an_aside(fact):
        return drafts.NEWS
    if isinstance(fact, GameWon) or is_action(fact, Action.ABANDONED):
        return drafts.NEWS_TAIL
    if isinstance(fact, BudgetUsed) or is_action(fact, Action.FINISHED):
        return drafts.GAME_TAIL
    return (
        drafts.ROSTER if is_action(fact, *ARRIVALS) and not context.group.table else drafts.REPORT
    )


def _is_an_aside(fact: Fact) -> bool:
    """It is never worth a text of its own."""
    return isinstance(fact, CardsDrawn) or is_action(fact, Action.SKIPPED)


def _is_part_of_a_move(fact: Fact) -> bool:
    is_uncalled = isinstance(fact, CardsShown) and fact.result.caller is None
    return is_uncalled or isinstance(fact, PlayoffBegan) or _is_an_aside(fact)


def _add(news: list[Draft], draft: Draft, is_part_of_last: bool) -> None:
    """Two drafts can become one only if the same people sat in the same places for both."""
    last, seen = news[-1] if news else None, draft.viewpoint
    if (
        last
        and is_part_of_last
        and (last.viewpoint.names, last.viewpoint.game) == (seen.names, seen.game)
    ):
        last.notices, last.mentions = [*last.notices, *draft.notices], draft.mentions
        last.viewpoint = seen if seen.view else last.viewpoint
    else:
        news.append(draft)


def _opening(context: GroupContext, number: int | None, has_news: bool) -> list[Notice]:
    now, trouble = context.world.now, context.group.route_of(number).trouble
    last_page = None if number is None else context.group.seats[number].page
    if last_page and last_page.seen_at == now:
        why = page.BACK_TO_TEXTS
    elif trouble and trouble.ended_at in (0, now) and trouble.fault not in (None, Fault.ASLEEP):
        why = pauses.texts_failed(now - trouble.since)
    else:
        return []
    return [why, general.as_worded("\n")] if has_news else [why]


def _make_prompt(context: GroupContext, draft: Draft, ticket: int) -> None:
    """We hear when it is out, and it is not worth delivering once its time has gone."""
    draft.ticket, view = ticket, draft.viewpoint.view
    if view and view.window and draft.kind is drafts.NEWS and (view.can_call or draft.chat):
        draft.kind = drafts.ANNOUNCEMENT
    if view and (view.can_play or view.can_call):
        window_ms, turn_ms = context.group.lengths(context.world.policy.live)
        draft.valid_ms = (window_ms or DAY) + (turn_ms or DAY) * view.can_play
