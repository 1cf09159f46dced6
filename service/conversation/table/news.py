"""Which notices one player gets about one move."""

from msgspec import Struct

from engine.events import Dealt, Drew, Event, Played, Playoff, PutDown, Skipped, Took, TurnedOver
from engine.protocol import View
from service.conversation.prompts import your_turn
from service.notices import in_game, news
from service.notices.base import Notice

COUNTDOWN_PLAYS = 3


class Circumstances(Struct, frozen=True):
    """What a player's news depends on, beside the events."""

    window_ms: int | None = None
    prompt: bool = False  # they can play, and have not been told so yet
    example: bool = False  # their prompt should show how to play
    receipted: bool = False  # the play was held, and its receipt was sent then
    timed_out: bool = False
    voided: bool = False  # a call has cancelled their held play


def news_for(view: View, events: list[Event], how: Circumstances) -> list[Notice]:
    """`events` are those that the seat may see. Returns nothing if no text is worth sending."""
    notices = main_news(view, events, how)
    if view.winners or view.seat not in view.playing:
        return notices
    extras: list[Notice] = []  # never worth a text of their own
    hand_changed, taker = False, None
    for event in events:
        match event:
            case Dealt() | Took():
                hand_changed = True
            case TurnedOver():
                taker = event.taker
            case Drew(_, cards) if cards:
                extras.append(news.you_drew(cards))
            case Skipped(seat):
                extras.append(news.turn_skipped(seat))
    if how.prompt:
        return [*notices, *extras, *countdown(view), *your_turn(how.example)]
    if hand_changed:
        extras.append(in_game.your_hand())
    if view.turn is not None and view.turn not in (view.seat, taker):
        extras.append(news.next_player(view.turn))
    return [*notices, *extras, *countdown(view)] if notices or hand_changed else []


def countdown(view: View) -> list[Notice]:
    plays_left = view.max_plays - view.plays
    return [news.plays_left(plays_left)] if plays_left <= COUNTDOWN_PLAYS else []


def main_news(view: View, events: list[Event], how: Circumstances) -> list[Notice]:
    notices: list[Notice] = []
    for event in events:
        match event:
            case PutDown(_, cards):
                put_down = cards
            case Played() if event.seat != view.seat:
                notices.append(news.play_announced(event, how.window_ms))
            case Played() if not how.receipted:
                receipt = news.played_for_you if how.timed_out else news.play_received
                notices.append(receipt(event, put_down))
                if view.window and not how.timed_out:
                    notices.append(news.OTHERS_MAY_CALL)
            case TurnedOver():
                if event.caller is None and event.play.seat == view.seat and how.receipted:
                    notices.append(news.your_last_play_shown(event.play))
                notices.append(news.cards_shown(event))
                if how.voided:
                    notices.append(news.HELD_PLAY_VOIDED)
            case Playoff(seats):
                notices.append(news.playoff_starts(seats))
    return notices
