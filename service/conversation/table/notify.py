"""Writing to the players of a running game, and marking the texts that a clock must wait for."""

from collections.abc import Sequence

from service import drafts
from service.conversation.context import GroupContext
from service.conversation.prompts import with_hand, your_turn
from service.conversation.table import chat_news, late_answers
from service.conversation.table.news import Outcome, news_for
from service.drafts import Draft, Kind
from service.model.commands import Refusal
from service.model.journal import CardsShown, PlayMade, PlayoffBegan
from service.model.records import Seat
from service.model.units import DAY
from service.notices import news, play
from service.notices.base import Notice


def tell_news(context: GroupContext, outcome: Outcome, opening: Sequence[Notice] = ()) -> None:
    """Record a move, and send each person at most one text about it."""
    group, before = context.group, outcome.before
    facts = list(outcome.facts(after=group.view()))
    for fact in facts:
        context.record(fact)
    is_untimed = group.running.is_untimed
    window_ms = None if is_untimed else group.lengths(context.world.policy.live).window
    # When a window closes quietly, the next player already has their prompt from its announcement.
    is_quiet = not any(isinstance(fact, PlayMade | CardsShown) for fact in facts)
    for number in context.audience:
        if number in before.playing or context.follows(number):
            view = group.view(number)
            is_asked = view.can_play and not (is_quiet and number == before.on_deck)
            prompt = your_turn(take_example(group.seats[number])) if is_asked else []
            if (notices := news_for(view, outcome, facts, window_ms, prompt)) or opening:
                kind = drafts.ANNOUNCEMENT if view.can_call else drafts.NEWS
                ask(context, number, *opening, *notices, kind=kind)
        elif playoffs := [each for each in facts if isinstance(each, PlayoffBegan)]:
            context.tell(number, news.playoff_starts(playoffs[0].seats), kind=drafts.NEWS_TAIL)
    chat_news.tell_news(context, outcome, facts, opening)


def tell_refusal(context: GroupContext, number: int, refusal: Refusal) -> None:
    view = context.group.view(number)
    then = your_turn(example=True) if view.can_play else with_hand(context.next_step(number))
    context.tell(number, play.play_refused(refusal.problem), *then)


def ask(context: GroupContext, number: int, *notices: Notice, kind: Kind = drafts.ANSWER) -> None:
    """Write to a seat. If it can act, the text gets a ticket, so that we hear when it is out."""
    group, seat = context.group, context.group.seats[number]
    draft = context.tell(number, *notices, kind=kind)
    if draft is None or (view := draft.viewpoint.view) is None or group.follows_chat(seat):
        return
    if view.can_play or view.can_call or late_answers.may_cross_a_challenge(seat, context.world):
        draft.ticket = group.ask(seat.route)
        expire_with_its_clock(context, draft)


def expire_with_its_clock(context: GroupContext, prompt: Draft) -> None:
    view = prompt.viewpoint.view
    if view and (view.can_play or view.can_call):
        window_ms, turn_ms = context.group.lengths(context.world.policy.live)
        prompt.valid_ms = (window_ms or DAY) + (turn_ms or DAY) * view.can_play


def take_example(seat: Seat) -> bool:
    """A first-timer's first few prompts show how to play."""
    has_example = seat.examples > 0
    seat.examples -= has_example
    return has_example
