"""Cheat: shed cards as the rank that is due, truly or not."""

from collections import Counter
from dataclasses import dataclass, field, replace
from random import Random

from engine.cards import DECK, RANKS, Cards, Claim, Rank, false_cards, in_order, shuffled, without
from engine.events import Dealt, Event, Played, PutDown, Took, TurnedOver, Won
from engine.highlights import Challenge, Highlights
from engine.legality import (
    Hands,
    OpenPlay,
    check_call,
    check_play,
    check_seats,
    fewest_cards,
    open_play,
    with_hand,
)
from engine.moves import Call, CloseWindow, IllegalMove, Move, Play, Reason, TimeOut
from engine.protocol import Setup, View

QUICK, PARTY, CLOCKWISE, REVEAL = "quick", "party", "clockwise", "reveal"
QUICK_PLAYS_PER_SEAT = 4
PARTY_PLAYS_PER_SEAT = 11
# By the number of seats: the ranks in the deck, and the cards that each seat is dealt.
# The ranks and the seats share no factor, or some ranks would never fall due on a seat's turn.
PARTY_DECKS = {2: (7, 7), 3: (8, 8), 4: (9, 7), 5: (9, 6), 6: (11, 5), 7: (11, 5), 8: (11, 5)}


@dataclass(frozen=True, slots=True)
class CheatState:
    hands: Hands
    turn: int  # while a window is open, who plays next if nobody calls
    ranks: int
    house_rules: tuple[str, ...]
    max_plays: int
    plays: int = 0
    pile: Cards = ()
    window: OpenPlay | None = None
    winners: tuple[int, ...] = ()
    highlights: Highlights = field(default_factory=Highlights)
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
        state = CheatState(hands, opener, ranks, rules, limit, aside=deck[dealt:])
        return state, [Dealt(seat, hand) for seat, hand in enumerate(hands)]

    def apply(self, state: CheatState, move: Move, rng: Random) -> Step:
        if state.winners:
            raise IllegalMove(Reason.GAME_OVER)
        match move:
            case Play():
                return self._play(state, move)
            case TimeOut():
                view = self.view(state, state.turn)
                true_cards = sum(card.fits(state.due) for card in view.hand)
                cards = self.pick(view, true_cards or 1, state.due)
                return self._play(state, Play(state.turn, cards, state.due))
            case Call(caller):
                window = open_play(state.window)
                check_call(caller, window, state.seats)
                return _turn_over(state, window, caller)
            case CloseWindow():
                window = open_play(state.window)
                said = window.said
                highlights = state.highlights.after_uncalled(said.seat, window.cards, said.claim)
                return _end_if_won(replace(state, window=None, highlights=highlights), [])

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

    def _play(self, state: CheatState, play: Play) -> Step:
        check_play(play, state.hands, state.turn, state.window, self.play_sizes, state.due)
        hand = without(state.hands[play.seat], play.cards)
        said = Played(state.plays + 1, play.seat, len(play.cards), play.claim, len(hand))
        window = OpenPlay(said, play.cards)
        state = replace(
            state,
            hands=with_hand(state.hands, play.seat, hand),
            turn=(play.seat + 1) % len(state.hands),
            plays=said.number,
            pile=state.pile + play.cards,
            window=window,
        )
        events: list[Event] = [PutDown(play.seat, play.cards), said]
        if not hand and REVEAL in state.house_rules:
            state, revealed = _turn_over(state, window, caller=None)
            events += revealed
        return state, events


def turns_until_due(view: View) -> dict[Rank, int]:
    """How many of its own turns the seat about to play waits for each rank, if nobody calls."""
    wait = dict.fromkeys(RANKS[: view.ranks], view.ranks + 1)
    for turns in range(view.ranks, 0, -1):
        wait[RANKS[(view.plays + turns * len(view.counts)) % view.ranks]] = turns
    return wait


def _turn_over(state: CheatState, window: OpenPlay, caller: int | None) -> Step:
    said, pile = window.said, state.pile
    lie = false_cards(window.cards, said.claim) > 0
    taker = said.seat if lie else caller
    state = replace(state, window=None)
    if taker is None:
        return _end_if_won(state, [TurnedOver(said, caller, window.cards, lie, None, 0)])
    state = replace(
        state,
        hands=with_hand(state.hands, taker, in_order(state.hands[taker] + pile)),
        pile=(),
        turn=state.turn if CLOCKWISE in state.house_rules else taker,
    )
    challenge = Challenge(said.number, said.seat, caller, lie, len(pile))
    state = replace(state, highlights=state.highlights.after_challenge(challenge))
    shown = TurnedOver(said, caller, window.cards, lie, taker, len(pile))
    return _end_if_won(state, [shown, Took(taker, pile)])


def _end_if_won(state: CheatState, events: list[Event]) -> Step:
    nobody_is_out = all(state.hands)
    if nobody_is_out and state.plays < state.max_plays:
        return state, events
    winners = fewest_cards(state.hands, state.seats)
    won = Won(winners, at_limit=nobody_is_out, highlights=state.highlights)
    return replace(state, winners=winners), [*events, won]
