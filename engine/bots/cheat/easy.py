"""How a beginner plays: by the cards in front of them, one turn ahead at most."""

from random import Random

from engine.bots.reference import disproves
from engine.cards import Cards, Rank, shuffled, without
from engine.events import Played
from engine.protocol import View

PADS = 0.25  # the chance of adding a false card to a play
LARGEST_LIE = 3
NOTICES_PROOF = 0.6  # the chance of calling a claim that its own hand disproves
HUNCHES = 0.2  # the chance of a call with no proof, divided among the seats that may call
LOOKS_AHEAD_AT = 4  # cards in hand


def cards_by_feel(view: View, due: Rank, rng: Random) -> Cards:
    true = tuple(card for card in view.hand if card.rank == due)
    others = list(shuffled(without(view.hand, true), rng))
    if len(view.hand) <= LOOKS_AHEAD_AT:
        coming = [(view.plays + turn * len(view.counts)) % view.ranks for turn in (1, 2, 3)]
        others.sort(key=lambda card: card.rank - 1 in coming)
    count = max(1, len(true))
    if count < min(LARGEST_LIE, len(view.hand) - 1) and rng.random() < PADS:
        count += 1
    return (*true, *others)[:count]


def calls_by_feel(view: View, play: Played, rng: Random) -> bool:
    hunch = HUNCHES / (len(view.counts) - 1)
    return rng.random() < (NOTICES_PROOF if disproves(view.hand, play) else hunch)
