"""Playing one game to its end between simulated players."""

from collections.abc import Iterator, Sequence
from random import Random

from engine.bots.players import Player
from engine.events import Event, seen_by
from engine.moves import Call, CloseWindow, Move
from engine.protocol import Game, Setup, State, View


def play_out(
    game: Game[State], setup: Setup, players: Sequence[Player], rng: Random
) -> Iterator[tuple[State, list[Event]]]:
    """The state and events after the deal and after each move, until somebody has won."""
    state, events = game.deal(setup, rng)
    while True:
        views = [game.view(state, seat) for seat in range(setup.seats)]
        for player, view in zip(players, views, strict=True):
            player.see(view, seen_by(view.seat, events))
        yield state, events
        if views[0].winners:
            return
        state, events = game.apply(state, _next_move(players, views, rng), rng)


def _next_move(players: Sequence[Player], views: Sequence[View], rng: Random) -> Move:
    table = views[0]
    if table.turn is not None:
        return players[table.turn].play(views[table.turn], rng)
    for seat in rng.sample(table.playing, len(table.playing)):
        if players[seat].calls(views[seat], rng):
            return Call(seat)
    return CloseWindow()
