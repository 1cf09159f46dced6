"""What a shared chat is told of a running game: each move once, from an onlooker's view."""

from collections.abc import Sequence

from engine.events import Event, Skipped, seen_by
from engine.protocol import View
from service import drafts
from service.conversation.chat_prompts import is_in_chat, prompt_for_chat
from service.conversation.context import GroupContext
from service.conversation.table.news import Circumstances, countdown, main_news
from service.drafts import Kind
from service.model.records import Group
from service.notices import answers, news, shared_chat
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
        notices.append(shared_chat.waiting_play_voided(voided))
    if view.winners:
        if notices:
            context.tell_chat(*notices, kind=drafts.NEWS)
        return
    if set(view.playing).isdisjoint(group.present):
        return  # bots and stand-ins are racing to the end, for somebody who waits for a deal
    notices += [news.turn_skipped(event.seat) for event in events if isinstance(event, Skipped)]
    # When a window closes quietly, its announcement may already have said who is next.
    is_new_turn = view.turn != before.on_deck and is_in_chat(group, view.turn)
    if not (notices or is_new_turn):
        return
    if opening and any(seat.in_chat and seat.examples for seat in group.seats):
        notices += [shared_chat.how_to_win(), shared_chat.how_to_tap()]
    kind = drafts.ANNOUNCEMENT if view.window else drafts.NEWS
    ask(context, *notices, *countdown(view), kind=kind)


def ask(context: GroupContext, *opening: Notice, kind: Kind = drafts.STATE) -> None:
    """Say what the game is waiting for. Its members' clock starts only once that is out."""
    group = context.group
    if not group.open_chat:
        return
    awaited = prompt_for_chat(group, context.world).asks
    next_up = [notice.facts["seat"] for notice in awaited if "seat" in notice.facts]
    if draft := context.tell_chat(*opening, *awaited, kind=kind, mention=next_up):
        draft.ticket = group.tickets = group.tickets + 1
        for seat in group.seats:
            if seat.present and group.follows_chat(seat):
                seat.ticket, seat.heard_at = draft.ticket, None


def catch_up(context: GroupContext, *opening: Notice, kind: Kind = drafts.STATE) -> None:
    if context.group.table:
        ask(context, *opening, *_open_play(context.group), kind=kind)


def state(context: GroupContext) -> list[Notice]:
    return [*_open_play(context.group), *prompt_for_chat(context.group, context.world).asks]


def _open_play(group: Group) -> list[Notice]:
    window = group.view().window
    return [answers.last_play_was(window, None)] if window else []
