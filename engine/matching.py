"""Matching Bluff: shed pairs declared as one rank or one suit, truly or not."""

from dataclasses import dataclass, replace
from itertools import combinations
from random import Random

from engine.cards import DECK, RANKS, Card, Cards, Claim, Deck, Suit, in_order, shuffled, without
from engine.events import Dealt, Drew, Event, Playoff, Reshuffled, Skipped, Took
from engine.house_rules import QUICK
from engine.legality import check_move, check_setup
from engine.moves import Call, CloseWindow, Move, Play
from engine.protocol import Setup, View
from engine.state import GameState

HAND_SIZE = 5
PAIR = 2
PENALTY = 5
QUICK_ROUNDS = 6
CLAIMS: tuple[Claim, ...] = (*Suit, *RANKS)


@dataclass(frozen=True, slots=True)
class MatchingState(GameState):
    order: tuple[int, ...]  # the seats still playing, in turn order
    stock: Cards
    turns: int = 0  # finished or skipped since the last deal
    matches: Cards = ()  # all the played cards together, since no rule asks whose they were
    last_turn: int | None = None  # in the last round: the game ends when `turns` reaches it
    rounds_left: int | None = None  # in a quick game; this round and a playoff's rounds count

    @property
    def turn(self) -> int:
        return self.order[self.turns % len(self.order)]

    @property
    def last_possible_play(self) -> int:
        if self.rounds_left is None:
            return self.max_plays
        taken = self.turns % len(self.order) + bool(self.window)
        return min(self.max_plays, self.plays + self.rounds_left * len(self.order) - taken)


Step = tuple[MatchingState, list[Event]]


class MatchingBluff:
    state_type = MatchingState
    seat_range = range(2, 9)
    house_rules: tuple[str, ...] = (QUICK,)

    def fewest_seats(self, house_rules: tuple[str, ...]) -> int:
        return self.seat_range[0]

    def deal(self, setup: Setup, rng: Random) -> Step:
        check_setup(setup, self.seat_range)
        seats = tuple(range(setup.seats))
        rounds = QUICK_ROUNDS if QUICK in setup.house_rules else None
        hands = ((),) * setup.seats
        state = MatchingState(seats, (), hands=hands, max_plays=setup.max_plays, rounds_left=rounds)
        return _deal(state, seats, rng)

    def apply(self, state: MatchingState, move: Move, rng: Random) -> Step:
        view = self.view(state, state.turn)
        check_move(move, view)
        match move:
            case Play():
                return _play(state, move)
            case Call(caller):
                return _next_turn(*_challenge(state, caller, rng), rng)
            case CloseWindow():
                return _next_turn(state.after_no_call(), [], rng)
            case _:  # a time-out, since no pass is legal
                return _play(state, Play(state.turn, *self.plainest_play(view)))

    def view(self, state: MatchingState, seat: int | None) -> View:
        return View(
            seat=seat,
            hand=() if seat is None else state.hands[seat],
            counts=tuple(map(len, state.hands)),
            pile=len(state.matches),
            playing=state.order,
            turn=None if state.window or state.winners else state.turn,
            window=state.window.said if state.window else None,
            on_deck=None,  # the next player has yet to draw
            claims=CLAIMS,
            play_sizes=range(PAIR, PAIR + 1),
            deck=Deck(),
            house_rules=() if state.rounds_left is None else (QUICK,),
            plays=state.plays,
            max_plays=state.last_possible_play,
            winners=state.winners,
        )

    def pick(self, view: View, count: int, claim: Claim) -> Cards:
        def partners(card: Card) -> int:
            return sum(card.rank == other.rank or card.suit == other.suit for other in view.hand)

        by_need = sorted(view.hand, key=lambda card: (not card.fits(claim), partners(card)))
        return tuple(by_need[:count])

    def plainest_play(self, view: View) -> tuple[Cards, Claim]:
        for pair in combinations(view.hand, PAIR):
            if claim := true_claim(*pair):
                return pair, claim
        return view.hand[:PAIR], view.hand[0].suit

    def start_last_round(self, state: MatchingState) -> MatchingState:
        last_turn = state.last_turn or state.turns + len(state.order) + bool(state.window)
        limit = min(state.max_plays, state.plays + len(state.order))
        return replace(state, last_turn=last_turn, max_plays=limit)


def true_claim(first: Card, second: Card) -> Claim | None:
    if first.rank == second.rank:
        return first.rank
    return first.suit if first.suit == second.suit else None


def _deal(state: MatchingState, seats: tuple[int, ...], rng: Random) -> Step:
    deck = shuffled(DECK, rng)
    order = tuple(rng.sample(seats, len(seats)))
    dealt = len(order) * HAND_SIZE
    hands = {seat: in_order(deck[place : dealt : len(order)]) for place, seat in enumerate(order)}
    state = replace(
        state,
        hands=tuple(hands.get(seat, ()) for seat in range(len(state.hands))),
        order=order,
        stock=deck[dealt:],
        turns=0,
        matches=(),
    )
    return state, [Dealt(seat, hands[seat]) for seat in seats]


def _play(state: MatchingState, play: Play) -> Step:
    return replace(state, matches=state.matches + play.cards).after_play(play)


def _challenge(state: MatchingState, caller: int, rng: Random) -> Step:
    window = state.open_play
    taker, taken_back = (window.said.seat, window.cards) if window.is_lie else (caller, ())
    state = replace(state, matches=without(state.matches, taken_back))
    state, drawn, reshuffles = _draw(state.after_taking(taker, taken_back), taker, PENALTY, rng)
    taken = taken_back + drawn
    state, shown = state.after_challenge(caller, taker, len(taken))
    return state, [shown, *reshuffles, Took(taker, taken)]


def _draw(
    state: MatchingState, seat: int, count: int, rng: Random
) -> tuple[MatchingState, Cards, list[Event]]:
    events: list[Event] = []
    if len(state.stock) < count and state.matches:
        state = replace(state, stock=state.stock + shuffled(state.matches, rng), matches=())
        events.append(Reshuffled())
    drawn = state.stock[:count]
    return replace(state, stock=state.stock[count:]).after_taking(seat, drawn), drawn, events


def _next_turn(state: MatchingState, events: list[Event], rng: Random) -> Step:
    """Move on to the next seat that can play, or to the end of the game."""
    while True:
        state = replace(state, turns=state.turns + 1)
        round_is_over = state.turns % len(state.order) == 0
        if round_is_over and state.rounds_left:
            state = replace(state, rounds_left=state.rounds_left - 1)
        empty = tuple(seat for seat in sorted(state.order) if not state.hands[seat])
        went_out = round_is_over and len(empty) == 1
        # The last round leaves no time for a playoff.
        is_last = state.last_turn and (state.turns == state.last_turn or (round_is_over and empty))
        if went_out or is_last or state.rounds_left == 0 or state.plays >= state.max_plays:
            state, won = state.won_by_fewest_cards(state.order, at_limit=not went_out)
            return state, [*events, won]
        if round_is_over and empty:
            state, dealt = _deal(state, empty, rng)
            return state, [*events, Playoff(empty), *dealt]
        if state.turns >= len(state.order):
            state, drawn, reshuffles = _draw(state, state.turn, 1, rng)
            events = [*events, *reshuffles, Drew(state.turn, drawn)]
        if len(state.hands[state.turn]) >= PAIR:
            return state, events
        events = [*events, Skipped(state.turn)]
