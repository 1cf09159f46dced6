"""Cards, and what a player can claim about them."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from random import Random
from typing import NamedTuple


class Rank(IntEnum):
    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    JOKER = 14  # true as any rank, and never claimed itself

    @property
    def symbol(self) -> str:
        return _RANK_SYMBOLS[self - 1]


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def symbol(self) -> str:
        return self.value


Claim = Rank | Suit
Ranks = tuple[Rank, ...]

RANKS: Ranks = tuple(rank for rank in Rank if rank is not Rank.JOKER)
_RANK_SYMBOLS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "Joker")


class Card(NamedTuple):
    rank: Rank
    suit: Suit  # a Joker has one only to tell it from the others
    deck: int = 1

    @property
    def is_joker(self) -> bool:
        return self.rank is Rank.JOKER

    def fits(self, claim: Claim) -> bool:
        return claim in (self.rank, self.suit) or self.is_joker

    def __str__(self) -> str:
        return f"{self.rank.symbol}{self.suit}{self.deck if self.deck > 1 else ''}"


Cards = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Deck:
    """What a game is played with. Everyone knows this much."""

    ranks: Ranks = RANKS
    decks: int = 1
    jokers: int = 0
    unseen: int = 0  # cards that are left out at the deal

    @property
    def cards(self) -> Cards:
        decks = range(1, self.decks + 1)
        plain = [Card(rank, suit, deck) for deck in decks for rank in self.ranks for suit in Suit]
        jokers = [Card(Rank.JOKER, suit, deck) for deck in decks for suit in Suit]
        return (*plain, *jokers[: self.jokers])

    @property
    def copies(self) -> int:
        """How many cards there are of each rank."""
        return len(Suit) * self.decks

    @property
    def size(self) -> int:
        return len(self.ranks) * self.copies + self.jokers

    def fitting(self, claim: Claim) -> int:
        """How many of its cards are true as this claim."""
        plain = self.copies if isinstance(claim, Rank) else len(self.ranks) * self.decks
        return plain + self.jokers


DECK = Deck().cards


def shuffled(cards: Iterable[Card], rng: Random) -> Cards:
    deck = list(cards)
    rng.shuffle(deck)
    return tuple(deck)


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards))


def without(hand: Cards, cards: Cards) -> Cards:
    return tuple(card for card in hand if card not in cards)


def holds(hand: Cards, cards: Cards) -> bool:
    """Whether these are distinct cards of the hand."""
    return len(set(cards) & set(hand)) == len(cards)


def false_cards(cards: Cards, claim: Claim) -> int:
    return sum(not card.fits(claim) for card in cards)
