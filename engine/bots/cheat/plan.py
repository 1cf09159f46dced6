"""Planning to empty the hand: which turn to finish on, truthfully, and when to lie with the rest.

A hand here is its count of each rank, with ranks counted from 0. A way out is a series of plays
that empties it and ends with a true one. A hand's cost is 0 when it is empty, and rises as its best
way out gets less likely. The numbers were tuned in simulated games.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import prod

from engine.bots.cheat.card_tracking import COPIES, PILE, held_by_rank
from engine.bots.cheat.odds import Odds
from engine.bots.memory import Memory
from engine.cheat import CLOCKWISE
from engine.protocol import View

# The cost of a hand with no way out.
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

# Others' calls change which ranks fall due on our turns. This is how far they lower PATIENCE.
UPSET = 0.5


class Planner:
    def __init__(self, view: View, memory: Memory, odds: Odds) -> None:
        self.hand = held_by_rank(view.hand, view.ranks)
        self.passing = [odds.of_passing(rank) for rank in range(view.ranks)]
        self._view, self._traces = view, memory.traces
        self._clockwise = CLOCKWISE in view.house_rules
        self._race = min(count for seat, count in enumerate(view.counts) if seat != view.seat)
        self._retry = PER_RETRY * (1 - (memory.heat[1] / 1000) ** 2)
        upsets = 0 if self._clockwise else UPSET * memory.churn / 1000
        self._patience = PATIENCE * (1 - upsets) ** (len(view.counts) - 1)

    def ranks_due(self, first_play: int) -> list[int]:
        """The rank due at each of our turns from `first_play` on, if nobody takes the pile."""
        seats, ranks = len(self._view.counts), self._view.ranks
        return [(first_play + turn * seats) % ranks for turn in range(ranks)]

    def cost(self, hand: Sequence[int], first_play: int, blind: int = 0, tries: int = 0) -> float:
        """The cost of this hand and `blind` unknown cards, after being caught `tries` times."""
        view, cards = self._view, sum(hand) + blind
        if not cards:
            return 0.0
        seats = len(view.counts)
        due = self.ranks_due(first_play)[: len(range(first_play, view.max_plays, seats))]
        if view.max_plays - view.plays <= 2 * seats:  # only the count will matter
            return PER_CARD_AT_LIMIT * max(0, cards - sum(max(hand[rank], 0.5) for rank in due))
        ranks, luck = sum(map(bool, hand)) + blind / 2, self._retry**tries
        ready = luck * (hand[due[0]] + 1) if due and hand[due[0]] else 0
        chance = luck * PER_BLIND_CARD**blind * self._best_way_out(hand, due)
        return (UNPLANNED + PER_CARD * cards + PER_RANK * ranks - READY * ready) * (1 - chance)

    def cost_with_pile(self, usual_play: int, next_play: int) -> float:
        """The cost of our hand once we have taken the pile.

        Without `clockwise` we then play next, on an empty pile. Being caught there adds no cards
        and moves the rank on, so we can lie until the rank that we want is due.
        """
        hand, blind = self.hand, self._view.pile
        buried = [trace.upper().count(PILE) for trace in self._traces]
        if buried and sum(buried) <= blind:
            hand = [held + more for held, more in zip(hand, buried, strict=True)]
            blind -= sum(buried)
        if self._clockwise:
            return self.cost(hand, usual_play, blind)
        waits = range(self._view.ranks if buried and blind < COPIES else 1)
        return min(self.cost(hand, next_play + wait, blind, wait + 1) for wait in waits)

    def _best_way_out(self, hand: Sequence[int], due: Sequence[int]) -> float:
        """The chance that the best way out succeeds.

        Each turn is tried as the last. Cards that would fall due after it go into the safest lies.
        """
        best, chance, spare = 0.0, self._patience, sum(hand)
        paddings: list[float] = []  # a factor on the chance for each false card that could be added
        for turn, rank in enumerate(due[:spare]):
            true = hand[rank]
            spare -= max(1, true)
            if true and spare <= len(paddings):
                best = max(best, chance * prod(sorted(paddings, reverse=True)[: max(0, spare)]))
            passing = self.passing[rank]
            chance *= self._patience * (1 if true else passing[1])
            chance *= RACE if turn + 2 == self._race else 1
            if chance <= best:
                break
            paddings += _padding_factors(passing, true)
        return best


@lru_cache(maxsize=4096)
def _padding_factors(passing: tuple[float, ...], true: int) -> tuple[float, ...]:
    """What each false card added to a play multiplies its chance of passing by.

    No factor exceeds the one before, so taking the largest first adds the cards in order.
    """
    safe = [1.0] * (true + 1) + [*passing[true + 1 :]]
    steps = (safe[count + 1] / safe[count] for count in range(max(1, true), COPIES))
    return tuple(accumulate(steps, min))
