"""Writing to the players of a running game, and marking the texts that a clock must wait for."""

from collections.abc import Sequence
from functools import partial

from engine.events import Event, Played, Playoff, TurnedOver, seen_by
from engine.protocol import View
from service import drafts
from service.conversation.context import GroupContext
from service.conversation.prompts import with_hand, your_turn
from service.conversation.table import chat_news, late_answers
from service.conversation.table.news import Circumstances, news_for
from service.drafts import Draft, Kind
from service.model.commands import Refusal
from service.model.history import MoveMade
from service.model.records import Group
from service.model.units import DAY
from service.notices import ending, lobby, news, play
from service.notices.base import Notice


def tell_news(
    context: GroupContext,
    before: View,
    events: list[Event],
    *,
    timed_out: bool = False,
    receipted: bool = False,
    voided: int | None = None,
    opening: Sequence[Notice] = (),
) -> None:
    """Send each person at most one text about a move."""
    group = context.group
    window_ms = group.lengths(context.world.policy.live).window
    # When a window closes quietly, the next player already has their prompt from its announcement.
    is_quiet = not any(isinstance(event, Played | TurnedOver) for event in events)
    for number in context.audience:
        if number in before.playing or context.follows(number):
            seat, view = group.seats[number], group.view(number)
            how = Circumstances(
                None if group.running.is_untimed else window_ms,
                prompt=view.can_play and not (is_quiet and number == before.on_deck),
                example=seat.examples > 0,
                receipted=receipted,
                timed_out=timed_out,
                voided=number == voided,
            )
            if how.prompt and how.example:
                seat.examples -= 1
            if (notices := news_for(view, seen_by(number, events), how)) or opening:
                kind = drafts.ANNOUNCEMENT if view.can_call else drafts.NEWS
                ask(context, number, *opening, *notices, kind=kind)
        elif playoffs := [news.playoff_starts(e.seats) for e in events if isinstance(e, Playoff)]:
            context.tell(number, *playoffs, kind=drafts.NEWS_TAIL)
    chat_news.tell_news(context, before, events, opening, timed_out, voided)
    context.history.append(MoveMade(group.names, seen_by(None, events)))


def tell_refusal(context: GroupContext, number: int, refusal: Refusal) -> None:
    view = context.group.view(number)
    then = your_turn(example=True) if view.can_play else with_hand(context.next_step(number))
    context.tell(number, play.play_refused(refusal.problem), *then)


def catch_up(
    context: GroupContext, number: int, *opening: Notice, kind: Kind = drafts.STATE
) -> Draft | None:
    """Tell one person where things stand."""
    group, step = context.group, context.next_step(number)
    if group.table is None or not group.seats[number].present:
        return context.tell(number, *opening, *_between_games(group), *step, kind=kind)
    send = context.tell if group.table.paused else partial(ask, context)
    return send(number, *opening, *with_hand(step), kind=kind)


def ask(
    context: GroupContext, number: int, *notices: Notice, kind: Kind = drafts.ANSWER
) -> Draft | None:
    """Write to a seat. If it can act, the text gets a ticket, so that we hear when it is out."""
    group, seat = context.group, context.group.seats[number]
    draft = context.tell(number, *notices, kind=kind)
    if draft is None or (view := draft.viewpoint.view) is None or group.follows_chat(seat):
        return draft
    if view.can_play or view.can_call or late_answers.may_cross_a_challenge(seat, context.world):
        group.tickets += 1
        draft.ticket = seat.ticket = group.tickets
        seat.heard_at = None
        window_ms, turn_ms = group.lengths(context.world.policy.live)
        draft.valid_ms = (window_ms or DAY) + (turn_ms or DAY) * view.can_play
    return draft


def _between_games(group: Group) -> list[Notice]:
    if group.table:
        return []
    if not group.games:
        return [lobby.group_status(group.code, group.members)]
    return [lobby.GAME_IS_OVER, *([ending.game_won(group.result)] if group.result else [])]
