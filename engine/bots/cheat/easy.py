"""How a beginner plays: by the cards in front of them, a few turns ahead at most."""

from random import Random

from engine.bots.reference import disproves
from engine.cards import Cards, Claim, Rank, shuffled, without
from engine.cheat import goes_out_truly, most_held, of_rank, turns_until_due
from engine.events import Played
from engine.protocol import View

PADS = 0.25  # the chance of adding a false card to a play
PASSES = 0.6  # the chance of passing, if it may, when it holds nothing true
LARGEST_LIE = 3
NOTICES_PROOF = 0.6  # the chance of calling a claim that its own hand disproves
HUNCHES = 0.2  # the chance of a call with no proof, divided among the seats that may call
LOOKS_AHEAD_AT = 4  # cards in hand
TURNS_AHEAD = 3


def play_by_feel(view: View, rng: Random) -> tuple[Cards, Claim]:
    claim = most_held(view)
    jokers = of_rank(view.hand, Rank.JOKER)
    if jokers and goes_out_truly(view, claim):
        return view.hand, claim
    true = of_rank(view.hand, claim) or jokers[:1]
    if not true and view.may_pass and (len(view.hand) == 1 or rng.random() < PASSES):
        return (), claim
    others = list(shuffled(without(view.hand, true + jokers), rng))
    if len(view.hand) <= LOOKS_AHEAD_AT:
        wait = turns_until_due(view)
        others.sort(key=lambda card: wait[card.rank] <= TURNS_AHEAD)
    count = max(1, len(true))
    if count < min(LARGEST_LIE, len(view.hand) - 1) and rng.random() < PADS:
        count += 1
    return (*true, *others)[:count], claim


def calls_by_feel(view: View, play: Played, rng: Random) -> bool:
    hunch = HUNCHES / (len(view.counts) - 1)
    return rng.random() < (NOTICES_PROOF if disproves(view, play) else hunch)
