"""The facts of one move, and which notices one player gets about it as it happens."""

from collections.abc import Iterator

from msgspec import Struct

from engine.events import Dealt, Drew, Event, Played, Playoff, PutDown, Skipped, Took, TurnedOver
from engine.protocol import View
from service.conversation.retelling import notices_of
from service.model.journal import (
    Acted,
    Action,
    CardsDrawn,
    CardsShown,
    Chooser,
    Fact,
    PlayMade,
    PlayoffBegan,
)
from service.notices import in_game, news
from service.notices.base import Notice

COUNTDOWN_PLAYS = 3


class Outcome(Struct, frozen=True):
    """What a deal or a move did."""

    before: View
    events: list[Event]
    chooser: Chooser = Chooser.PLAYER
    receipted: bool = False  # the play was held, and its receipt was sent then
    voided: int | None = None  # the seat whose held play a call has cancelled

    def facts(self, after: View) -> Iterator[Fact]:
        for event in self.events:
            match event:
                case PutDown(_, cards):
                    put_down = cards
                case Played():
                    pile = after.pile if after.window else None
                    yield PlayMade(event, put_down, pile, self.chooser)
                case TurnedOver():
                    yield CardsShown(event, self.chooser, event.taker == after.turn, self.voided)
                case Playoff(seats):
                    yield PlayoffBegan(seats)
                case Drew(seat, cards) if cards:
                    yield CardsDrawn(seat, cards)
                case Skipped(seat):
                    yield Acted(seat, Action.SKIPPED)

    def changed_hand_of(self, seat: int | None) -> bool:
        return any(isinstance(each, Dealt | Took) and each.seat == seat for each in self.events)


def main_news(view: View, facts: list[Fact], receipted: bool = False) -> list[Notice]:
    notices: list[Notice] = []
    for fact in facts:
        match fact:
            case PlayMade(play) if play.seat == view.seat and receipted:
                pass
            case CardsShown(result) if result.play.seat == view.seat and receipted:
                notices += [news.your_last_play_shown(result.play), *notices_of(fact, view.seat)]
            case PlayMade() | CardsShown() | PlayoffBegan():
                notices += notices_of(fact, view.seat)
    return notices


def asides(view: View, facts: list[Fact]) -> list[Notice]:
    """Draws and skipped turns, which are never worth a text of their own."""
    small = (fact for fact in facts if isinstance(fact, CardsDrawn | Acted))
    return [notice for fact in small for notice in notices_of(fact, view.seat)]


def news_for(
    view: View, outcome: Outcome, facts: list[Fact], window_ms: int | None, prompt: list[Notice]
) -> list[Notice]:
    """Returns nothing if no text is worth sending. `window_ms` is None if there is no clock."""
    notices = main_news(view, facts, outcome.receipted)
    if view.winners or view.seat not in view.playing:
        return notices
    if view.window and view.can_call:
        notices.append(news.how_to_call(view.window, window_ms))
    elif view.window and notices and outcome.chooser is Chooser.PLAYER:
        notices.append(news.OTHERS_MAY_CALL)
    extras = asides(view, facts)
    if prompt:
        return [*notices, *extras, *countdown(view), *prompt]
    if hand_changed := outcome.changed_hand_of(view.seat):
        extras.append(in_game.your_hand())
    takers = [fact.result.taker for fact in facts if isinstance(fact, CardsShown)]
    if view.turn is not None and view.turn not in (view.seat, *takers):
        extras.append(news.next_player(view.turn))
    return [*notices, *extras, *countdown(view)] if notices or hand_changed else []


def countdown(view: View) -> list[Notice]:
    plays_left = view.max_plays - view.plays
    return [news.plays_left(plays_left)] if plays_left <= COUNTDOWN_PLAYS else []
