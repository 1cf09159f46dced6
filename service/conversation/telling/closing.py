"""What ends a route's news: its prompt, or a word on where the game goes from here."""

from engine.protocol import View
from service.conversation.chat_prompts import prompt_for_chat, state_for_chat
from service.conversation.context import GroupContext
from service.conversation.lengths import who_deals
from service.conversation.prompts import with_hand
from service.conversation.retelling import ARRIVALS
from service.conversation.telling.missed import is_action
from service.model.journal import (
    CardsShown,
    Chooser,
    Fact,
    GameDealt,
    GameWon,
    Paused,
    PlayMade,
    PlayoffBegan,
)
from service.notices import arrivals, in_game, lobby, news
from service.notices.base import Notice

COUNTDOWN_PLAYS = 3
MOVES = GameDealt | PlayMade | CardsShown | PlayoffBegan


def closing_for(context: GroupContext, number: int | None, facts: list[Fact]) -> list[Notice]:
    """`facts` are those that it is being told. None is the shared chat."""
    group, route, last = context.group, context.group.route_of(number), facts[-1] if facts else None
    if group.table is None:
        return _between_games(context, number, last)
    if group.table.paused and isinstance(last, Paused):
        return []
    view, has_moved = group.view(number), any(isinstance(fact, MOVES) for fact in facts)
    if number is None:
        is_asked = has_moved or route.ticket > route.told
    elif number in view.playing and group.seats[number].present:
        is_asked = route.ticket > route.told and (view.can_play or view.can_call)
    else:
        return context.next_step(number) if route.is_owed else []
    needs_hand = route.is_owed or any(_changes_hand(fact, number) for fact in facts)
    hand = [in_game.your_hand()] if needs_hand and number is not None else []
    plays_left = view.max_plays - view.plays
    is_counted = plays_left <= COUNTDOWN_PLAYS and (has_moved or is_asked)
    countdown = [news.plays_left(plays_left)] if is_counted else []
    if is_asked or route.is_owed or group.table.paused:
        prompt = _prompt(context, number, last)
        return [*(with_hand(prompt) if hand else prompt), *countdown]
    return [*hand, *(_who_is_next(view, last) if has_moved else []), *countdown]


def _prompt(context: GroupContext, number: int | None, last: Fact | None) -> list[Notice]:
    """A play that has just been told is not named again."""
    group, is_told = context.group, isinstance(last, PlayMade)
    if number is None:
        return (
            prompt_for_chat(group, context.world).asks
            if is_told
            else state_for_chat(group, context.world)
        )
    seat = group.seats[number]
    first, *rest = context.next_step(number, example=seat.examples > 0)
    seat.examples -= in_game.example_play() in rest
    if is_told and first.kind is in_game.may_call:
        first = news.how_to_call(first.facts["play"], first.facts["left_ms"])
    return [first, *rest]


def _who_is_next(view: View, last: Fact | None) -> list[Notice]:
    if isinstance(last, PlayMade) and view.window and last.chooser is Chooser.PLAYER:
        return [news.OTHERS_MAY_CALL]
    is_told = isinstance(last, CardsShown) and last.result.taker == view.turn
    return [] if view.turn is None or is_told else [news.next_player(view.turn)]


def _changes_hand(fact: Fact, number: int | None) -> bool:
    is_taken = isinstance(fact, CardsShown) and fact.result.taker == number
    return is_taken or isinstance(fact, GameDealt | PlayoffBegan)


def _between_games(context: GroupContext, number: int | None, last: Fact | None) -> list[Notice]:
    group, world = context.group, context.world
    if last is None:
        return state_for_chat(group, world) if number is None else _lobby(context, number)
    members = [arrivals.that_makes(group.members)] if is_action(last, *ARRIVALS) else []
    if number is None:  # whose buttons say the rest
        is_first = members and len(group.present) == 1
        return [*members, who_deals(group, world.policy)] if is_first else members
    return (
        []
        if isinstance(last, GameWon) and group.seats[number].is_here
        else [*members, *context.next_step(number)]
    )


def _lobby(context: GroupContext, number: int) -> list[Notice]:
    """A text that was lost may have had the group's code."""
    group, step = context.group, context.next_step(number)
    has_lost_a_text = group.route_of(number).trouble is not None
    return [lobby.group_status(group.code, group.members), *step] if has_lost_a_text else step
