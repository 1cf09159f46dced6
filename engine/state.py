"""What every bluffing game keeps, and the steps that are the same in all of them."""

from dataclasses import dataclass, field, replace
from typing import Self

from engine.cards import Cards, false_cards, in_order, without
from engine.events import Event, Played, PutDown, TurnedOver, Won
from engine.highlights import Challenge, Highlights
from engine.moves import Play


@dataclass(frozen=True, slots=True)
class OpenPlay:
    """A play that can still be called: its public claim, and its real cards."""

    said: Played
    cards: Cards

    @property
    def is_lie(self) -> bool:
        return false_cards(self.cards, self.said.claim) > 0


@dataclass(frozen=True, slots=True, kw_only=True)
class GameState:
    hands: tuple[Cards, ...]
    max_plays: int
    plays: int = 0
    window: OpenPlay | None = None
    winners: tuple[int, ...] = ()
    highlights: Highlights = field(default_factory=Highlights)

    @property
    def open_play(self) -> OpenPlay:
        assert self.window
        return self.window

    def after_taking(self, seat: int, cards: Cards) -> Self:
        return self._with_hand(seat, in_order(self.hands[seat] + cards))

    def after_play(self, play: Play) -> tuple[Self, list[Event]]:
        hand = without(self.hands[play.seat], play.cards)
        said = Played(self.plays + 1, play.seat, len(play.cards), play.claim, len(hand))
        state = replace(self, plays=said.number, window=OpenPlay(said, play.cards))
        return state._with_hand(play.seat, hand), [PutDown(play.seat, play.cards), said]

    def after_no_call(self) -> Self:
        said, cards = self.open_play.said, self.open_play.cards
        highlights = self.highlights.after_uncalled(said.seat, cards, said.claim)
        return replace(self, window=None, highlights=highlights)

    def after_challenge(self, caller: int | None, taker: int, taken: int) -> tuple[Self, Event]:
        """Turn the open play over. `taker` has already picked up `taken` cards for it."""
        said, cards, lie = self.open_play.said, self.open_play.cards, self.open_play.is_lie
        challenge = Challenge(said.number, said.seat, caller, lie, taken)
        state = replace(self, window=None, highlights=self.highlights.after_challenge(challenge))
        return state, TurnedOver(said, caller, cards, lie, taker, taken)

    def won_by_fewest_cards(self, playing: tuple[int, ...], at_limit: bool) -> tuple[Self, Event]:
        fewest = min(len(self.hands[seat]) for seat in playing)
        winners = tuple(seat for seat in sorted(playing) if len(self.hands[seat]) == fewest)
        return replace(self, winners=winners), Won(winners, at_limit, self.highlights)

    def _with_hand(self, seat: int, hand: Cards) -> Self:
        return replace(self, hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))
