"""Bringing a game to an early end, for the host's FINISH and for the game's budget."""

from service.model.records import Group


def start_last_round(group: Group) -> bool:
    """Give every seat one more play. Returns False if the game would end by then anyway."""
    engine, view = group.engine, group.view()
    if view.max_plays - view.plays <= len(view.playing):
        return False
    group.running.state = engine.start_last_round(group.running.state)
    return True
