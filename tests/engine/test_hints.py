from itertools import combinations
from random import Random

import pytest

from engine.arena.match import play_out
from engine.bots import CallReason, PlayReason, hint_call, hint_play
from engine.bots.players import new_player
from engine.cards import Rank, Suit, false_cards, without
from engine.games import CHEAT, GAMES, MATCHING
from engine.legality import why_illegal
from engine.matching import true_claim
from engine.protocol import Setup
from tests.engine.tables import cards, cheat, matching, series_of

RIVALS = ("2S 2H 7S 8H 9H 10H", "3S 3H 8S JH QH KH", "4S 4H JS 7D 8D 9D")
TABLES = [
    *((CHEAT, seats, rules) for seats in (3, 4, 8) for rules in [(), ("quick",), ("party",)]),
    (CHEAT, 2, ("party",)),
    *((MATCHING, seats, rules) for seats in (2, 4, 8) for rules in [(), ("quick",)]),
]


@pytest.fixture(scope="module")
def positions():
    """The game, state and view for every seat after each move of some seeded games."""
    found = []
    for game, seats, rules in TABLES * 4:
        rng = Random(len(found))
        players = [new_player(game, rng.choice(("hint", "easy", "random"))) for _ in range(seats)]
        for state, _ in play_out(GAMES[game], Setup(seats, 0, rules, 60), players, rng):
            found += [(game, state, GAMES[game].view(state, seat)) for seat in range(seats)]
    return found


def next_needed(card, view):
    """The number of plays before the card's rank is due on a later turn of this seat."""
    play = view.plays + len(view.counts)
    while play % len(view.deck.ranks) != card.rank - 1:
        play += len(view.counts)
    return play


def check_play_reason(game, view, hint):
    kept, false = without(view.hand, hint.cards), false_cards(hint.cards, hint.claim)
    true_held = {card for card in view.hand if card.fits(hint.claim)}
    has_match = any(true_claim(*pair) for pair in combinations(view.hand, 2))
    assert bool(kept) == (hint.reason not in (PlayReason.GO_OUT, PlayReason.LAST_BLUFF))
    match hint.reason:
        case PlayReason.GO_OUT:
            assert not false
        case PlayReason.LAST_BLUFF:
            assert (false, len(view.hand)) == (1, view.play_sizes[0])
            assert not has_match
        case PlayReason.ALL_TRUE:
            assert (game, set(hint.cards)) == (CHEAT, true_held)
        case PlayReason.TRUE_PLUS_SPARE:
            true, spare = hint.cards
            needs = [next_needed(card, view) for card in kept]
            assert (game, true_held) == (CHEAT, {true})
            assert next_needed(spare, view) >= max(needs)
            assert next_needed(spare, view) >= min(min(needs) + 1, view.max_plays)
        case PlayReason.FORCED_BLUFF:
            assert (game, true_held) == (CHEAT, set())
            assert len(hint.cards) <= 2
            soonest_played = min(next_needed(card, view) for card in hint.cards)
            assert all(next_needed(card, view) <= soonest_played for card in kept)
        case PlayReason.TRUE_MATCH:
            assert (game, false) == (MATCHING, 0)
        case PlayReason.NO_MATCH:
            assert (game, false, has_match) == (MATCHING, 1, False)


def test_every_hinted_play_is_legal_and_its_reason_is_true(positions):
    given = set()
    for game, _, view in positions:
        if view.can_play:
            hint = hint_play(game, view)
            assert why_illegal(hint.cards, hint.claim, view) is None
            check_play_reason(game, view, hint)
            given.add(hint.reason)
    of_house_rules = {PlayReason.KEEP_TRUE, PlayReason.SPARE_JOKER, PlayReason.PASS}
    assert given == set(PlayReason) - of_house_rules


def test_the_reason_for_every_hinted_call_is_true(positions):
    given = set()
    for game, state, view in positions:
        if view.can_call:
            hint, play = hint_call(game, view), view.window
            in_deck = 13 if isinstance(play.claim, Suit) else 4
            elsewhere = in_deck - sum(card.fits(play.claim) for card in view.hand)
            assert hint.call == (hint.reason is not CallReason.MIGHT_BE_TRUE)
            match hint.reason:
                case CallReason.PROVED:
                    assert play.count > elsewhere
                    assert state.window.is_lie
                case CallReason.LAST_PLAY:
                    assert not state.hands[play.seat]
                case CallReason.LONG_SHOT:
                    assert (game, play.count) == (CHEAT, elsewhere)
                    assert 1 <= len(state.hands[play.seat]) <= 3
                case CallReason.ONE_CARD_LEFT:
                    assert (game, view.house_rules) == (MATCHING, ("quick",))
                    assert len(state.hands[play.seat]) == 1
                    assert len(view.hand) <= 2
                case CallReason.MIGHT_BE_TRUE:
                    assert play.count <= elsewhere
                    assert state.hands[play.seat]
            given.add(hint.reason)
    assert given == set(CallReason) - {CallReason.FOR_THE_LEAD}


# At four seats, the opener's turns bring Aces, 5s, 9s, Kings, 4s and so on, with 10s last.
@pytest.mark.parametrize(
    ("hand", "played", "reason"),
    [
        ("AS 5S 5H", "AS", PlayReason.ALL_TRUE),
        ("AS 5S 10S", "AS 10S", PlayReason.TRUE_PLUS_SPARE),
        ("AS 9S 10S", "AS", PlayReason.ALL_TRUE),  # the 10 is the bluff for when 5s are due
        ("AS AH 5S 10S", "AS AH", PlayReason.ALL_TRUE),  # three cards are too easily disproved
        ("5S 9S", "9S", PlayReason.FORCED_BLUFF),
        ("5S 9S 10S", "10S 9S", PlayReason.FORCED_BLUFF),
    ],
)
def test_a_hint_sheds_only_what_would_spoil_a_true_last_play(hand, played, reason):
    assert hint_play(CHEAT, cheat(hand, *RIVALS).view(0)) == (cards(played), Rank.ACE, reason)


def test_a_card_due_after_the_play_limit_is_spare():
    view = cheat("AS 5S 9S", *RIVALS, max_plays=4).view(0)
    assert hint_play(CHEAT, view) == (cards("AS 9S"), Rank.ACE, PlayReason.TRUE_PLUS_SPARE)


def test_an_unlikely_pair_is_let_go_in_matching_bluff():
    table = matching("8S 8H 2D", "8D 8C")
    table.play(0, "8S 8H", Rank.EIGHT)
    assert hint_call(MATCHING, table.view(1)) == (False, CallReason.MIGHT_BE_TRUE)


@pytest.mark.parametrize(
    ("game", "rule"), [(CHEAT, "quick"), (CHEAT, "party"), (MATCHING, "quick")]
)
def test_following_hints_beats_a_normal_bot(game, rule):
    """docs/bots.md has longer runs, at more tables."""
    series = series_of(game, ("hint", "normal", "normal"), 150, house_rules=(rule,))
    assert series.shares["hint"] > series.games / 3
