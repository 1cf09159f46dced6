from random import Random
from statistics import median

import pytest

from engine.arena.series import Series, confidence_interval
from engine.arena.tells import Observer
from engine.bots.players import new_player
from engine.games import CHEAT, MATCHING
from engine.protocol import Setup
from tests.engine.tables import series_of


def test_every_player_takes_every_seat_and_every_game_is_counted_once():
    series, seatings = Series(MATCHING, Setup(3), ("easy", "honest", "casual"), seed=0), []
    for _ in range(6):
        seatings.append(series.seating)
        series.play_next([new_player(MATCHING, name) for name in series.seating])
    assert [seating.index("easy") for seating in seatings] == [0, 1, 2, 0, 1, 2]
    assert series.wins.total() + series.unfinished == series.games == 6


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert confidence_interval(wins, games) == pytest.approx(interval, abs=1e-4)


def test_a_watcher_learns_a_tell_but_not_a_coin():
    tell, coin, rng = Observer(), Observer(), Random(0)
    for count in rng.choices(range(1, 5), k=1000):
        tell.watch(count, count > 2)
        coin.watch(count, rng.random() < 0.5)
    assert tell.right_guesses > 990
    assert 450 < coin.right_guesses < 550


@pytest.mark.parametrize("seats", range(2, 9))
def test_party_is_a_game_of_the_right_length_between_casual_players(seats):
    """docs/bots.md has longer runs, which are enough to judge each seat's share too."""
    series = series_of(CHEAT, ("casual",) * seats, 120, house_rules=("party",))
    assert 4 <= median(series.lengths) / seats <= 8
    assert series.unfinished <= 0.25 * series.games
    assert series.winner_lied >= 0.85 * series.games
    assert sum(series.wins_by_place.values()) == pytest.approx(series.games)
