"""The interface of a game, and the view of it that each seat gets."""

from dataclasses import dataclass
from random import Random
from typing import Protocol, TypeVar

from engine.cards import Cards, Claim, Deck
from engine.events import Event, Played
from engine.moves import Move

State = TypeVar("State")


@dataclass(frozen=True, slots=True)
class Setup:
    seats: int
    dealer: int = 0
    house_rules: tuple[str, ...] = ()
    max_plays: int = 500


@dataclass(slots=True)
class View:
    seat: int | None  # None for an onlooker, who has no hand
    hand: Cards
    counts: tuple[int, ...]  # every seat's hand size
    pile: int  # cards played and still face down
    playing: tuple[int, ...]  # in turn order; a playoff leaves some seats out
    turn: int | None  # who must play now; nobody while a window is open
    window: Played | None  # the play that can be called
    on_deck: int | None  # who may already choose a play for when the window closes
    claims: tuple[Claim, ...]  # what the next play may claim
    play_sizes: range
    deck: Deck
    house_rules: tuple[str, ...]
    plays: int
    max_plays: int  # passes count towards this limit too
    winners: tuple[int, ...]
    last_claim: Claim | None = None  # the claim on top of the pile, in Cheat
    has_passing: bool = False  # the rules allow passes
    may_pass: bool = False  # the next player may pass now
    passes: int = 0
    keeps_order: bool = True  # a call does not change whose turn it is

    @property
    def turns(self) -> int:
        """How many turns have been taken so far."""
        return self.plays + self.passes

    @property
    def turns_left(self) -> int:
        return self.max_plays - self.turns

    @property
    def only_claim(self) -> Claim | None:
        """The claim that the next play must make. None if there is a choice."""
        return self.claims[0] if len(self.claims) == 1 else None

    @property
    def can_play(self) -> bool:
        """Whether this seat may choose a play now, to make at once or when the window closes."""
        return self.seat is not None and self.seat in (self.turn, self.on_deck)

    @property
    def can_pass(self) -> bool:
        return self.can_play and self.may_pass

    @property
    def can_call(self) -> bool:
        window = self.window
        return window is not None and self.seat in self.playing and self.seat != window.seat


class Game(Protocol[State]):
    """States are immutable dataclasses of JSON-friendly fields, so they can be stored."""

    state_type: type[State]
    seat_range: range
    house_rules: tuple[str, ...]

    def fewest_seats(self, house_rules: tuple[str, ...]) -> int:
        """A house rule may allow fewer than `seat_range` does."""

    def deal(self, setup: Setup, rng: Random) -> tuple[State, list[Event]]: ...

    def apply(self, state: State, move: Move, rng: Random) -> tuple[State, list[Event]]:
        """Raises `IllegalMove`. Only a shuffle draws on `rng`."""

    def view(self, state: State, seat: int | None) -> View: ...

    def pick(self, view: View, count: int, claim: Claim) -> Cards:
        """Choose the cards for a claim: true ones first, then the least useful."""

    def plainest_play(self, view: View) -> tuple[Cards, Claim]:
        """A true play if the hand allows one, and otherwise the smallest lie."""

    def start_last_round(self, state: State) -> State:
        """Every seat gets one more turn at most, and then the fewest cards wins."""


def seats_allowed(game: Game[State], house_rules: tuple[str, ...]) -> range:
    return range(game.fewest_seats(house_rules), game.seat_range.stop)
