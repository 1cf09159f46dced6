"""The play that a prompt gives as its example."""

from engine.games import CHEAT, GAMES, MATCHING


def example_play(voice, view):
    game = GAMES[MATCHING if voice.suits_matter else CHEAT]
    return voice.as_typed(*game.plainest_play(view), view)
