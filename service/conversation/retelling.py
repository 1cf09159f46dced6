"""What an entry of the journal says to one reader, whether by text or on a page."""

from collections.abc import Callable
from typing import NamedTuple

from service.conversation.spare_names import is_nameless
from service.model import journal
from service.model.journal import Action, Chooser, Entry, Fact, Pause
from service.model.records import Group, Seat
from service.model.talk import TalkLine
from service.notices import arrivals, ending, general, limits, lobby, news, pauses, talk
from service.notices.base import Notice
from service.notices.recipient import Viewpoint

ARRIVALS = {
    Action.JOINED: lobby.player_joined,
    Action.JOINED_LATE: arrivals.joined_for_next_game,
    Action.WATCHED: arrivals.watcher_came,
    Action.CAME_BACK: lobby.player_is_back,
}
_ACTIONS: dict[Action, Callable[[int], Notice]] = {
    Action.RESUMED: pauses.resumed_by,
    Action.FINISHED: pauses.finishing,
    Action.ABANDONED: pauses.abandoned,
    Action.SKIPPED: news.turn_skipped,
    Action.BECAME_HOST: lobby.new_host,
    **ARRIVALS,
}
_PLAYED_FOR_YOU = {Chooser.CLOCK: news.played_for_you, Chooser.MACHINE: news.played_by_stand_in}
_PAUSES = {
    Pause.BUDGET: limits.PAUSED_AT_CAP,
    Pause.IDLE: pauses.paused_for_silence(),
    Pause.ALLOWANCE: limits.PAUSED_FOR_A_FRIEND,
}


class Retold(NamedTuple):
    entry: Entry
    notices: list[Notice]
    viewpoint: Viewpoint
    is_for_reader: bool  # the reader is in the entry's audience

    @property
    def fact(self) -> Fact:
        return self.entry.fact

    def is_action(self, *actions: Action) -> bool:
        return isinstance(self.fact, journal.Acted) and self.fact.action in actions

    @property
    def is_an_arrival(self) -> bool:
        return self.is_action(*ARRIVALS)

    @property
    def is_minor(self) -> bool:
        """Whether the entry is too slight to be worth a text of its own."""
        is_drawn = isinstance(self.fact, journal.CardsDrawn)
        return is_drawn or self.is_action(Action.SKIPPED) or self.waits_for_next_text

    @property
    def waits_for_next_text(self) -> bool:
        """A pass waits for other news, except in a group chat, whose messages cost nothing."""
        return isinstance(self.fact, journal.TurnPassed) and self.viewpoint.seat is not None

    @property
    def is_a_move(self) -> bool:
        return isinstance(self.fact, journal.Move) or self.is_minor

    @property
    def is_part_of_a_move(self) -> bool:
        is_uncalled = isinstance(self.fact, journal.CardsShown) and self.fact.result.caller is None
        return is_uncalled or isinstance(self.fact, journal.PlayoffBegan) or self.is_minor


def retell(entry: Entry, group: Group, reader: Seat | None) -> Retold:
    """A reader of None stands for the group chat."""
    fact, names = entry.fact, group.names_in(entry)
    me = entry.seats.index(reader.id) if reader and reader.id in entry.seats else None
    language = reader.language if reader else group.chat_language
    notices, rules, view = _notices_of(fact, me), tuple[str, ...](), None
    if isinstance(fact, journal.GameDealt):
        rules = fact.house_rules
        if group.table and fact.number == group.games:
            notices = [news.game_dealt(fact.added_bots, len(group.present) > 1)]
            view = group.view(me)
    elif isinstance(fact, journal.Said):
        notices = [talk.said(TalkLine(names[fact.seat], fact.words, fact.stock_phrase))]
    is_for_reader = me in entry.audience and (reader is None or me is not None)
    seen_from = Viewpoint(me, names, entry.game, rules, view, language, is_nameless(reader, group))
    return Retold(entry, notices, seen_from, is_for_reader)


def _notices_of(fact: Fact, me: int | None) -> list[Notice]:
    """No notice here needs a view of the game, which may have moved on or ended since."""
    match fact:
        case journal.GameDealt(number):
            return [news.game_was_dealt(number)]
        case journal.PlayMade(play, cards, pile, chooser) if play.seat == me:
            if chooser in _PLAYED_FOR_YOU:
                return [_PLAYED_FOR_YOU[chooser](play, cards)]
            receipt = news.play_received(play, cards, is_open=pile is not None)
            return [] if chooser is Chooser.HELD else [receipt]
        case journal.PlayMade(play, _, pile, chooser):
            timed_out = [news.RAN_OUT_OF_TIME] if chooser is Chooser.CLOCK else []
            return [news.play_announced(play, pile), *timed_out]
        case journal.TurnPassed(seat, cleared, chooser):
            of_the_pile = [news.pile_cleared(cleared)] if cleared else []
            return [news.turn_passed(seat, chooser), *of_the_pile]
        case journal.CardsShown(result, chooser, taker_is_next, voided):
            has_no_receipt = chooser is Chooser.HELD and result.play.seat == me
            return [
                *([news.your_last_play_shown(result.play.number)] if has_no_receipt else []),
                news.cards_shown(result, chooser, taker_is_next),
                *([news.HELD_PLAY_VOIDED] if me is not None and voided == me else []),
            ]
        case journal.CardsDrawn(seat, cards) if seat == me:
            return [news.you_drew(cards)]
        case journal.PlayoffBegan(seats):
            return [news.playoff_starts(seats)]
        case journal.GameWon(_, seats, at_limit):
            return [ending.who_won(seats, at_limit)]
        case journal.Acted(seat, action) if seat != me or action not in ARRIVALS:
            return [_ACTIONS[action](seat)]
        case journal.TookOver(seat, bot):
            return [arrivals.took_over(seat, bot)]
        case journal.Departed(seat, why, has_stand_in, new_host) if seat != me:
            host = [] if new_host is None else [lobby.new_host(new_host)]
            return [lobby.player_gone(seat, why, has_stand_in), *host]
        case journal.Paused(why, int(by)):
            return [pauses.paused_by(by) if why is Pause.ASKED else limits.PAUSED_FOR_TODAY]
        case journal.Paused(why) if why in _PAUSES:  # the prompt explains NO_CHAT itself
            return [_PAUSES[why]]
        case journal.GameReset():
            return [lobby.GAME_RESET]
        case journal.BudgetUsed():
            return [limits.GAME_BUDGET_USED]
        case journal.Message(_, by_text) if by_text:
            return [general.as_worded(by_text)]
    return []
