"""Cheat: shed cards as a rank that may be claimed, truly or not."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from engine.cards import Cards, Claim, Deck, Rank, Ranks, false_cards, in_order, shuffled
from engine.events import Dealt, Event, Passed, Took, TurnedOver
from engine.house_rules import HOUSE_RULES, PARTY_DECKS, Rules, deck_for, rules_for
from engine.legality import check_move, check_setup
from engine.moves import Call, CloseWindow, Move, Pass, Play, TimeOut
from engine.protocol import Setup, View
from engine.state import GameState


@dataclass(frozen=True, slots=True)
class CheatState(GameState):
    turn: int  # while a window is open, who plays next if nobody calls
    house_rules: tuple[str, ...]
    pile: Cards = ()
    aside: Cards = ()  # out of the game, and never seen
    last_claim: Claim | None = None  # None while the pile is empty
    passes: int = 0
    passes_in_a_row: int = 0
    is_last_round: bool = False

    @property
    def rules(self) -> Rules:
        return rules_for(self.house_rules)

    @property
    def deck(self) -> Deck:
        return deck_for(self.house_rules, len(self.hands))

    @property
    def claims(self) -> Ranks:
        ranks = self.deck.ranks
        if self.rules.in_sequence:
            return (ranks[self.plays % len(ranks)],)
        return self.rules.following(self.last_claim, ranks) if self.last_claim else ranks

    @property
    def may_pass(self) -> bool:
        all_have_passed = self.passes_in_a_row == len(self.hands)
        return self.rules.allows_passing and bool(self.pile) and not all_have_passed

    @property
    def turns(self) -> int:
        return self.plays + self.passes

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(range(len(self.hands)))


Step = tuple[CheatState, list[Event]]


class Cheat:
    state_type = CheatState
    seat_range = range(3, 9)
    house_rules = tuple(HOUSE_RULES)

    def fewest_seats(self, house_rules: tuple[str, ...]) -> int:
        """Two can play only with cards left out, or each would know the other's hand."""
        return min(PARTY_DECKS) if rules_for(house_rules).leaves_cards_out else self.seat_range[0]

    def deal(self, setup: Setup, rng: Random) -> Step:
        check_setup(setup, self.seat_range)
        seats, limit, deck = setup.seats, setup.max_plays, deck_for(setup.house_rules, setup.seats)
        if turns_per_seat := rules_for(setup.house_rules).turns_per_seat:
            limit = min(limit, turns_per_seat * seats)
        cards, dealt = shuffled(deck.cards, rng), deck.size - deck.unseen
        opener = (setup.dealer + 1) % seats
        hands = tuple(in_order(cards[(n - opener) % seats : dealt : seats]) for n in range(seats))
        state = CheatState(
            opener, setup.house_rules, hands=hands, max_plays=limit, aside=cards[dealt:]
        )
        return state, [Dealt(seat, hand) for seat, hand in enumerate(hands)]

    def apply(self, state: CheatState, move: Move, rng: Random) -> Step:
        view = self.view(state, state.turn)
        check_move(move, view)
        match move:
            case Play():
                return _play(state, move)
            case TimeOut() if not state.may_pass:
                return _play(state, Play(state.turn, *self.plainest_play(view)))
            case Pass() | TimeOut():
                return _pass(state)
            case Call(caller):
                return _turn_over(state, caller)
            case CloseWindow():
                return _end_if_won(state.after_no_call(), [])

    def view(self, state: CheatState, seat: int | None) -> View:
        window = state.window.said if state.window else None
        game_goes_on = window and window.left and state.turns < state.max_plays
        return View(
            seat=seat,
            hand=() if seat is None else state.hands[seat],
            counts=tuple(map(len, state.hands)),
            pile=len(state.pile),
            playing=state.seats,
            turn=None if window or state.winners else state.turn,
            window=window,
            on_deck=state.turn if game_goes_on else None,
            claims=state.claims,
            play_sizes=state.rules.play_sizes,
            deck=state.deck,
            house_rules=state.house_rules,
            plays=state.plays,
            max_plays=state.max_plays,
            winners=state.winners,
            last_claim=state.last_claim,
            has_passing=state.rules.allows_passing,
            may_pass=state.may_pass,
            passes=state.passes,
            keeps_order=_keeps_order(state),
        )

    def pick(self, view: View, count: int, claim: Claim) -> Cards:
        wait = turns_until_due(view)
        held = Counter(card.rank for card in view.hand)
        by_need = sorted(
            view.hand,
            key=lambda card: (
                not card.fits(claim),
                card.is_joker,
                -wait[card.rank],
                held[card.rank],
            ),
        )
        return tuple(by_need[:count])

    def plainest_play(self, view: View) -> tuple[Cards, Claim]:
        """Jokers are kept for the last play, unless there is nothing else true."""
        claim = most_held(view)
        if goes_out_truly(view, claim):
            return view.hand, claim
        return self.pick(view, max(1, len(of_rank(view.hand, claim))), claim), claim

    def start_last_round(self, state: CheatState) -> CheatState:
        limit = min(state.max_plays, state.turns + len(state.hands))
        return replace(state, is_last_round=True, max_plays=limit)


def of_rank(hand: Cards, claim: Claim) -> Cards:
    """The cards that are true with no help from a Joker."""
    return tuple(card for card in hand if card.rank == claim)


def most_held(view: View) -> Claim:
    """Of the ranks that may be claimed, the one that the hand has most of."""
    return max(view.claims, key=lambda claim: len(of_rank(view.hand, claim)))


def goes_out_truly(view: View, claim: Claim) -> bool:
    """Whether the whole hand would be a true play."""
    return len(view.hand) in view.play_sizes and not false_cards(view.hand, claim)


def turns_until_due(view: View) -> Counter[Rank]:
    """How many of its own turns the next player waits for each rank, if nobody calls.

    Where ranks cannot be foreseen, every wait is 0.
    """
    if not rules_for(view.house_rules).is_foreseeable:
        return Counter()
    ranks = view.deck.ranks
    wait = Counter(dict.fromkeys(ranks, len(ranks) + 1))
    for turns in range(len(ranks), 0, -1):
        wait[ranks[(view.plays + turns * len(view.counts)) % len(ranks)]] = turns
    return wait


def _keeps_order(state: CheatState) -> bool:
    """Turns keep their order in the last round too, or a call could make a seat miss its turn."""
    return state.rules.keeps_order or state.is_last_round


def _play(state: CheatState, play: Play) -> Step:
    state, events = state.after_play(play)
    state = replace(
        state,
        turn=(play.seat + 1) % len(state.hands),
        pile=state.pile + play.cards,
        last_claim=play.claim,
        passes_in_a_row=0,
    )
    if not state.hands[play.seat] and state.rules.shows_last_play:
        state, revealed = _turn_over(state, caller=None)
        events += revealed
    return state, events


def _pass(state: CheatState) -> Step:
    seat, seats, pile = state.turn, len(state.hands), state.pile
    state = replace(
        state,
        turn=(seat + 1) % seats,
        passes=state.passes + 1,
        passes_in_a_row=state.passes_in_a_row + 1,
    )
    if not (state.rules.has_rounds and state.passes_in_a_row == seats):
        return _end_if_won(state, [Passed(seat, cleared=0)])
    # The turn has gone all the way round, so the last to pass was also the last to play.
    leader = state.turn if state.is_last_round else seat
    state = replace(state, turn=leader, pile=(), aside=state.aside + pile, last_claim=None)
    return _end_if_won(state, [Passed(seat, cleared=len(pile))])


def _turn_over(state: CheatState, caller: int | None) -> Step:
    window, pile = state.open_play, state.pile
    taker, winner = (window.said.seat, caller) if window.is_lie else (caller, window.said.seat)
    if taker is None:
        truth = TurnedOver(window.said, None, window.cards, lie=False, taker=None, taken=0)
        return _end_if_won(replace(state, window=None), [truth])
    state, shown = state.after_taking(taker, pile).after_challenge(caller, taker, len(pile))
    leader = winner if state.rules.has_rounds else taker
    if leader is None or _keeps_order(state):
        leader = state.turn
    state = replace(state, turn=leader, pile=(), last_claim=None)
    return _end_if_won(state, [shown, Took(taker, pile)])


def _end_if_won(state: CheatState, events: list[Event]) -> Step:
    nobody_is_out = all(state.hands)
    if nobody_is_out and state.turns < state.max_plays:
        return state, events
    state, won = state.won_by_fewest_cards(state.seats, at_limit=nobody_is_out)
    return state, [*events, won]
