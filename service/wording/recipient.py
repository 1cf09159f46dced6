"""Names, cards and the game's title, written as one recipient should see them."""

from collections.abc import Iterable
from itertools import groupby

from engine.cards import Cards, Claim, Suit
from engine.events import Played
from engine.protocol import View
from service.games import DEFAULT_GAME, VOICES
from service.games.base import Phrase
from service.games.nouns import claimed, listed
from service.model.drafts import Viewpoint
from service.model.names import Name, short_name

SHORT_HAND = 8  # up to this many cards, writing `K(x3)` saves too little to be worth it
SUIT_SYMBOLS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣"}


class Recipient:
    __slots__ = ("_short_names", "_viewpoint", "game", "house_rules", "plain", "seat", "voice")

    def __init__(self, viewpoint: Viewpoint, plain: bool, short_names: bool = False) -> None:
        self._viewpoint = viewpoint
        self.plain = plain
        self._short_names = short_names
        self.seat = viewpoint.seat
        self.game = viewpoint.game or DEFAULT_GAME
        self.house_rules = viewpoint.house_rules
        self.voice = VOICES[self.game]

    @property
    def view(self) -> View:
        assert self._viewpoint.view, "no game is running"
        return self._viewpoint.view

    @property
    def title(self) -> str:
        return self.voice.title(self.house_rules)

    @property
    def own_name(self) -> str:
        assert self.seat is not None, "the recipient has no seat"
        return self.spell_in_full(self._viewpoint.names[self.seat])

    def is_called(self, name: Name) -> bool:
        return self.seat is not None and self._viewpoint.names[self.seat] == name

    def spell(self, name: Name) -> str:
        if self._short_names:
            return short_name(name, self._viewpoint.names)
        return self.spell_in_full(name)

    def spell_in_full(self, name: Name) -> str:
        return name.plain if self.plain else name.shown

    def name(self, seat: int) -> str:
        return self.spell(self._viewpoint.names[seat])

    def name_or_you(self, seat: int, you: str = "you") -> str:
        return you if seat == self.seat else self.name(seat)

    def name_all(self, seats: Iterable[int]) -> str:
        return listed([self.name_or_you(seat) for seat in seats])

    def whose(self, play: Played) -> str:
        """Like "Sam's 2 Queens"."""
        owner = "your" if play.seat == self.seat else f"{self.name(play.seat)}'s"
        return f"{owner} {claimed(play.count, play.claim)}"

    def card_names(self, cards: Cards) -> list[str]:
        """As they are typed: `K` where suits do not matter, and otherwise `KH`."""
        return list(map(str, cards)) if self.voice.suits_matter else [c.rank.symbol for c in cards]

    def cards(self, cards: Cards) -> str:
        if self.plain or not self.voice.suits_matter:
            return " ".join(self.card_names(cards))
        return " ".join(card.rank.symbol + SUIT_SYMBOLS[card.suit] for card in cards)

    def cards_as(self, cards: Cards, claim: Claim) -> str:
        """Like "K 7 as 2 Kings"."""
        return f"{self.cards(cards)} as {claimed(len(cards), claim)}"

    def hand(self) -> Phrase:
        hand = self.view.hand
        if not hand:
            return "You have no cards left." if self.seat in self.view.playing else ""
        in_full = self.cards(hand)
        if self.voice.suits_matter or len(hand) <= SHORT_HAND:
            return f"Hand: {in_full}."
        runs = [list(run) for _, run in groupby(in_full.split())]
        short = [f"{run[0]}(x{len(run)})" if len(run) > 2 else " ".join(run) for run in runs]
        return (f"Hand: {in_full}.", f"Hand: {' '.join(short)}.")
