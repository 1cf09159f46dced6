"""Simple opponents with no memory, which give bots something fixed to be measured against."""

from collections import Counter
from random import Random

from engine.cards import Cards, Claim, shuffled
from engine.cheat import most_held
from engine.events import Played
from engine.games import GAMES, MATCHING
from engine.matching import PAIR
from engine.protocol import View

RANDOM_CALLS = 0.2
CASUAL_HUNCHES = 0.1


def disproves(view: View, play: Played) -> bool:
    """Whether the hand leaves too few cards in the deck for the claim to be true."""
    held = sum(card.fits(play.claim) for card in view.hand)
    return play.count + held > view.deck.fitting(play.claim)


def random_cheat(view: View, rng: Random) -> tuple[Cards, Claim]:
    count = rng.randint(0 if view.may_pass else 1, min(view.play_sizes[-1], len(view.hand)))
    return tuple(rng.sample(view.hand, count)), view.only_claim or rng.choice(view.claims)


def honest_cheat(view: View, rng: Random) -> tuple[Cards, Claim]:
    claim = most_held(view)
    true = tuple(card for card in view.hand if card.fits(claim))
    if true or view.may_pass:
        return true[: view.play_sizes[-1]], claim
    held = Counter(card.rank for card in view.hand)
    return (min(shuffled(view.hand, rng), key=lambda card: held[card.rank]),), claim


def random_matching(view: View, rng: Random) -> tuple[Cards, Claim]:
    pair = tuple(rng.sample(view.hand, PAIR))
    return pair, pair[0].rank if rng.random() < 0.5 else pair[0].suit


def honest_matching(view: View, rng: Random) -> tuple[Cards, Claim]:
    return GAMES[MATCHING].plainest_play(view)


def random_call(view: View, play: Played, rng: Random) -> bool:
    return rng.random() < RANDOM_CALLS


def honest_call(view: View, play: Played, rng: Random) -> bool:
    return not play.left or disproves(view, play)


def casual_call(view: View, play: Played, rng: Random) -> bool:
    return honest_call(view, play, rng) or rng.random() < CASUAL_HUNCHES
