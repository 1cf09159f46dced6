"""Cheat: shed cards as the rank that is due, truly or not."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from engine.cards import DECK, RANKS, Cards, Claim, Rank, in_order, shuffled
from engine.events import Dealt, Event, Took, TurnedOver
from engine.legality import check_move, check_seats
from engine.moves import Call, CloseWindow, Move, Play, TimeOut
from engine.protocol import Setup, View
from engine.state import GameState

QUICK, PARTY, CLOCKWISE, REVEAL = "quick", "party", "clockwise", "reveal"
QUICK_PLAYS_PER_SEAT = 4
PARTY_PLAYS_PER_SEAT = 11
# By the number of seats: the ranks in the deck, and the cards that each seat is dealt.
# The ranks and the seats share no factor, or some ranks would never fall due on a seat's turn.
PARTY_DECKS = {2: (7, 7), 3: (8, 8), 4: (9, 7), 5: (9, 6), 6: (11, 5), 7: (11, 5), 8: (11, 5)}


@dataclass(frozen=True, slots=True)
class CheatState(GameState):
    turn: int  # while a window is open, who plays next if nobody calls
    ranks: int
    house_rules: tuple[str, ...]
    pile: Cards = ()
    aside: Cards = ()  # out of the game, and never seen

    @property
    def due(self) -> Rank:
        return RANKS[self.plays % self.ranks]

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(range(len(self.hands)))


Step = tuple[CheatState, list[Event]]


class Cheat:
    state_type = CheatState
    seat_range = range(3, 9)
    play_sizes = range(1, 5)
    house_rules: tuple[str, ...] = (QUICK, PARTY, CLOCKWISE, REVEAL)

    def fewest_seats(self, house_rules: tuple[str, ...]) -> int:
        """With the whole deck dealt, each of two players would know the other's hand."""
        return min(PARTY_DECKS) if PARTY in house_rules else self.seat_range[0]

    def deal(self, setup: Setup, rng: Random) -> Step:
        check_seats(setup, self.seat_range)
        seats, ranks, rules, limit = setup.seats, len(RANKS), setup.house_rules, setup.max_plays
        dealt = len(DECK)
        if PARTY in rules:
            (ranks, each), rules = PARTY_DECKS[seats], (PARTY, CLOCKWISE, REVEAL)
            dealt, limit = each * seats, min(limit, PARTY_PLAYS_PER_SEAT * seats)
        elif QUICK in rules:
            ranks, rules = seats + 1, (QUICK, CLOCKWISE, REVEAL)
            limit = min(limit, QUICK_PLAYS_PER_SEAT * seats)
        deck = shuffled((card for card in DECK if card.rank <= ranks), rng)
        opener = (setup.dealer + 1) % seats
        hands = tuple(in_order(deck[(n - opener) % seats : dealt : seats]) for n in range(seats))
        state = CheatState(opener, ranks, rules, hands=hands, max_plays=limit, aside=deck[dealt:])
        return state, [Dealt(seat, hand) for seat, hand in enumerate(hands)]

    def apply(self, state: CheatState, move: Move, rng: Random) -> Step:
        view = self.view(state, state.turn)
        check_move(move, view, self.play_sizes)
        match move:
            case Play():
                return _play(state, move)
            case TimeOut():
                true_cards = sum(card.fits(state.due) for card in view.hand)
                cards = self.pick(view, true_cards or 1, state.due)
                return _play(state, Play(state.turn, cards, state.due))
            case Call(caller):
                return _turn_over(state, caller)
            case CloseWindow():
                return _end_if_won(state.after_no_call(), [])

    def view(self, state: CheatState, seat: int | None) -> View:
        window = state.window.said if state.window else None
        game_goes_on = window and window.left and state.plays < state.max_plays
        return View(
            seat=seat,
            hand=() if seat is None else state.hands[seat],
            counts=tuple(map(len, state.hands)),
            pile=len(state.pile),
            playing=state.seats,
            turn=None if window or state.winners else state.turn,
            window=window,
            on_deck=state.turn if game_goes_on else None,
            due=state.due,
            ranks=state.ranks,
            house_rules=state.house_rules,
            plays=state.plays,
            max_plays=state.max_plays,
            winners=state.winners,
        )

    def pick(self, view: View, count: int, claim: Claim) -> Cards:
        wait = turns_until_due(view)
        held = Counter(card.rank for card in view.hand)
        by_need = sorted(
            view.hand, key=lambda card: (not card.fits(claim), -wait[card.rank], held[card.rank])
        )
        return tuple(by_need[:count])

    def start_last_round(self, state: CheatState) -> CheatState:
        # Without `clockwise` whoever takes the pile plays next, and a seat could miss its turn.
        rules = tuple(dict.fromkeys((*state.house_rules, CLOCKWISE)))
        limit = min(state.max_plays, state.plays + len(state.hands))
        return replace(state, house_rules=rules, max_plays=limit)


def turns_until_due(view: View) -> dict[Rank, int]:
    """How many of its own turns the seat about to play waits for each rank, if nobody calls."""
    wait = dict.fromkeys(RANKS[: view.ranks], view.ranks + 1)
    for turns in range(view.ranks, 0, -1):
        wait[RANKS[(view.plays + turns * len(view.counts)) % view.ranks]] = turns
    return wait


def _play(state: CheatState, play: Play) -> Step:
    state, events = state.after_play(play)
    state = replace(state, turn=(play.seat + 1) % len(state.hands), pile=state.pile + play.cards)
    if not state.hands[play.seat] and REVEAL in state.house_rules:
        state, revealed = _turn_over(state, caller=None)
        events += revealed
    return state, events


def _turn_over(state: CheatState, caller: int | None) -> Step:
    window, pile = state.open_play, state.pile
    taker = window.said.seat if window.is_lie else caller
    if taker is None:
        truth = TurnedOver(window.said, None, window.cards, lie=False, taker=None, taken=0)
        return _end_if_won(replace(state, window=None), [truth])
    state, shown = state.after_taking(taker, pile).after_challenge(caller, taker, len(pile))
    state = replace(state, pile=(), turn=state.turn if CLOCKWISE in state.house_rules else taker)
    return _end_if_won(state, [shown, Took(taker, pile)])


def _end_if_won(state: CheatState, events: list[Event]) -> Step:
    nobody_is_out = all(state.hands)
    if nobody_is_out and state.plays < state.max_plays:
        return state, events
    state, won = state.won_by_fewest_cards(state.seats, at_limit=nobody_is_out)
    return state, [*events, won]
