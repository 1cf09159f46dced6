"""A game that nobody is playing pauses, so that it stops sending texts. Any text resumes it."""

from service.conversation.sender import Sender
from service.model.command_table import Need, Word
from service.model.journal import Pause

UNATTENDED_MOVES = 12


def note_text(sender: Sender, word: Word) -> bool:
    """A player's text shows that somebody is there. Returns whether it has resumed their game."""
    is_coming_back = word is Word.BACK and sender.seat is not None and not sender.only_watches
    table = sender.group.table if sender.is_in_game or is_coming_back else None
    if table is None or word.row.need is Need.WAY_OUT or not sender.can_pay:
        return False
    table.unattended_moves = 0
    table.is_untimed = table.is_untimed and word is Word.LINK
    was_idle = table.paused is Pause.IDLE
    if was_idle:
        table.paused = None
    return was_idle
