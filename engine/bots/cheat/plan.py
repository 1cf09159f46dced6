"""Planning to empty the hand: which turn to finish on, truthfully, and when to lie with the rest.

A hand here is its count of each rank, with ranks counted from 0 and any Jokers last. A way out is a
series of plays that empties it and ends with a true one. A hand's cost is 0 when it is empty, and
rises as its best way out gets less likely. The numbers were tuned in simulated games.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import prod
from typing import NamedTuple

from engine.bots.cheat.card_tracking import PILE, held_by_rank
from engine.bots.cheat.luck import Claims, Outlook, outlook, way_out_by_luck
from engine.bots.cheat.odds import Odds
from engine.bots.memory import Memory
from engine.cards import Claim
from engine.house_rules import rules_for
from engine.protocol import View

# The parts of the cost of a hand with no way out.
UNPLANNED = 60.0
PER_CARD = 0.5
PER_RANK = 0.6
READY = 0.25  # taken off for each true card at the next turn
PER_CARD_AT_LIMIT = 3.0  # the only cost near the play limit, where the fewest cards wins

# The chance of a way out is multiplied by these:
PATIENCE = 0.89  # for each turn that it takes
RACE = 0.85  # if a rival's last play comes first
PER_RETRY = 0.99  # for each time that we must be caught to bring the right rank round
PER_BLIND_CARD = 0.82  # for each unknown card picked up
FEW_BLIND_CARDS = 4  # a plan can still be made with fewer unknown cards than this

# Others' calls change which ranks fall due on our turns. This is how far they lower PATIENCE.
UPSET = 0.5

# Where ranks cannot be foreseen, a call on a small pile is a cheap try for the lead.
CHEAP_CALLS = 0.6  # the share of lies that are called for that reason, on an empty pile
PER_PILE_CARD = 0.8  # that share is multiplied by this for each card in the pile


class NextTurn(NamedTuple):
    """How the game will stand for the next player, and how many rivals then play before us."""

    plays: int
    claims: Claims
    rivals: int


class Planner:
    def __init__(self, view: View, memory: Memory, odds: Odds) -> None:
        self.hand, self._ranks = held_by_rank(view.hand, view.deck), len(view.deck.ranks)
        self.uncalled = [odds.of_going_uncalled(rank) for rank in range(self._ranks)]
        self._view, self._traces, self._rules = view, memory.traces, rules_for(view.house_rules)
        self._race = min(count for seat, count in enumerate(view.counts) if seat != view.seat)
        self._retry = PER_RETRY * (1 - (memory.heat[1] / 1000) ** 2)
        upsets = 0 if view.keeps_order else UPSET * memory.churn / 1000
        self._patience = PATIENCE * (1 - upsets) ** (len(view.counts) - 1)

    def next_turn_after(self, claim: Claim | None) -> NextTurn:
        """How the game will stand if we now make this claim. None is a pass."""
        view, rivals = self._view, len(self._view.counts) - 1
        if claim is None:
            return NextTurn(view.plays, view.claims, rivals)
        return NextTurn(view.plays + 1, self._rules.following(claim, view.deck.ranks), rivals)

    def of_getting_by(self, count: int, claim: Claim) -> float:
        """The chance that a lie of so many cards goes uncalled now."""
        chance = self.uncalled[int(claim) - 1][count]
        if self._rules.is_foreseeable:
            return chance
        return chance * (1 - CHEAP_CALLS * PER_PILE_CARD**self._view.pile)

    def least_needed(self, turn: NextTurn) -> list[int]:
        """Every rank, starting with the one that we can best do without."""
        if self._rules.is_foreseeable:
            return self._ranks_due(turn)[::-1]
        openings = [sum(chances) for chances in zip(*self._outlook(turn), strict=True)]
        return sorted(range(self._ranks), key=openings.__getitem__)

    def cost(self, hand: Sequence[int], turn: NextTurn, blind: int = 0, tries: int = 0) -> float:
        """The cost of this hand and `blind` unknown cards, after being caught `tries` times."""
        view, cards = self._view, sum(hand) + blind
        if not cards:
            return 0.0
        due = self._ranks_due(turn)[: self._turns_left(turn)] if self._rules.is_foreseeable else []
        if view.turns_left <= 2 * len(view.counts):  # only the count will matter
            return PER_CARD_AT_LIMIT * max(0, cards - sum(max(hand[rank], 0.5) for rank in due))
        if self._rules.is_foreseeable:
            way_out = self._best_way_out(hand, due)
        else:
            way_out = way_out_by_luck(hand, self._outlook(turn), self._rules.allows_passing)
        ranks, luck = sum(map(bool, hand)) + blind / 2, self._retry**tries
        ready = luck * (hand[due[0]] + 1) if due and hand[due[0]] else 0
        chance = luck * PER_BLIND_CARD**blind * way_out
        return (UNPLANNED + PER_CARD * cards + PER_RANK * ranks - READY * ready) * (1 - chance)

    def cost_with_pile(self, turn: NextTurn) -> float:
        """The cost of our hand once we have taken the pile, in place of waiting for this turn.

        Usually we then play next, on an empty pile. Being caught there adds no cards and moves a
        sequence on, so we can lie until the rank that we want is due.
        """
        hand, blind = self.hand, self._view.pile
        buried = [trace.upper().count(PILE) for trace in self._traces]
        if buried and sum(buried) <= blind:
            hand = [held + more for held, more in zip(hand, buried, strict=True)]
            blind -= sum(buried)
        if not self._rules.in_sequence:
            turn = turn._replace(claims=self._view.deck.ranks)
        if self._view.keeps_order or self._rules.has_rounds:
            return self.cost(hand, turn, blind)
        can_plan = self._rules.is_foreseeable and buried and blind < FEW_BLIND_CARDS
        return min(
            self.cost(hand, NextTurn(turn.plays + wait, turn.claims, 0), blind, wait + 1)
            for wait in range(self._ranks if can_plan else 1)
        )

    def _turns_left(self, turn: NextTurn) -> int:
        return len(range(turn.plays + turn.rivals, self._view.max_plays, len(self._view.counts)))

    def _ranks_due(self, turn: NextTurn) -> list[int]:
        """The rank that falls due at each of our coming turns, if nobody takes the pile."""
        first, seats = turn.plays + turn.rivals, len(self._view.counts)
        return [(first + later * seats) % self._ranks for later in range(self._ranks)]

    def _outlook(self, turn: NextTurn) -> Outlook:
        view = self._view
        return outlook(self._rules, view.deck.ranks, turn.claims, turn.rivals, len(view.counts))

    def _best_way_out(self, hand: Sequence[int], due: Sequence[int]) -> float:
        """The chance that the best way out succeeds.

        Each turn is tried as the last. Cards that would fall due after it go into the safest lies.
        """
        best, chance, spare = 0.0, self._patience, sum(hand[: self._ranks])
        jokers = sum(hand) - spare
        paddings: list[float] = []  # a factor on the chance for each false card that could be added
        for turn, rank in enumerate(due[: spare + jokers]):
            true = hand[rank]
            spare -= true
            if (true or jokers) and spare <= len(paddings):
                best = max(best, chance * prod(sorted(paddings, reverse=True)[: max(0, spare)]))
            spare -= not true
            uncalled = self.uncalled[rank]
            chance *= self._patience * (1 if true else uncalled[1])
            chance *= RACE if turn + 2 == self._race else 1
            if chance <= best:
                break
            paddings += _padding_factors(uncalled, true)
        return best


@lru_cache(maxsize=4096)
def _padding_factors(uncalled: tuple[float, ...], true: int) -> tuple[float, ...]:
    """What each false card added to a play multiplies its chance of going uncalled by.

    No factor exceeds the one before, so taking the largest first adds the cards in order.
    """
    safe = [1.0] * (true + 1) + [*uncalled[true + 1 :]]
    steps = (safe[count + 1] / safe[count] for count in range(max(1, true), len(uncalled) - 1))
    return tuple(accumulate(steps, min))
