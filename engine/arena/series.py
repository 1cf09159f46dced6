"""A seeded series of games between the same players, who shift one seat after each game."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random

from engine.arena.match import play_out
from engine.bots.players import Player
from engine.events import TurnedOver, Won
from engine.games import GAMES
from engine.protocol import Setup, View

Z_95 = 1.96


@dataclass
class Series:
    game: str
    setup: Setup
    lineup: tuple[str, ...]
    seed: int
    wins: Counter[str] = field(default_factory=Counter)  # by going out
    leads: Counter[str] = field(default_factory=Counter)  # by holding fewest cards at the limit
    lengths: list[int] = field(default_factory=list)
    calls: int = 0
    unfinished: int = 0
    ties: int = 0
    lies: int = 0
    winner_lied: int = 0  # games in which a winner lied at least once
    # These two count both wins and leads, and split a tie evenly. The opener's place is 0.
    wins_by_place: defaultdict[int, float] = field(default_factory=lambda: defaultdict(float))
    shares: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))

    @property
    def games(self) -> int:
        return len(self.lengths)

    @property
    def seating(self) -> tuple[str, ...]:
        """The names, by seat, for the next game."""
        moved = -self.games % len(self.lineup)
        return self.lineup[moved:] + self.lineup[:moved]

    def play_next(self, players: Sequence[Player]) -> None:
        rng = Random(f"{self.seed}:{self.games}")
        game, order = GAMES[self.game], list[int]()
        for state, events in play_out(game, self.setup, players, rng):
            order = order or _turn_order(game.view(state, None))
            for event in events:
                match event:
                    case TurnedOver() if event.caller is not None:
                        self.calls += 1
                    case Won():
                        self._count_win(event, order)
                        self.lengths.append(game.view(state, None).plays)

    def _count_win(self, won: Won, order: list[int]) -> None:
        (self.leads if won.at_limit else self.wins).update({self.seating[n] for n in won.seats})
        self.unfinished += won.at_limit
        self.ties += len(won.seats) > 1
        lies = [won.highlights.record_of(seat).lies for seat in range(len(order))]
        self.lies += sum(lies)
        self.winner_lied += any(lies[seat] for seat in won.seats)
        for seat in won.seats:
            self.wins_by_place[order.index(seat)] += 1 / len(won.seats)
            self.shares[self.seating[seat]] += 1 / len(won.seats)


def _turn_order(dealt: View) -> list[int]:
    opener = dealt.playing.index(dealt.turn)
    return [*dealt.playing[opener:], *dealt.playing[:opener]]


def confidence_interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sound for rates near 0 and 1."""
    middle = wins + Z_95**2 / 2
    reach = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    return max(0.0, middle - reach) / (games + Z_95**2), (middle + reach) / (games + Z_95**2)
