"""What an entry of the journal says to one reader. Texts, catch-ups and pages all say this."""

from collections.abc import Callable
from typing import NamedTuple

from service.model.journal import (
    Acted,
    Action,
    BudgetUsed,
    CardsDrawn,
    CardsShown,
    Chooser,
    Departed,
    Departure,
    Entry,
    Fact,
    GameDealt,
    GameReset,
    GameWon,
    Pause,
    Paused,
    PlayMade,
    PlayoffBegan,
    Said,
)
from service.model.records import Group, Seat
from service.model.talk import Line
from service.notices import arrivals, ending, limits, lobby, news, pauses, talk
from service.notices.base import Notice
from service.notices.recipient import Viewpoint

ARRIVALS = {
    Action.JOINED: lobby.player_joined,
    Action.WATCHED: arrivals.watcher_came,
    Action.CAME_BACK: lobby.player_is_back,
}
_ACTIONS: dict[Action, Callable[[int], Notice]] = {
    Action.RESUMED: pauses.resumed_by,
    Action.FINISHED: pauses.finishing,
    Action.ABANDONED: pauses.abandoned,
    Action.SKIPPED: news.turn_skipped,
    **ARRIVALS,
}
_PAUSES = {
    Pause.BUDGET: limits.PAUSED_AT_CAP,
    Pause.IDLE: pauses.paused_for_silence(),
    Pause.ALLOWANCE: limits.PAUSED_FOR_A_FRIEND,
}


class Retold(NamedTuple):
    notices: list[Notice]
    viewpoint: Viewpoint


def retell(entry: Entry, group: Group, reader: Seat | None) -> Retold:
    """None stands for the shared chat."""
    fact, names = entry.fact, group.names_in(entry)
    me = entry.place_of(reader.id) if reader else None
    language = reader.language if reader else group.chat_language
    notices, rules, view = notices_of(fact, me), tuple[str, ...](), None
    if isinstance(fact, GameDealt):
        rules = fact.house_rules
        if group.table and fact.number == group.games:
            notices, view = [news.game_dealt(fact.added_bots)], group.view(me)
    elif isinstance(fact, Said) and me is not None:
        notices = [talk.said(Line(names[fact.seat], fact.words, fact.remark))]
    return Retold(notices, Viewpoint(me, names, entry.game, rules, view, language))


def notices_of(fact: Fact, me: int | None) -> list[Notice]:
    """None of them needs a view of the game, which may have moved on or ended since."""
    match fact:
        case GameDealt(number):
            return [news.game_was_dealt(number)]
        case PlayMade(play) if play.seat == me:
            return [_own_play(fact)]
        case PlayMade(play, _, pile, chooser):
            timed_out = [news.RAN_OUT_OF_TIME] if chooser is Chooser.CLOCK else []
            return [news.play_announced(play, pile), *timed_out]
        case CardsShown(result, chooser, taker_is_next, voided):
            is_void = [news.HELD_PLAY_VOIDED] if me is not None and voided == me else []
            return [news.cards_shown(result, chooser, taker_is_next), *is_void]
        case CardsDrawn(seat, cards) if seat == me:
            return [news.you_drew(cards)]
        case PlayoffBegan(seats):
            return [news.playoff_starts(seats)]
        case GameWon(_, seats, at_limit):
            return [ending.who_won(seats, at_limit)]
        case Acted(seat, action) if seat != me or action not in ARRIVALS:
            return [_ACTIONS[action](seat)]
        case Departed(seat, why) if seat == me:
            return [pauses.STAND_IN_TOOK_OVER] if why is Departure.WENT_QUIET else []
        case Departed(seat, why, has_stand_in, new_host):
            host = [] if new_host is None else [lobby.new_host(new_host)]
            return [lobby.player_gone(seat, why, has_stand_in), *host]
        case Paused(why, int(by)):
            return [pauses.paused_by(by) if why is Pause.ASKED else limits.PAUSED_FOR_TODAY]
        case Paused(why) if why in _PAUSES:  # the prompt itself explains a silent chat
            return [_PAUSES[why]]
        case GameReset():
            return [lobby.GAME_RESET]
        case BudgetUsed():
            return [limits.GAME_BUDGET_USED]
    return []


def _own_play(made: PlayMade) -> Notice:
    if made.chooser is Chooser.PLAYER:
        return news.play_received(made.play, made.cards, is_open=made.pile is not None)
    played = news.played_for_you if made.chooser is Chooser.CLOCK else news.played_by_stand_in
    return played(made.play, made.cards)
