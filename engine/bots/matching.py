"""Bots for Matching Bluff. They aim to make their last play true, and call others' last plays."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from engine.bots.levels import Level
from engine.bots.memory import Memory
from engine.bots.reference import disproves
from engine.cards import DECK, RANKS, Card, Cards, Claim, Suit, shuffled, without
from engine.events import Dealt, Event, Played, PutDown, Reshuffled, TurnedOver
from engine.matching import HAND_SIZE, PAIR, true_claim
from engine.protocol import View

CARELESS_PLAYS = {Level.EASY: 0.4, Level.NORMAL: 0.2}
# The chance of a call with no proof. It is divided among the seats that may call.
HUNCHES = {Level.EASY: 0.2, Level.NORMAL: 0.1, Level.HARD: 0.02}
LIES_BY_RANK = 0.2  # lies name a rank about as often as true plays do, so that it is no tell
CARDS_CONSIDERED = 8
# A pair's score is the chance of a true last play. The costs and the whim are on that scale.
LIE_COST, LIE_COST_IF_UNRULY = 0.02, 0.5
WHIM = 0.01  # random noise on the score


class MatchingBot:
    def remember(self, memory: Memory, view: View, events: Sequence[Event]) -> Memory:
        left_uncalled = memory.last_play_open and not any(isinstance(e, TurnedOver) for e in events)
        gone, last_play_open, unruly = memory.gone, False, memory.unruly or left_uncalled
        for event in events:
            match event:
                case Dealt() | Reshuffled():
                    gone = ""
                case PutDown():
                    gone += _suits(event.cards)
                case Played() if event.seat != view.seat:
                    last_play_open = not event.left
                    gone += event.claim * PAIR if isinstance(event.claim, Suit) else "?" * PAIR
                case TurnedOver(play):
                    unruly = unruly or (play.left > 0 and event.caller != view.seat)
                    gone = gone[:-PAIR] if event.lie else gone
        return replace(
            memory, gone=gone[-len(DECK) :], last_play_open=last_play_open, unruly=unruly
        )

    def play(self, level: Level, view: View, memory: Memory, rng: Random) -> tuple[Cards, Claim]:
        pairs = list(combinations(shuffled(view.hand, rng)[:CARDS_CONSIDERED], PAIR))
        if level is Level.HARD:
            pair = max(pairs, key=lambda pair: _score(pair, view, memory) + rng.gauss(0, WHIM))
        elif len(view.hand) <= HAND_SIZE and rng.random() < CARELESS_PLAYS[level]:
            pair = pairs[0]
        else:
            pair = max(pairs, key=lambda pair: true_claim(*pair) is not None)
        lie = pair[0].rank if rng.random() < LIES_BY_RANK else pair[0].suit
        return pair, true_claim(*pair) or lie

    def calls(self, level: Level, view: View, play: Played, memory: Memory, rng: Random) -> bool:
        if disproves(view, play):
            return True
        if not play.left:
            return level is not Level.HARD or not _leaves_call_to_others(view, memory)
        # A bot that is behind takes no more penalties, or hands would grow faster than they shrink.
        hunch = HUNCHES[level] / (len(view.playing) - 1)
        return len(view.hand) < HAND_SIZE and rng.random() < hunch


def _leaves_call_to_others(view: View, memory: Memory) -> bool:
    """A wrong call only hurts a seat that could go out this round, so it lets another call."""
    someone_risks_nothing = any(view.counts[seat] >= PAIR for seat in view.playing)
    return len(view.hand) < PAIR and someone_risks_nothing and not memory.unruly


def _score(pair: Cards, view: View, memory: Memory) -> float:
    """The best chance that a kept card matches our last draw, less a cost if the pair is a lie."""
    kept = without(view.hand, pair)
    placed = _suits(view.hand) + memory.gone
    unseen = {suit: max(0, len(RANKS) - placed.count(suit)) for suit in Suit}

    def chance_of_match(card: Card) -> float:
        of_rank = len(Suit) - sum(other.rank == card.rank for other in view.hand)
        return unseen[card.suit] / max(1, sum(unseen.values())) + of_rank / len(DECK)

    lie_cost = LIE_COST_IF_UNRULY if memory.unruly else LIE_COST
    return max(map(chance_of_match, kept), default=0) - (0 if true_claim(*pair) else lie_cost)


def _suits(cards: Cards) -> str:
    return "".join(card.suit for card in cards)
