"""Ending a game early, from any point in it."""

from collections import Counter
from random import Random

import pytest

from engine.games import GAMES
from engine.moves import Call, CloseWindow, TimeOut
from engine.protocol import Setup


def next_move(view, rng):
    if view.window is None:
        return TimeOut()
    callers = [seat for seat in view.playing if seat != view.window.seat]
    return Call(rng.choice(callers)) if rng.random() < 0.5 else CloseWindow()


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_seat_plays_once_more_unless_it_is_nearly_out(game, seed):
    rng = Random(seed)
    state, _ = game.deal(Setup(rng.randint(3, 8)), rng)
    for _ in range(rng.randrange(8)):
        state, _ = game.apply(state, next_move(game.view(state, None), rng), rng)
    state, plays, fewest = game.start_last_round(state), Counter(), 52

    while not (view := game.view(state, None)).winners:
        plays.update([] if view.turn is None else [view.turn])
        fewest = min(fewest, *(view.counts[seat] for seat in view.playing))
        state, _ = game.apply(state, next_move(view, rng), rng)

    assert set(plays.values()) <= {1}
    assert len(plays) == len(view.playing) or fewest < 2
    assert {view.counts[seat] for seat in view.winners} == {min(view.counts)}
