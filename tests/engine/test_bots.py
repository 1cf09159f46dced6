from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine.bots import Level, Memory, choose_play, remember, wants_to_call
from engine.bots.cheat.odds import Odds
from engine.bots.players import new_player
from engine.bots.table import BOTS
from engine.cards import Rank, Suit, false_cards
from engine.events import seen_by
from engine.games import CHEAT, GAMES, MATCHING
from tests.engine.tables import cards, cheat, matching, series_of

TRIES = 100
RIVALS = ("2S 2H 7S 8H 9H 10H", "3S 3H 8S JH QH KH", "4S 4H JS 7D 8D 9D")


def calls(game, level, view, memory=None):
    rng = Random(0)
    return sum(wants_to_call(game, level, view, memory or Memory(), rng) for _ in range(TRIES))


def plays(game, level, view, memory=None):
    rng = Random(0)
    return [choose_play(game, level, view, memory or Memory(), rng) for _ in range(TRIES)]


def noticed(memory, table, seat, game=CHEAT):
    return remember(game, memory, table.view(seat), seen_by(seat, table.events))


def test_every_game_has_bots():
    assert BOTS.keys() == GAMES.keys()


@pytest.mark.parametrize("level", Level)
def test_a_bot_calls_a_last_play_of_cheat_but_never_its_own_or_with_no_window(level):
    table = cheat("AS", *RIVALS)
    assert calls(CHEAT, level, table.view(1)) == 0
    table.play(0, "AS")
    assert (calls(CHEAT, level, table.view(0)), calls(CHEAT, level, table.view(1))) == (0, TRIES)


@pytest.mark.parametrize("level", Level)
def test_a_bot_left_out_of_a_playoff_does_not_call(level):
    table = matching("8S KH", "AS 2S", "", order=(0, 1))
    table.play(0, "8S KH", Rank.KING)
    assert calls(MATCHING, level, table.view(1)) == TRIES
    assert calls(MATCHING, level, table.view(2)) == 0


@pytest.mark.parametrize("level", Level)
def test_a_bot_goes_out_when_it_truly_can(level):
    view = cheat("AS AH", *RIVALS).view(0)
    assert {frozenset(play.cards) for play in plays(CHEAT, level, view)} == {frozenset(view.hand)}


def test_a_hard_bot_sheds_by_lying_what_would_spoil_its_last_play():
    view = cheat("AS 5S KS", *RIVALS).view(0)  # 5s are due at its next turn
    chosen = Counter(play.cards for play in plays(CHEAT, Level.HARD, view))
    assert chosen.most_common(1)[0][0] == cards("AS KS")


def test_cards_that_a_bot_put_on_the_pile_prove_a_later_lie():
    table = cheat("2D 2C 2S 2H 5S 6S 7C QC", "KS KD", *RIVALS[1:], pile=cards("9C 10C JC 3C 4C"))
    table.play(0, "2D 2C 2S 2H")
    memory = noticed(Memory(), table, 0)
    table.close()
    table.play(1, "KS")
    memory = noticed(memory, table, 0)
    view = table.view(0)
    assert Odds(view, Memory()).of_lie(view.window) < Odds(view, memory).of_lie(view.window) == 1
    assert calls(CHEAT, Level.HARD, view, memory) == TRIES


def test_cards_are_traced_from_the_pile_to_its_taker():
    table = cheat("AS KS 5S", *RIVALS)
    table.play(0, "AS KS")
    memory = noticed(Memory(), table, 0)
    table.close()
    for move in (lambda: table.play(1, "2S 2H"), table.close, lambda: table.play(2, "3S")):
        move()
        memory = noticed(memory, table, 0)
    assert memory.traces[:3] == ("P", "pp", "")
    table.call(3)
    assert noticed(memory, table, 0).traces == ("D", "dd", "D", *[""] * 9, "D")


def test_a_hard_bot_pads_less_at_a_table_that_calls_on_hunches():
    view = cheat("AS 5S 6H 9S 10S QS KS KD", *RIVALS, pile=cards("2C 3C 4C 6C 7C 8C")).view(0)

    def lies(memory):
        chosen = plays(CHEAT, Level.HARD, view, memory)
        return sum(false_cards(play.cards, play.claim) > 0 for play in chosen)

    assert lies(Memory()) > 50 > lies(Memory(heat=(800, 800)))


def test_a_hard_bot_leaves_a_risky_last_call_to_others_until_one_goes_uncalled():
    table = matching("8S KH", "AS", "2H 3H 4H 5H")
    table.play(0, "8S KH", Rank.KING)
    view, memory = table.view(1), noticed(Memory(), table, 1, MATCHING)
    assert calls(MATCHING, Level.HARD, view, memory) == 0
    assert calls(MATCHING, Level.HARD, replace(view, counts=(0, 1, 1)), memory) == TRIES
    table.close()
    assert calls(MATCHING, Level.HARD, view, noticed(memory, table, 1, MATCHING)) == TRIES


@pytest.mark.parametrize(("hand", "played"), [("AS AH 5S", "AS AH"), ("5S 5H 9S KS KH", "9S")])
def test_honest_plays_every_true_card_or_one_of_the_rank_held_least(hand, played):
    view = cheat(hand, *RIVALS).view(0)
    assert new_player(CHEAT, "honest").play(view, Random(0)).cards == cards(played)


@pytest.mark.parametrize(
    ("played", "called"), [("5S 6S", False), ("5S 6S 9S", True), ("AD AC 5S 6S", True)]
)
def test_honest_calls_what_its_own_hand_disproves(played, called):
    table = cheat("AD AC 5S 6S 9S", "AS AH", "3S")
    table.play(0, played)
    assert new_player(CHEAT, "honest").calls(table.view(1), Random(0)) is called


def test_honest_declares_a_suit_when_it_has_no_match_and_calls_every_last_play():
    table, honest = matching("8S KH", "AS 2S"), new_player(MATCHING, "honest")
    table.move(honest.play(table.view(0), Random(0)))
    assert isinstance(table.view().window.claim, Suit)
    assert honest.calls(table.view(1), Random(0))


def test_random_plays_one_to_four_cards_and_calls_a_fifth_of_plays():
    table, player, rng = cheat(*RIVALS), new_player(CHEAT, "random"), Random(0)
    assert {len(player.play(table.view(0), rng).cards) for _ in range(TRIES)} == {1, 2, 3, 4}
    table.play(0, "2S")
    assert 170 < sum(player.calls(table.view(1), rng) for _ in range(1000)) < 230


def test_a_hard_bot_wins_most_games_of_cheat_against_honest_opponents():
    assert series_of(CHEAT, ("hard", "honest", "honest", "honest"), 16).wins["hard"] >= 10


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("game", "seats"), [(CHEAT, 5), (MATCHING, 2), (MATCHING, 8)])
def test_a_table_of_bots_finishes(game, seats, level):
    assert series_of(game, (level,) * seats, 2).unfinished == 0
