"""What a shared chat is told of a running game: each move once, from an onlooker's view."""

from collections.abc import Sequence

from engine.events import Event, Skipped, seen_by
from engine.protocol import View
from service import drafts
from service.conversation.context import GroupContext
from service.conversation.next_step import plays_next
from service.conversation.table.news import Circumstances, countdown, main_news
from service.drafts import Kind
from service.model.records import Group
from service.notices import answers, in_game, news, shared_chat
from service.notices.base import Notice


def tell_news(
    context: GroupContext,
    before: View,
    events: list[Event],
    opening: Sequence[Notice],
    timed_out: bool,
    voided: int | None,
) -> None:
    group = context.group
    if not group.open_chat:
        return
    view, events = group.view(), seen_by(None, events)
    notices = [*opening, *main_news(view, events, Circumstances())]
    notices += [shared_chat.RAN_OUT_OF_TIME] if timed_out else []
    if voided is not None and group.follows_chat(group.seats[voided]):
        notices.append(shared_chat.WaitingPlayVoided(voided))
    if view.winners:
        if notices:
            context.tell_chat(*notices, kind=drafts.NEWS)
        return
    if set(view.playing).isdisjoint(group.present):
        return  # bots and stand-ins are racing to the end, for somebody who waits for a deal
    notices += [news.TurnSkipped(event.seat) for event in events if isinstance(event, Skipped)]
    # When a window closes quietly, its announcement may already have said who is next.
    is_new_turn = view.turn != before.on_deck and _is_in_chat(group, view.turn)
    if not (notices or is_new_turn):
        return
    if opening and any(seat.in_chat and seat.examples for seat in group.seats):
        notices += [shared_chat.HowToWin(), shared_chat.HowToTap()]
    kind = drafts.ANNOUNCEMENT if view.window else drafts.NEWS
    ask(context, *notices, *countdown(view), kind=kind)


def ask(context: GroupContext, *opening: Notice, kind: Kind = drafts.STATE) -> None:
    """Say what the game is waiting for. Its members' clock starts only once that is out."""
    group = context.group
    if not group.open_chat:
        return
    awaited = _awaited(context)
    next_up = [n.seat for n in awaited if isinstance(n, shared_chat.MayPlay | answers.PlaysNext)]
    if draft := context.tell_chat(*opening, *awaited, kind=kind, mention=next_up):
        draft.ticket = group.tickets = group.tickets + 1
        for seat in group.seats:
            if seat.present and group.follows_chat(seat):
                seat.ticket, seat.heard_at = draft.ticket, None


def catch_up(context: GroupContext, *opening: Notice, kind: Kind = drafts.STATE) -> None:
    if context.group.table:
        ask(context, *opening, *_open_play(context.group), kind=kind)


def state(context: GroupContext) -> list[Notice]:
    return [*_open_play(context.group), *_awaited(context)]


def _open_play(group: Group) -> list[Notice]:
    window = group.view().window
    return [answers.LastPlayWas(window, None)] if window else []


def _awaited(context: GroupContext) -> list[Notice]:
    group, table, view = context.group, context.group.running, context.group.view()
    if table.paused:
        return [in_game.GameIsPaused()]
    notices: list[Notice] = []
    if view.window and any(_is_in_chat(group, number) for number in group.may_call(view)):
        window_ms = group.lengths(context.world.policy.live).window
        left_ms = table.time_left(context.world.now) or window_ms
        notices.append(shared_chat.AnyCalls(left_ms, is_last_play=not view.window.left))
    if (next_up := plays_next(view) if view.window else view.turn) is None:
        return notices
    if _is_in_chat(group, next_up) and next_up in (view.turn, view.on_deck):
        return [*notices, shared_chat.MayPlay(next_up, is_early=view.turn is None)]
    return [*notices, answers.PlaysNext(next_up)]


def _is_in_chat(group: Group, number: int | None) -> bool:
    return number is not None and group.seats[number].present and bool(group.seats[number].in_chat)
