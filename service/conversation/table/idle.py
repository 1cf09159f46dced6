"""A game that nobody is playing pauses, so that it stops sending texts. Any text resumes it."""

from service.conversation.context import GroupContext
from service.model.history import Interruption
from service.model.records import Pause, Table
from service.notices import pauses

UNATTENDED_MOVES = 12


def is_unattended(table: Table) -> bool:
    return table.unattended_moves >= UNATTENDED_MOVES


def pause(context: GroupContext) -> None:
    context.group.running.paused = Pause.IDLE
    context.history.append(Interruption.NOBODY_PLAYING)
    players = [number for number in context.group.present if number < context.group.running.size]
    context.announce(players, pauses.PausedForSilence())


def resume(table: Table) -> bool:
    """Returns whether there was such a pause to end."""
    was_idle = table.paused is Pause.IDLE
    if was_idle:
        table.paused = None
    return was_idle
