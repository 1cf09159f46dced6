"""Choosing what to put down."""

from collections.abc import Iterator
from math import exp
from random import Random

from engine.bots.cheat.card_tracking import COPIES, held_by_rank
from engine.bots.cheat.odds import Odds
from engine.bots.cheat.plan import Planner
from engine.bots.memory import Memory
from engine.cards import Cards, Rank, false_cards, without
from engine.protocol import View

QUALM = 0.1  # a small cost on every lie, so that the truth wins a tie


def planned_cards(view: View, memory: Memory, due: Rank, whim: float, rng: Random) -> Cards:
    """Pick at random among the cheapest plays. A larger `whim` lets dearer plays be picked."""
    if not false_cards(view.hand, due):
        return view.hand
    planner = Planner(view, memory, Odds(view, memory))
    next_turn = view.plays + len(view.counts)
    if_caught = planner.cost_with_pile(next_turn, view.plays + 1)

    def cost(cards: Cards) -> float:
        left = without(view.hand, cards)
        if_passed = planner.cost(held_by_rank(left, view.ranks), next_turn)
        if not false_cards(cards, due):
            return if_passed
        passes = planner.passing[due - 1][len(cards)] if left else 0.0
        return passes * if_passed + (1 - passes) * if_caught + QUALM

    # Keep only the best true play and the best lie of each size. There are many more possible
    # lies than true plays, so a draw from all of them would favour lying.
    best: dict[tuple[int, bool], tuple[float, Cards]] = {}
    for cards in _candidates(view.hand, due, planner.ranks_due(next_turn)):
        kind, option = (len(cards), false_cards(cards, due) > 0), (cost(cards), cards)
        best[kind] = min(option, best.get(kind, option), key=lambda option: option[0])
    least = min(cost for cost, _ in best.values())
    weights = [exp((least - cost) / whim) for cost, _ in best.values()]
    return rng.choices([cards for _, cards in best.values()], weights)[0]


def _candidates(hand: Cards, due: Rank, coming: list[int]) -> Iterator[Cards]:
    """The plays worth weighing. False cards are of the ranks due last, or held least."""
    true = tuple(card for card in hand if card.rank == due)
    held = held_by_rank(hand, len(coming))
    due_last = sorted(without(hand, true), key=lambda card: -coming.index(card.rank - 1))
    held_least = sorted(due_last, key=lambda card: held[card.rank - 1])
    for count in range(1, min(COPIES, len(hand)) + 1):
        for honest in range(min(len(true), count), -1, -1):
            if count - honest <= len(due_last):
                yield (*true[:honest], *due_last[: count - honest])
                if held_least[: count - honest] != due_last[: count - honest]:
                    yield (*true[:honest], *held_least[: count - honest])
