"""Advice for a person: a play or a call, and the reason for it, from that seat's view alone."""

from collections import Counter
from dataclasses import replace
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from engine.bots.cheat.play import best_play
from engine.bots.memory import Memory
from engine.bots.reference import disproves
from engine.cards import Cards, Claim, Rank, false_cards, without
from engine.cheat import goes_out_truly, most_held, of_rank, turns_until_due
from engine.events import Played
from engine.games import CHEAT, GAMES, MATCHING
from engine.house_rules import QUICK, rules_for
from engine.matching import PAIR
from engine.protocol import View

NEARLY_OUT = 3  # cards left
BIG_PILE = 8  # cards
A_LIVELY_TABLE = Memory(heat=(100, 150))  # hints remember nothing, so they assume some calls


class PlayReason(Enum):
    GO_OUT = auto()  # the whole hand, and it is true
    LAST_BLUFF = auto()  # the whole hand, since there is no other play, and it is a lie

    # Cheat
    ALL_TRUE = auto()  # cards of the claimed rank, and no other
    TRUE_PLUS_SPARE = auto()  # the true cards, then some that are needed least
    FORCED_BLUFF = auto()  # no true card is held, so the cards that are needed least go down
    KEEP_TRUE = auto()  # a bluff, since the true cards are worth more later
    SPARE_JOKER = auto()  # true, with the help of a Joker
    PASS = auto()

    # Matching Bluff
    TRUE_MATCH = auto()
    NO_MATCH = auto()  # no two cards match, so the claim fits only the first


class CallReason(Enum):
    PROVED = auto()  # our own hand disproves the claim
    LAST_PLAY = auto()  # the player has no cards left
    LONG_SHOT = auto()  # Cheat: the player is nearly out, and claims all of a rank that we lack
    FOR_THE_LEAD = auto()  # Cheat in rounds: the end is near, and whoever is right leads
    ONE_CARD_LEFT = auto()  # quick Matching Bluff: the player had only three cards to choose from
    MIGHT_BE_TRUE = auto()  # our own hand does not disprove it, and the player has cards left


class PlayHint(NamedTuple):
    cards: Cards  # none for a pass
    claim: Claim
    reason: PlayReason


class CallHint(NamedTuple):
    call: bool
    reason: CallReason


def hint_play(game: str, view: View) -> PlayHint:
    """A legal play or pass for a seat with `view.can_play`."""
    hint = _PLAYS[game](view)
    if len(hint.cards) < len(view.hand):
        return hint
    is_lie = false_cards(hint.cards, hint.claim)
    return hint._replace(reason=PlayReason.LAST_BLUFF if is_lie else PlayReason.GO_OUT)


def hint_call(game: str, view: View) -> CallHint:
    """Whether a seat with `view.can_call` should call."""
    play = view.window
    assert play is not None
    if disproves(view, play):
        return CallHint(True, CallReason.PROVED)
    if not play.left:
        return CallHint(True, CallReason.LAST_PLAY)
    # In Matching Bluff a player chooses the claim, so an unlikely one is no sign of a lie.
    if game == CHEAT and play.left <= NEARLY_OUT and _needs_every_other_card(view, play):
        return CallHint(True, CallReason.LONG_SHOT)
    if game == CHEAT and _is_worth_the_lead(view, play):
        return CallHint(True, CallReason.FOR_THE_LEAD)
    if game == MATCHING and play.left == 1 and _can_afford_a_wrong_call(view):
        return CallHint(True, CallReason.ONE_CARD_LEFT)
    return CallHint(False, CallReason.MIGHT_BE_TRUE)


def _needs_every_other_card(view: View, play: Played) -> bool:
    return disproves(view, replace(play, count=play.count + 1))


def _is_worth_the_lead(view: View, play: Played) -> bool:
    """The lead is worth a call near the end, since a leader who holds one rank goes out."""
    is_near_the_end = _has_one_rank(view) or play.left <= NEARLY_OUT
    return rules_for(view.house_rules).has_rounds and not view.keeps_order and is_near_the_end


def _has_one_rank(view: View) -> bool:
    return len({card.rank for card in view.hand}) == 1


def _can_afford_a_wrong_call(view: View) -> bool:
    """Whether a wrong call is cheaper than making our own last play.

    A quick game often ends on the fewest cards, and a last play that is caught as a lie costs more
    cards than a wrong call does.
    """
    return QUICK in view.house_rules and len(view.hand) <= PAIR


def _cheat_play(view: View) -> PlayHint:
    """No simple rule does well if every turn has a choice of rank, so then we plan as bots do."""
    rules = rules_for(view.house_rules)
    if rules.in_sequence or rules.allows_passing:
        cards, claim = _by_rule_of_thumb(view)
    else:
        cards, claim = best_play(view, A_LIVELY_TABLE)
    return PlayHint(cards, claim, _reason_for(cards, claim, view))


def _reason_for(cards: Cards, claim: Claim, view: View) -> PlayReason:
    if not cards:
        return PlayReason.PASS
    if not false_cards(cards, claim):
        return PlayReason.SPARE_JOKER if of_rank(cards, Rank.JOKER) else PlayReason.ALL_TRUE
    if of_rank(cards, claim):
        return PlayReason.TRUE_PLUS_SPARE
    has_true_card = any(card.fits(each) for card in view.hand for each in view.claims)
    return PlayReason.KEEP_TRUE if has_true_card else PlayReason.FORCED_BLUFF


def _by_rule_of_thumb(view: View) -> tuple[Cards, Claim]:
    """Play the true cards and perhaps a safe lie, but keep one Joker as a sure last play."""
    claim, jokers = most_held(view), of_rank(view.hand, Rank.JOKER)
    true = len(of_rank(view.hand, claim))
    if goes_out_truly(view, claim):
        return view.hand, claim
    if not true and len(jokers) > 1:
        return jokers[:1], claim
    if not true and view.may_pass and (_has_one_rank(view) or view.pile > BIG_PILE) and not jokers:
        return (), claim
    view = replace(view, hand=without(view.hand, jokers))
    count = min(_safe_lie(view), true + _spare_cards(view, claim))
    return GAMES[CHEAT].pick(view, max(1, true, count), claim), claim


def _safe_lie(view: View) -> int:
    """The biggest lie that few hands could disprove, and that leaves a card for later."""
    return min(view.deck.copies // 2, len(view.hand) - 1)


def _spare_cards(view: View, claim: Claim) -> int:
    """How many false cards are worth shedding now."""
    if rules_for(view.house_rules).is_foreseeable:
        return len(view.hand) if _is_behind(view, claim) else 0
    others = Counter(card.rank for card in view.hand if card.rank != claim)
    return others.total() - max(others.values(), default=0)  # one rank is kept, to go out with


def _is_behind(view: View, claim: Claim) -> bool:
    """Whether more cards will fall due too late than our forced bluffs will use up.

    Too late is after the first turn on which safe lies would let us go out with a true play, or
    after the play limit. Shedding any faster would leave nothing to play until that turn.
    """
    wait = turns_until_due(view)
    true_by_turn = Counter(0 if card.fits(claim) else wait[card.rank] for card in view.hand)
    late, room_in_lies, forced_bluffs = len(view.hand), 0, 0
    for turn in range(ceil(view.turns_left / len(view.counts))):
        true = true_by_turn[turn]
        late -= true
        if true and late <= room_in_lies:
            break
        room_in_lies += max(0, _safe_lie(view) - true)
        forced_bluffs += not true
    return late > forced_bluffs


def _matching_play(view: View) -> PlayHint:
    cards, claim = GAMES[MATCHING].plainest_play(view)
    reason = PlayReason.NO_MATCH if false_cards(cards, claim) else PlayReason.TRUE_MATCH
    return PlayHint(cards, claim, reason)


_PLAYS = {CHEAT: _cheat_play, MATCHING: _matching_play}
