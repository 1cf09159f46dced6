"""What a shared chat is told of a running game: each move once, from an onlooker's view."""

from collections.abc import Sequence

from service import drafts
from service.conversation.chat_prompts import is_in_chat, prompt_for_chat
from service.conversation.context import GroupContext
from service.conversation.table.news import Outcome, asides, countdown, main_news
from service.drafts import Draft, Kind
from service.model.journal import Fact
from service.notices import answers, shared_chat
from service.notices.base import Notice


def tell_news(
    context: GroupContext, outcome: Outcome, facts: list[Fact], opening: Sequence[Notice]
) -> None:
    group, voided = context.group, outcome.voided
    if not group.open_chat:
        return
    view = group.view()
    notices = [*opening, *main_news(view, facts)]
    if voided is not None and group.follows_chat(group.seats[voided]):
        notices.append(shared_chat.waiting_play_voided(voided))
    if view.winners:
        if notices:
            context.tell_chat(*notices, kind=drafts.NEWS)
        return
    if set(view.playing).isdisjoint(group.present):
        return  # bots and stand-ins are racing to the end, for somebody who waits for a deal
    notices += asides(view, facts)
    # When a window closes quietly, its announcement may already have said who is next.
    is_new_turn = view.turn != outcome.before.on_deck and is_in_chat(group, view.turn)
    if not (notices or is_new_turn):
        return
    if opening and any(seat.in_chat and seat.examples for seat in group.seats):
        notices += [shared_chat.how_to_win(), shared_chat.how_to_tap()]
    notices += [*countdown(view), *prompt_for_chat(group, context.world).asks]
    ask(context, notices, drafts.ANNOUNCEMENT if view.window else drafts.NEWS)


def ask(context: GroupContext, notices: Sequence[Notice], kind: Kind) -> Draft | None:
    """For a message that ends in the chat's prompt. Its members' clock starts once it is out."""
    group = context.group
    awaited = prompt_for_chat(group, context.world).asks
    next_up = [notice.facts["seat"] for notice in awaited if "seat" in notice.facts]
    if draft := context.tell_chat(*notices, kind=kind, mention=next_up):
        draft.ticket = group.ask(group.chat_route)
    return draft


def state(context: GroupContext, names_play: bool = True) -> list[Notice]:
    group = context.group
    window = group.view().window if group.table and names_play else None
    open_play = [answers.last_play_was(window, None)] if window else []
    return [*open_play, *prompt_for_chat(group, context.world).asks]
