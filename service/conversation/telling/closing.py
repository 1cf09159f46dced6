"""What ends a route's news: its prompt, or a word on who plays next."""

from engine.cards import false_cards
from engine.protocol import View
from service.conversation.prompts.chats import has_open_lobby, prompt_for_chat, state_for_chat
from service.conversation.prompts.seats import with_hand
from service.conversation.retelling import ARRIVALS
from service.conversation.telling.reader import Reader
from service.model import journal
from service.model.journal import CardsShown, Chooser, Fact, PlayMade
from service.model.records import Group
from service.notices import arrivals, in_game, lobby, news
from service.notices.base import Notice

COUNTDOWN_PLAYS = 3
BLUFFING = "bluffing"  # see `Seat.learn`


def closing_for(reader: Reader, facts: list[Fact]) -> list[Notice]:
    """The notices that follow `facts`, which the reader is about to be told."""
    table, is_owed, last = reader.group.table, reader.route.is_owed, facts[-1] if facts else None
    if table is None:
        return _between_games(reader, last)
    if table.paused and isinstance(last, journal.Paused):
        return []
    view, seat = reader.group.view(reader.number), reader.seat
    if seat and not (seat.present and view.seat in view.playing):
        return _prompt(reader, last) if is_owed else []
    has_moved = any(isinstance(fact, journal.Move) for fact in facts)
    is_asked = reader.is_asked and (view.can_play or view.can_call) if seat else has_moved
    needs_hand = seat and (is_owed or any(_changes_hand(fact, view) for fact in facts))
    if is_asked or is_owed or table.paused or (reader.is_asked and not seat):
        closing = with_hand(_prompt(reader, last)) if needs_hand else _prompt(reader, last)
    else:
        closing = [in_game.your_hand()] if needs_hand else []
        closing += _who_is_next(view, last) if has_moved else []
    is_counted = view.turns_left <= COUNTDOWN_PLAYS and (has_moved or is_asked)
    return [*closing, news.plays_left(view.turns_left)] if is_counted else closing


def _prompt(reader: Reader, last: Fact | None) -> list[Notice]:
    """A play that has just been told is not named again."""
    group, world, is_told = reader.group, reader.context.world, isinstance(last, PlayMade)
    if reader.number is None:
        return prompt_for_chat(group, world).asks if is_told else state_for_chat(group, world)
    seat = group.seats[reader.number]
    is_new = BLUFFING not in seat.knows and _must_bluff(group, reader.number)
    first, *rest = reader.context.prompt(reader.number, example=seat.examples > 0 or is_new)
    seat.examples -= seat.examples > 0 and in_game.example_play() in rest
    if is_new and in_game.example_play() in rest:
        seat.learn(BLUFFING)
    if is_told and first.kind is in_game.may_call:
        play, left_ms = first.facts["play"], first.facts["left_ms"]
        first = news.how_to_call(play, left_ms, is_brief=seat.knows_how_to_call)
    return [first, *rest]


def _must_bluff(group: Group, number: int) -> bool:
    if not (group.table and (view := group.view(number)).can_play):
        return False
    return bool(false_cards(*group.engine.plainest_play(view)))


def _who_is_next(view: View, last: Fact | None) -> list[Notice]:
    if isinstance(last, PlayMade) and view.window and last.chooser is Chooser.PLAYER:
        return [news.OTHERS_MAY_CALL]
    is_told = isinstance(last, CardsShown) and last.result.taker == view.turn
    return [] if view.turn is None or is_told else [news.next_player(view.turn)]


def _changes_hand(fact: Fact, view: View) -> bool:
    is_taken = isinstance(fact, CardsShown) and fact.result.taker == view.seat
    return is_taken or isinstance(fact, journal.GameDealt | journal.PlayoffBegan)


def _between_games(reader: Reader, last: Fact | None) -> list[Notice]:
    group, members = reader.group, list[Notice]()
    if isinstance(last, journal.Acted) and last.action in ARRIVALS:
        members = [arrivals.that_makes(group.members)]
    # A lost text may have held their code.
    elif last is None and reader.seat and reader.route.trouble:
        members = [lobby.group_status(group.code, group.members)]
    if last is None or reader.seat:
        has_said_it = isinstance(last, journal.GameWon) and reader.seat and reader.seat.is_here
        return [] if has_said_it else [*members, *_prompt(reader, last)]
    if members and has_open_lobby(group):  # in full, since it replaces the lobby's message
        return prompt_for_chat(group, reader.context.world).asks
    return members
