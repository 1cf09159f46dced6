"""Which of the entries that a route has missed are worth telling by text.

A short gap is told in full. A long one is summed up, and always keeps each challenge that changed
the seat's hand, and each ending and reset.
"""

from collections.abc import Sequence
from typing import NamedTuple

from service.conversation.context import GroupContext
from service.conversation.retelling import ARRIVALS, retell
from service.model.journal import (
    Acted,
    Action,
    BudgetUsed,
    CardsDrawn,
    CardsShown,
    Chooser,
    Departed,
    Entry,
    Fact,
    GameDealt,
    GameReset,
    GameWon,
    Message,
    Pause,
    Paused,
    PlayMade,
    PlayoffBegan,
    Said,
)
from service.model.records import Seat
from service.notices import ending, news, retold
from service.notices.base import Notice

SHORT_GAP = 5  # entries
CHALLENGES_IN_FULL = 3  # the latest ones of a long gap
MOST_MESSAGES = 8
_FROM_THE_OPERATOR = (GameReset(), Paused(Pause.BUDGET))


class Gap(NamedTuple):
    notices: list[Notice]
    must_arrive: bool  # no later text makes it pointless
    ends_with_a_play: bool
    explains_pause: bool
    is_from_operator: bool


def is_worth_a_text(context: GroupContext, seat: Seat | None, entry: Entry) -> bool:
    """Nobody needs a text to learn what they did themselves."""
    me = entry.place_of(seat.id) if seat else None
    match entry.fact:
        case PlayMade(play, _, _, Chooser.PLAYER) if play.seat == me:
            return False
        case Acted(by, action) if by == me or action is Action.SKIPPED:
            return False
        case CardsDrawn():
            return False
    return _concerns(context, seat, entry)


def sum_up(context: GroupContext, seat: Seat | None, entries: Sequence[Entry]) -> Gap:
    """What has only just happened is told in full, however long the gap before it."""
    entries = [entry for entry in entries if _concerns(context, seat, entry)]
    entries = _without_repeats(context, _without_void_games(seat, entries))
    last = context.before.last_number if context.before else 0
    earlier = [entry for entry in entries if entry.number <= last]
    # The latest entry is told in full too, since it may be the play that is open.
    summed_up = earlier[: len(entries) - 1] if len(earlier) > SHORT_GAP else []
    in_full = entries[len(summed_up) :]
    notices = _in_brief(context, seat, summed_up)
    notices += [_in_full(context, seat, entry) for entry in in_full]
    table = context.group.table
    return Gap(
        notices,
        must_arrive=any(_is_kept(seat, entry) for entry in entries),
        ends_with_a_play=bool(in_full) and isinstance(in_full[-1].fact, PlayMade),
        explains_pause=bool(table and table.paused)
        and any(isinstance(e.fact, Paused) for e in entries),
        is_from_operator=any(entry.fact in _FROM_THE_OPERATOR for entry in entries),
    )


def promised(context: GroupContext, seat: Seat, entries: Sequence[Entry]) -> list[Notice]:
    return _in_brief(context, seat, [entry for entry in entries if _is_promised(seat, entry)])


def _concerns(context: GroupContext, seat: Seat | None, entry: Entry) -> bool:
    group, fact = context.group, entry.fact
    me = entry.place_of(seat.id) if seat else None
    if isinstance(fact, Message):
        return fact.seat == me and bool(fact.by_text)
    if isinstance(fact, Said) or not retell(entry, group, seat).notices:
        return False
    if seat is None:
        return True
    if me is None or (isinstance(fact, Departed) and fact.seat == me):
        return False
    if seat.only_watches and context.world.policy.traits_of(seat.address).plain:
        return _ends_a_game(fact)
    if isinstance(fact, Departed) or (isinstance(fact, Acted) and fact.action in ARRIVALS):
        return group.table is not None or seat.address == group.host
    return True


def _without_void_games(seat: Seat | None, entries: list[Entry]) -> list[Entry]:
    """Nothing that led up to a reset matters any more, apart from what is promised."""
    resets = (e.number for e in entries if _ends_a_game(e.fact) and not isinstance(e.fact, GameWon))
    last = max(resets, default=0)
    return [entry for entry in entries if entry.number >= last or _is_promised(seat, entry)]


def _without_repeats(context: GroupContext, entries: list[Entry]) -> list[Entry]:
    """Only the latest reset, and a running game's latest pause or resume, still matter."""
    stops = [e for e in entries if isinstance(e.fact, Paused) or _is_action(e.fact, Action.RESUMED)]
    resets = [entry for entry in entries if isinstance(entry.fact, GameReset)]
    messages = [entry for entry in entries if isinstance(entry.fact, Message)]
    stale = [
        *(stops[:-1] if context.group.table else stops),
        *resets[:-1],
        *messages[:-MOST_MESSAGES],
    ]
    return [entry for entry in entries if entry not in stale]


def _in_brief(context: GroupContext, seat: Seat | None, entries: list[Entry]) -> list[Notice]:
    plays = sum(isinstance(entry.fact, PlayMade) for entry in entries)
    kept = [entry for entry in entries if _is_kept(seat, entry)]
    challenges = [entry for entry in kept if isinstance(entry.fact, CardsShown)]
    notices = [news.plays_missed(plays)] if plays else []
    for entry in kept:
        fact, (in_full, seen_from) = entry.fact, retell(entry, context.group, seat)
        if not isinstance(fact, CardsShown):
            notices.append(_in_full(context, seat, entry))
        elif entry in challenges[-CHALLENGES_IN_FULL:] and fact.result.caller is not None:
            notices.append(retold.earlier(seen_from, in_full))
        elif fact.result.taker is not None and seen_from.seat in (None, fact.result.taker):
            notices.append(retold.earlier(seen_from, [news.challenge_lost(fact.result)]))
    return notices


def _in_full(context: GroupContext, seat: Seat | None, entry: Entry) -> Notice:
    fact, result = entry.fact, context.group.result
    notices, seen_from = retell(entry, context.group, seat)
    if isinstance(fact, Message):
        notices = [retold.as_worded(fact.by_text)]
    elif isinstance(fact, GameWon) and result and result.number == fact.number:
        notices = [ending.game_won(result)]
    return retold.earlier(seen_from, notices)


def _is_promised(seat: Seat | None, entry: Entry) -> bool:
    """A shared chat speaks for all its members, so it is promised every challenge."""
    fact, me = entry.fact, entry.place_of(seat.id) if seat else None
    if seat and me is None:
        return False
    if isinstance(fact, CardsShown):
        return seat is None or me in (fact.result.taker, fact.voided)
    return _ends_a_game(fact)


def _is_kept(seat: Seat | None, entry: Entry) -> bool:
    """Whether a summary keeps it. The rest of the game shows in where things stand."""
    is_lasting = isinstance(entry.fact, GameDealt | PlayoffBegan | Paused | BudgetUsed | Message)
    return is_lasting or _is_action(entry.fact, Action.FINISHED) or _is_promised(seat, entry)


def _ends_a_game(fact: Fact) -> bool:
    return isinstance(fact, GameWon | GameReset) or _is_action(fact, Action.ABANDONED)


def _is_action(fact: Fact, action: Action) -> bool:
    return isinstance(fact, Acted) and fact.action is action
