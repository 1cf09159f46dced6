"""Bringing a game to an early end, for the host's FINISH and for the game's budget."""

from engine.protocol import HasLastRound
from service.model.records import Group


def start_last_round(group: Group) -> bool:
    """Give every seat one more play. Returns False if the game cannot be, or need not be, cut."""
    engine, view = group.engine, group.view()
    if not isinstance(engine, HasLastRound) or view.max_plays - view.plays <= len(view.playing):
        return False
    group.running.state = engine.start_last_round(group.running.state)
    return True
