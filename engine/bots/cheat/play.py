"""Choosing what to put down."""

from collections.abc import Iterator
from math import exp
from random import Random

from engine.bots.cheat.card_tracking import held_by_rank, place_of
from engine.bots.cheat.odds import Odds
from engine.bots.cheat.plan import Planner
from engine.bots.memory import Memory
from engine.cards import Cards, Claim, Rank, false_cards, without
from engine.cheat import goes_out_truly, most_held, of_rank
from engine.protocol import View

QUALM = 0.1  # a small cost on every lie, so that the truth wins a tie
CLAIMS_WEIGHED = 3  # how many of the most-held ranks are tried, as well as the safest lie

Option = tuple[Cards, Claim]


def planned_play(view: View, memory: Memory, whim: float, rng: Random) -> Option:
    """Pick at random among the cheapest plays. A larger `whim` lets dearer plays be picked."""
    if goes_out_truly(view, most_held(view)):
        return view.hand, most_held(view)
    costs = _costs(view, memory)
    least = min(costs.values())
    return rng.choices(list(costs), [exp((least - cost) / whim) for cost in costs.values()])[0]


def best_play(view: View, memory: Memory) -> Option:
    if goes_out_truly(view, most_held(view)):
        return view.hand, most_held(view)
    costs = _costs(view, memory)
    return min(costs, key=costs.__getitem__)


def _costs(view: View, memory: Memory) -> dict[Option, float]:
    planner = Planner(view, memory, Odds(view, memory))
    if_caught = planner.cost_with_pile(planner.next_turn_after(view.claims[0]))

    def cost(cards: Cards, claim: Claim) -> float:
        left = held_by_rank(without(view.hand, cards), view.deck)
        if_uncalled = planner.cost(left, planner.next_turn_after(claim if cards else None))
        if not false_cards(cards, claim):
            return if_uncalled
        uncalled = planner.of_getting_by(len(cards), claim) if any(left) else 0.0
        return uncalled * if_uncalled + (1 - uncalled) * if_caught + QUALM

    # Keep only the best true play and the best lie of each size. There are many more possible
    # lies than true plays, so a draw from all of them would favour lying.
    best: dict[tuple[int, bool], tuple[float, Option]] = {}
    for cards, claim in _options(view, planner):
        kind = len(cards), false_cards(cards, claim) > 0
        weighed = cost(cards, claim), (cards, claim)
        best[kind] = min(weighed, best.get(kind, weighed), key=lambda each: each[0])
    return {option: cost for cost, option in best.values()}


def _options(view: View, planner: Planner) -> Iterator[Option]:
    """The turns worth weighing. A pass has no cards."""
    by_holding = sorted(view.claims, key=lambda claim: -planner.hand[int(claim) - 1])
    safest = max(view.claims, key=lambda claim: sum(planner.uncalled[int(claim) - 1]))
    for claim in dict.fromkeys([*by_holding[:CLAIMS_WEIGHED], safest]):
        least_needed = planner.least_needed(planner.next_turn_after(claim))
        for cards in _candidates(view, claim, least_needed):
            yield cards, claim
    if view.may_pass:
        yield (), safest


def _candidates(view: View, claim: Claim, least_needed: list[int]) -> Iterator[Cards]:
    """The sets of cards worth trying for a claim. No Joker is wasted on a lie."""
    true, jokers = of_rank(view.hand, claim), of_rank(view.hand, Rank.JOKER)
    held = held_by_rank(view.hand, view.deck)
    false = [card for card in view.hand if not card.fits(claim)]
    due_last = sorted(false, key=lambda card: least_needed.index(place_of(card)))
    held_least = sorted(due_last, key=lambda card: held[place_of(card)])
    for count in view.play_sizes[: len(view.hand)]:
        for honest in range(min(len(true), count), -1, -1):
            if count - honest <= len(due_last):
                yield (*true[:honest], *due_last[: count - honest])
                if held_least[: count - honest] != due_last[: count - honest]:
                    yield (*true[:honest], *held_least[: count - honest])
        if 0 < count - len(true) <= len(jokers):
            yield (*true, *jokers)[:count]
