"""Advice for a person: a play or a call, and the reason for it, from that seat's view alone."""

from collections import Counter
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from engine.bots.reference import disproves
from engine.cards import Cards, Claim, false_cards
from engine.cheat import QUICK, turns_until_due
from engine.events import Played
from engine.games import CHEAT, GAMES, MATCHING
from engine.matching import PAIR, plainest_play
from engine.protocol import View

SAFE_LIE = 2  # cards in the play: a rival needs three of the rank to disprove it
NEARLY_OUT = 3  # cards left


class PlayReason(Enum):
    GO_OUT = auto()  # the whole hand, and it is true
    LAST_BLUFF = auto()  # the whole hand, since there is no other play, and it is a lie

    # Cheat
    ALL_TRUE = auto()  # every card of the claimed rank, and no other
    TRUE_PLUS_SPARE = auto()  # the only true card, then one that would fall due too late
    FORCED_BLUFF = auto()  # no true card is held, so the one or two that fall due last

    # Matching Bluff
    TRUE_MATCH = auto()
    NO_MATCH = auto()  # no two cards match, so a claim that fits only the first


class CallReason(Enum):
    PROVED = auto()  # our own hand disproves the claim
    LAST_PLAY = auto()  # the player has no cards left
    LONG_SHOT = auto()  # Cheat: the player is nearly out, and claims all of a rank that we lack
    ONE_CARD_LEFT = auto()  # quick Matching Bluff: the player had only three cards to choose from
    MIGHT_BE_TRUE = auto()  # our own hand does not disprove it, and the player has cards left


class PlayHint(NamedTuple):
    cards: Cards
    claim: Claim
    reason: PlayReason


class CallHint(NamedTuple):
    call: bool
    reason: CallReason


def hint_play(game: str, view: View) -> PlayHint:
    """A legal play for a seat with `view.can_play`."""
    hint = _PLAYS[game](view)
    if len(hint.cards) < len(view.hand):
        return hint
    is_lie = false_cards(hint.cards, hint.claim)
    return hint._replace(reason=PlayReason.LAST_BLUFF if is_lie else PlayReason.GO_OUT)


def hint_call(game: str, view: View) -> CallHint:
    """Whether a seat with `view.can_call` should call."""
    play = view.window
    assert play is not None
    if disproves(view.hand, play):
        return CallHint(True, CallReason.PROVED)
    if not play.left:
        return CallHint(True, CallReason.LAST_PLAY)
    # In Matching Bluff a player chooses the claim, so an unlikely one is no sign of a lie.
    if game == CHEAT and play.left <= NEARLY_OUT and _needs_every_other_card(view.hand, play):
        return CallHint(True, CallReason.LONG_SHOT)
    if game == MATCHING and play.left == 1 and _can_afford_a_wrong_call(view):
        return CallHint(True, CallReason.ONE_CARD_LEFT)
    return CallHint(False, CallReason.MIGHT_BE_TRUE)


def _needs_every_other_card(hand: Cards, play: Played) -> bool:
    return disproves(hand, replace(play, count=play.count + 1))


def _can_afford_a_wrong_call(view: View) -> bool:
    """A quick game often ends on the fewest cards, after most last plays were caught as lies.

    One wrong call costs fewer cards than that, and spares us a last play of our own.
    """
    return QUICK in view.house_rules and len(view.hand) <= PAIR


def _cheat_play(view: View) -> PlayHint:
    claim = view.due
    assert claim is not None
    true = sum(card.fits(claim) for card in view.hand)
    if true < SAFE_LIE < len(view.hand) and _has_spare(view, claim):
        count, reason = SAFE_LIE, PlayReason.TRUE_PLUS_SPARE
    else:
        count, reason = max(1, true), PlayReason.ALL_TRUE
    cards = GAMES[CHEAT].pick(view, count, claim)
    return PlayHint(cards, claim, reason if true else PlayReason.FORCED_BLUFF)


def _has_spare(view: View, claim: Claim) -> bool:
    """Whether more cards will fall due too late than our forced bluffs will use up.

    Too late is after the first turn on which safe lies would let us go out with a true play, or
    after the play limit. Shedding any faster would leave nothing to play until that turn.
    """
    wait = turns_until_due(view)
    true_by_turn = Counter(0 if card.fits(claim) else wait[card.rank] for card in view.hand)
    turns_left = len(range(view.plays, view.max_plays, len(view.counts)))
    late, room_in_lies, forced_bluffs = len(view.hand), 0, 0
    for turn in range(turns_left):
        true = true_by_turn[turn]
        late -= true
        if true and late <= room_in_lies:
            break
        room_in_lies += max(0, SAFE_LIE - true)
        forced_bluffs += not true
    return late > forced_bluffs


def _matching_play(view: View) -> PlayHint:
    cards, claim = plainest_play(view.hand)
    reason = PlayReason.NO_MATCH if false_cards(cards, claim) else PlayReason.TRUE_MATCH
    return PlayHint(cards, claim, reason)


_PLAYS = {CHEAT: _cheat_play, MATCHING: _matching_play}
