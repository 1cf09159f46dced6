"""Messages, names, cards and the game's title, written as one recipient should see them."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec import Struct

from engine.cards import Cards, Claim, Suit
from engine.events import Played
from engine.protocol import View
from service.games import DEFAULT_GAME, voice_of
from service.games.nouns import claimed, duration, listed, plural
from service.languages import Message, Phrase, language_for
from service.model.commands import Word
from service.model.languages import ENGLISH_CODE
from service.model.names import Name, short_name

SHORT_HAND = 8  # up to this many cards, writing `K(x3)` saves too little to be worth it
SUIT_SYMBOLS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣"}
_ISOLATED = "\N{FIRST STRONG ISOLATE}{}\N{POP DIRECTIONAL ISOLATE}"


class Viewpoint(Struct, frozen=True):
    """All that one player may know, at one moment. The default is a phone with no seat.

    Wording happens after every decision is made, when seats and hands may have changed again.
    So each planned text keeps the viewpoint that its recipient had when it was planned.
    """

    seat: int | None = None
    names: Sequence[Name] = ()
    game: str | None = None
    house_rules: tuple[str, ...] = ()
    view: View | None = None
    language: str = ENGLISH_CODE
    is_nameless: bool = False  # they gave no name, and have no company who would need one


class Recipient:
    def __init__(
        self,
        viewpoint: Viewpoint,
        plain: bool,
        short_names: bool = False,
        *,
        bot: str | None = None,  # our @name, for a text in a group chat
        on_page: bool = False,
    ) -> None:
        self._viewpoint = viewpoint
        self.plain = plain
        self._short_names = short_names
        self.on_page = on_page
        self.has_buttons = bot is not None or on_page  # so we do not tell them what to type
        self.seat, self.is_nameless = viewpoint.seat, viewpoint.is_nameless
        self.game = viewpoint.game or DEFAULT_GAME
        self.house_rules = viewpoint.house_rules
        self.language = self.language_of_texts = language_for(viewpoint.language, plain, bot)
        if on_page:  # commands are typed with a slash on the page, as in a group chat
            self.language = language_for(viewpoint.language, plain, bot="")
        self.say, self.text = self.language.say, self.language.text
        self.voice = voice_of(self.game, self.language)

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

    @property
    def due(self) -> str:
        """What may be claimed, if that needs saying. Beside a clock, "5s" would read as a time."""
        return self.voice.claims(self.view)

    @property
    def due_briefly(self) -> str:
        """Like `due`, but with "5s" for "Fives"."""
        return self.plural(claim) if (claim := self.view.only_claim) else self.due

    def say_if_typing(self, message: Message, /, **values: object) -> Phrase:
        """Say what to text next, unless the recipient has buttons that show it."""
        return "" if self.has_buttons else self.say(message, **values)

    def say_on_new_line(self, message: Message, /, **values: object) -> Phrase:
        said = self.say(message, **values)
        return (
            f"\n{said}" if isinstance(said, str) else tuple(form and f"\n{form}" for form in said)
        )

    def title_of(self, game: str, house_rules: tuple[str, ...] = ()) -> str:
        return voice_of(game, self.language).title(house_rules)

    def keywords(self, english: Iterable[str]) -> list[str]:
        return [self.language.keyword(word) for word in english]

    def commands(self, words: Iterable[Word]) -> str:
        keywords = self.keywords(word.keyword for word in words)
        return ", ".join(self.language.as_typed(keyword, is_listed=True) for keyword in keywords)

    def duration(self, milliseconds: int) -> str:
        return duration(milliseconds, self.language)

    def claimed(self, count: int, claim: Claim) -> str:
        return claimed(count, claim, self.language)

    def plural(self, claim: Claim) -> str:
        return plural(claim, self.language)

    def symbol(self, claim: Claim) -> str:
        return SUIT_SYMBOLS[claim] if isinstance(claim, Suit) and not self.plain else claim.symbol

    def is_called(self, name: Name) -> bool:
        return self.seat is not None and self._viewpoint.names[self.seat] == name

    def spell(self, name: Name) -> str:
        if self._short_names:
            return short_name(name, self._viewpoint.names)
        return self.spell_in_full(name)

    def spell_in_full(self, name: Name) -> str:
        return name.by_sms if self.plain else _isolated(name.shown)

    def name(self, seat: int) -> str:
        return self.spell(self._viewpoint.names[seat])

    def in_list(self, seat: int) -> str:
        """A name or "you", for a list. A sentence about "you" alone needs its own message."""
        # Translators: in a list of names. Word its messages so that the list is a subject.
        return self.text("you") if seat == self.seat else self.name(seat)

    def name_all(self, seats: Iterable[int]) -> str:
        you_first = sorted(seats, key=lambda seat: seat != self.seat)
        return listed(list(map(self.in_list, you_first)), self.language)

    def say_of(
        self, seats: Sequence[int], message: Message, /, yours: str = "", **values: object
    ) -> Phrase:
        """A sentence that agrees with its `{names}`. `yours` is for the recipient alone."""
        chosen = yours if yours and list(seats) == [self.seat] else message
        return self.say(chosen, names=self.name_all(seats), count=len(seats), **values)

    def whose(self, play: Played) -> str:
        """Like "Sam's 2 Queens"."""
        claim = self.claimed(play.count, play.claim)
        if play.seat == self.seat:
            return self.text("your {claim}", claim=claim)
        return self.text("{name}'s {claim}", name=self.name(play.seat), claim=claim)

    def card_names(self, cards: Cards) -> list[str]:
        """As they are typed: `K` where suits do not matter, and otherwise `KH`."""
        return list(map(str, cards)) if self.voice.suits_matter else [c.rank.symbol for c in cards]

    def cards(self, cards: Cards) -> str:
        if self.plain or not self.voice.suits_matter:
            return " ".join(self.card_names(cards))
        return " ".join(card.rank.symbol + SUIT_SYMBOLS[card.suit] for card in cards)

    def cards_as(self, cards: Cards, claim: Claim) -> str:
        """Like "K 7 as 2 Kings"."""
        return self.text(
            "{cards} as {claim}", cards=self.cards(cards), claim=self.claimed(len(cards), claim)
        )

    def hand(self) -> Phrase:
        hand = self.view.hand
        if not hand:
            return self.say("You have no cards left.") if self.seat in self.view.playing else ""
        in_full = self.cards(hand)
        if self.voice.suits_matter or len(hand) <= SHORT_HAND:
            return self.text("Hand: {cards}.", cards=in_full)
        runs = [list(run) for _, run in groupby(in_full.split())]
        short = [f"{run[0]}(x{len(run)})" if len(run) > 2 else " ".join(run) for run in runs]
        return tuple(self.text("Hand: {cards}.", cards=each) for each in (in_full, " ".join(short)))


def _isolated(name: str) -> str:
    """Left bare, a name that runs from right to left would turn the figures beside it round too."""
    directions = () if name.isascii() else map(unicodedata.bidirectional, name)
    return _ISOLATED.format(name) if {"R", "AL", "AN"}.intersection(directions) else name
