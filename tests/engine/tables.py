"""Games for tests: set up with given hands, written like "AS 10H", or simulated whole."""

from contextlib import contextmanager
from dataclasses import replace
from random import Random

import pytest

from engine.arena.series import Series
from engine.bots.players import new_player
from engine.cards import Deck
from engine.cheat import CheatState
from engine.games import CHEAT, GAMES, MATCHING
from engine.matching import MatchingState
from engine.moves import Call, CloseWindow, IllegalMove, Pass, Play
from engine.protocol import Setup

BY_NAME = {str(card): card for card in Deck(decks=2, jokers=4).cards}


def cards(names):
    return tuple(BY_NAME[name] for name in names.split())


class Table:
    def __init__(self, game, state):
        self.game, self.state, self.events = GAMES[game], state, []

    def view(self, seat=None):
        return self.game.view(self.state, seat)

    def hand(self, seat):
        return {str(card) for card in self.view(seat).hand}

    def move(self, move):
        self.state, self.events = self.game.apply(self.state, move, Random(0))

    def play(self, seat, names, claim=None):
        self.move(Play(seat, cards(names), claim or self.view().only_claim))

    def pass_(self, *seats):
        for seat in seats:
            self.move(Pass(seat))

    def call(self, seat):
        self.move(Call(seat))

    def close(self):
        self.move(CloseWindow())

    def uncalled(self, seat, names, claim=None):
        self.play(seat, names, claim)
        self.close()

    def events_of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def cheat(*hands, **fields):
    state = CheatState(hands=tuple(map(cards, hands)), turn=0, house_rules=(), max_plays=500)
    return Table(CHEAT, replace(state, **fields))


def matching(*hands, stock="2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC", **fields):
    order = tuple(range(len(hands)))
    state = MatchingState(order, cards(stock), hands=tuple(map(cards, hands)), max_plays=500)
    return Table(MATCHING, replace(state, **fields))


def series_of(game, lineup, games, **setup):
    played = Series(game, Setup(len(lineup), **setup), lineup, seed=0)
    for _ in range(games):
        played.play_next([new_player(game, name) for name in played.seating])
    return played


@contextmanager
def refused(reason):
    with pytest.raises(IllegalMove) as refusal:
        yield
    assert refusal.value.reason is reason
