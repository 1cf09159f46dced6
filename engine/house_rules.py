"""Cheat's house rules. Each names some changes to `Rules`, and the game reads only `Rules`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from engine.cards import RANKS, Claim, Deck, Ranks, Suit

QUICK, PARTY, CLOCKWISE, REVEAL = "quick", "party", "clockwise", "reveal"
UPDOWN, HIGHER, ONERANK = "updown", "higher", "onerank"
PASSING, JOKERS, TWODECKS = "passing", "jokers", "twodecks"

# By the number of seats: the ranks in the deck, and the cards that each seat is dealt from it.
# The ranks and the seats share no factor, or some ranks would never fall due on a seat's turn.
PARTY_DECKS = {2: (7, 7), 3: (8, 8), 4: (9, 7), 5: (9, 6), 6: (11, 5), 7: (11, 5), 8: (11, 5)}


def _next_in_sequence(last: Claim, ranks: Ranks) -> Ranks:
    return (ranks[(ranks.index(last) + 1) % len(ranks)],)


def _the_same(last: Claim, ranks: Ranks) -> Ranks:
    return (ranks[ranks.index(last)],)


def _neighbours(last: Claim, ranks: Ranks) -> Ranks:
    below = ranks[ranks.index(last) - 1]
    return below, *_the_same(last, ranks), *_next_in_sequence(last, ranks)


def _equal_or_higher(last: Claim, ranks: Ranks) -> Ranks:
    return ranks[ranks.index(last) :]


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the plain game."""

    following: Callable[[Claim, Ranks], Ranks] = _next_in_sequence  # what may be claimed next
    allows_passing: bool = False
    has_rounds: bool = False  # a round ends when all pass, or with a call, whose winner leads
    keeps_order: bool = False  # a call does not change whose turn it is
    shows_last_play: bool = False
    decks: int = 1
    jokers: int = 0  # in each deck
    has_few_ranks: bool = False
    leaves_cards_out: bool = False
    turns_per_seat: int | None = None  # the play limit, for each seat

    @property
    def in_sequence(self) -> bool:
        """Whether the rank moves on with every play. If not, any rank may start a pile."""
        return self.following is _next_in_sequence

    @property
    def is_foreseeable(self) -> bool:
        """Whether a seat knows the ranks of its coming turns, as long as nobody calls."""
        return self.in_sequence and not self.allows_passing

    @property
    def play_sizes(self) -> range:
        return range(1, len(Suit) * self.decks + 1)


_BRISK = {"keeps_order": True, "shows_last_play": True}
HOUSE_RULES: dict[str, dict[str, Any]] = {
    QUICK: {**_BRISK, "has_few_ranks": True, "turns_per_seat": 4},
    PARTY: {**_BRISK, "leaves_cards_out": True, "turns_per_seat": 11},
    CLOCKWISE: {"keeps_order": True},
    REVEAL: {"shows_last_play": True},
    UPDOWN: {"following": _neighbours},
    HIGHER: {"following": _equal_or_higher},
    ONERANK: {"following": _the_same, "allows_passing": True, "has_rounds": True},
    PASSING: {"allows_passing": True},
    JOKERS: {"jokers": 2},
    TWODECKS: {"decks": 2},
}
# A game can have only one rule from each of these.
RIVALS = ((QUICK, PARTY), (UPDOWN, HIGHER, ONERANK))


@lru_cache(maxsize=1024)
def rules_for(house_rules: tuple[str, ...]) -> Rules:
    rules = Rules()
    for name in house_rules:
        rules = replace(rules, **HOUSE_RULES[name])
    return rules


@lru_cache(maxsize=1024)
def deck_for(house_rules: tuple[str, ...], seats: int) -> Deck:
    rules = rules_for(house_rules)
    deck = Deck(RANKS, rules.decks, rules.jokers * rules.decks)
    if rules.leaves_cards_out:
        ranks, each = PARTY_DECKS[seats]
        deck = replace(deck, ranks=RANKS[:ranks])
        return replace(deck, unseen=deck.size - each * rules.decks * seats)
    return replace(deck, ranks=RANKS[: seats + 1]) if rules.has_few_ranks else deck


def rivals_among(
    house_rules: tuple[str, ...], all_rivals: tuple[tuple[str, ...], ...] = RIVALS
) -> tuple[str, ...]:
    """Some of these rules that cannot be played together. Empty if all can."""
    chosen = (tuple(rule for rule in rivals if rule in house_rules) for rivals in all_rivals)
    return next((each for each in chosen if len(each) > 1), ())
