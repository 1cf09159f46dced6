"""Planning where a seat cannot foresee its ranks, since players choose them or may pass."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from engine.cards import Claim, Ranks
from engine.house_rules import Rules

TURNS_AHEAD = 4  # beyond this many, the chances hardly change from one turn to the next
CALLS = 0.15  # the chance that a play is called, which frees the choice of rank
PASSES = 0.35  # the chance that a rival passes, where they may

# These estimate how many turns it takes to shed a hand. A rank is "open" if it may be claimed.
TURNS_PER_RANK = 0.2
TURNS_PER_CLOSED_RANK = 0.4  # added for a rank that is seldom open
TURNS_PER_CARD = 0.3
HEAD_START = 0.5  # the share of a rank's turns that is saved if it can be claimed next
NEXT_TURN = 0.3  # how much our next turn counts, against later ones, in how open a rank is

PER_TURN = 0.83  # the chance of going out is multiplied by this for each turn that it takes
WAITS = 6  # how many times a plan may pass while it waits for its last rank

Claims = tuple[Claim, ...]
Outlook = tuple[tuple[float, ...], ...]  # by turn and then by rank, the chance that it is open


@lru_cache(maxsize=4096)
def outlook(rules: Rules, ranks: Ranks, claims: Claims, rivals: int, seats: int) -> Outlook:
    """Our coming turns, if the next player may make `claims` and `rivals` play before us."""
    chances: dict[Claims, float] = {claims: 1.0}
    by_turn = []
    for turns_before in (rivals, *[seats] * (TURNS_AHEAD - 1)):
        for _ in range(turns_before):
            chances = _after_a_turn(chances, rules, ranks)
        by_turn.append(
            tuple(sum(chances[each] for each in chances if rank in each) for rank in ranks)
        )
    return tuple(by_turn)


def way_out_by_luck(hand: Sequence[int], openings: Outlook, allows_passing: bool) -> float:
    """The chance of going out, by keeping one rank for last and waiting until it is open."""
    soon = (
        NEXT_TURN * first + (1 - NEXT_TURN) * later
        for first, later in zip(openings[0], openings[-1], strict=True)
    )
    turns = {
        rank: TURNS_PER_RANK + TURNS_PER_CLOSED_RANK * (1 - opening) + TURNS_PER_CARD * held
        for rank, (held, opening) in enumerate(zip(hand, soon, strict=False))
        if held
    }
    to_shed_all = sum(turns.values())
    if len(turns) > 1:
        to_shed_all -= HEAD_START * max(openings[0][rank] * turns[rank] for rank in turns)
    if sum(hand[len(openings[0]) :]) or not turns:  # a Joker is a sure last play
        return PER_TURN ** (to_shed_all + 1)
    best = 0.0
    for last in turns:
        before = max(0, to_shed_all - turns[last])
        # While we wait for its rank, each turn costs us one of its cards, or a pass.
        waits = WAITS if allows_passing else hand[last]
        chance, waiting = 0.0, PER_TURN ** (before + 1)
        for turn in range(ceil(before), ceil(before) + waits):
            opening = openings[min(turn, len(openings) - 1)][last]
            chance += waiting * opening
            waiting *= PER_TURN * (1 - opening)
        best = max(best, chance)
    return best


def _after_a_turn(chances: dict[Claims, float], rules: Rules, ranks: Ranks) -> dict[Claims, float]:
    """The chances one turn later, if a rival is as likely to make one claim as another."""
    passes, calls = PASSES * rules.allows_passing, 0 if rules.in_sequence else CALLS
    after: dict[Claims, float] = defaultdict(float)
    for claims, chance in chances.items():
        after[claims] += chance * passes
        after[ranks] += chance * (1 - passes) * calls
        for claim in claims:
            share = (1 - passes) * (1 - calls) / len(claims)
            after[rules.following(claim, ranks)] += chance * share
    return after
