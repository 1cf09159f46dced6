"""What holds after every move of any game. An illegal move by a bot would raise."""

from collections import Counter
from dataclasses import astuple, replace
from math import gcd
from random import Random

import msgspec
import pytest

from engine.arena.match import play_out
from engine.bots import Level, Memory
from engine.bots.players import PLAYER_NAMES, BotPlayer, new_player
from engine.cards import DECK, Card, false_cards, shuffled
from engine.events import Dealt, Played, PutDown, Skipped, Took, TurnedOver, seen_by
from engine.games import CHEAT, GAMES, MATCHING
from engine.house_rules import PARTY_DECKS
from engine.protocol import Setup

CHEAT_RULES = [(), ("quick",), ("clockwise",), ("reveal",), ("clockwise", "reveal")]
TABLES = [
    *((CHEAT, seats, rules) for seats in range(3, 9) for rules in CHEAT_RULES),
    *((CHEAT, seats, ("party",)) for seats in range(2, 9)),
    *((MATCHING, seats, rules) for seats in range(2, 9) for rules in [(), ("quick",)]),
]
every_table = pytest.mark.parametrize(("name", "seats", "rules"), TABLES)


def moves(name, seats, rules, names=PLAYER_NAMES, games=2, max_plays=60):
    """The players, state and events after each move of some seeded games."""
    for seed in range(games):
        rng = Random(f"{name} {seats} {rules} {seed}")
        players = [new_player(name, rng.choice(names)) for _ in range(seats)]
        setup = Setup(seats, rng.randrange(seats), rules, max_plays)
        for state, events in play_out(GAMES[name], setup, players, rng):
            yield players, state, events


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    return set().union(*map(cards_in, value)) if isinstance(value, tuple) else set()


@every_table
def test_every_card_is_always_in_exactly_one_place(name, seats, rules):
    ranks = PARTY_DECKS[seats][0] if "party" in rules else seats + 1 if "quick" in rules else 13
    deck = sorted(DECK[: 4 * ranks] if name == CHEAT else DECK)
    for _, state, _ in moves(name, seats, rules, ("random", "casual", "easy"), 2, 150):
        on_table = state.pile + state.aside if name == CHEAT else state.stock + state.matches
        assert sorted(sum(state.hands, on_table)) == deck


@every_table
def test_no_view_or_event_shows_a_card_that_its_reader_may_not_see(name, seats, rules):
    before = ((),) * seats
    last_played = set()
    for _, state, events in moves(name, seats, rules, ("random", "honest"), games=1):
        for seat in range(seats):
            if any(isinstance(event, PutDown) and event.seat == seat for event in events):
                last_played = set(before[seat]) - set(state.hands[seat]) or set(before[seat])
        shown = last_played if any(isinstance(event, TurnedOver) for event in events) else set()
        # A playoff takes back a penalty that was drawn in the same move.
        redealt = any(isinstance(event, Dealt) for event in events)
        for seat in (None, *range(seats)):
            hand = set() if seat is None else set(state.hands[seat])
            held_before = set() if seat is None else set(before[seat])
            assert cards_in(astuple(GAMES[name].view(state, seat))) == hand
            for event in seen_by(seat, events):
                if not (redealt and isinstance(event, Took) and event.seat == seat):
                    assert cards_in(astuple(event)) <= hand | held_before | shown
        before = state.hands


@every_table
def test_a_view_is_the_same_wherever_the_hidden_cards_lie(name, seats, rules):
    rng = Random(0)
    for _, state, _ in moves(name, seats, rules, ("casual",), games=1, max_plays=30):
        hidden = iter(shuffled(set(DECK) - set(state.hands[0]), rng))
        others = [tuple(next(hidden) for _ in hand) for hand in state.hands[1:]]
        swapped = replace(state, hands=(state.hands[0], *others))
        if name == CHEAT:
            swapped = replace(swapped, aside=tuple(next(hidden) for _ in state.aside))
        if state.window:
            swapped = replace(swapped, window=replace(state.window, cards=DECK[:1]))
        assert GAMES[name].view(swapped, 0) == GAMES[name].view(state, 0)


@every_table
def test_bots_play_legally_and_states_and_small_memories_survive_json(name, seats, rules):
    for players, state, _ in moves(name, seats, rules, tuple(Level), games=1):
        assert msgspec.json.decode(msgspec.json.encode(state), type=type(state)) == state
        for player in players:
            stored = msgspec.json.encode(player.memory)
            assert msgspec.json.decode(stored, type=Memory) == player.memory
            assert len(stored) < 400


@every_table
def test_stand_ins_who_start_blank_at_any_moment_finish_the_game(name, seats, rules):
    rng = Random(0)
    for players, state, _ in moves(name, seats, rules, ("hard",), games=1, max_plays=40):
        players[rng.randrange(seats)] = BotPlayer(name, Level.HARD)
        winners = state.winners
    assert winners


@pytest.mark.parametrize("seats", range(2, 9))
def test_party_sets_cards_aside_and_they_never_come_back_or_are_shown(seats):
    aside = ()
    for _, state, events in moves(CHEAT, seats, ("party",), ("random", "casual"), games=3):
        aside = aside if state.plays else state.aside
        assert state.aside == aside != ()
        assert all(cards_in(astuple(event)).isdisjoint(aside) for event in events)
        assert gcd(len(state.deck.ranks), seats) == 1


@pytest.mark.parametrize("seats", range(2, 9))
def test_quick_matching_bluff_ends_within_six_rounds_playoffs_included(seats):
    turns, by_limit = Counter(), 0
    for _, state, events in moves(MATCHING, seats, ("quick",), ("random", "honest"), games=20):
        view = GAMES[MATCHING].view(state, None)
        turns = turns if state.plays else Counter()
        turns.update(event.seat for event in events if isinstance(event, Played | Skipped))
        assert max(turns.values(), default=0) <= 6
        assert view.plays <= view.max_plays <= 6 * seats
        if view.winners:
            assert view.counts[view.winners[0]] == min(view.counts[seat] for seat in view.playing)
            by_limit += max(turns.values()) == 6
    assert by_limit


@every_table
def test_the_ending_counts_every_lie_and_call(name, seats, rules):
    lies, calls, biggest = Counter(), Counter(), 0
    for _, _, events in moves(name, seats, rules, ("random", "casual"), games=1):
        for event in events:
            match event:
                case PutDown():
                    cards = event.cards
                case Played():
                    lies[event.seat] += false_cards(cards, event.claim) > 0
                case TurnedOver(caller=int(caller)):
                    calls[caller] += 1
                    biggest = max(biggest, event.taken)
    highlights = events[-1].highlights
    for seat in range(seats):
        record = highlights.record_of(seat)
        assert record.lies == lies[seat]
        assert record.right_calls + record.wrong_calls == calls[seat]
    assert (highlights.biggest_call.taken if calls else 0) == biggest
