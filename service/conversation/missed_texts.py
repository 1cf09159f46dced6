"""A text whose webhook never came, and which `pipeline.sweep` has found since.

It counts as it would have when it was sent, unless what it was about has changed.
"""

from service.conversation.limits.guards import is_first
from service.conversation.sender import Sender
from service.model.command_table import Lasts, Need, Word
from service.model.journal import Move
from service.model.units import SECOND
from service.notices import general

ONE_SWEEP = 2 * SECOND  # in which all of a phone's missed texts come, and need only one answer


def has_lapsed(sender: Sender, word: Word) -> bool:
    sent_at = sender.inbound.sent_at
    if not sent_at:
        return False
    if sender.inbound.is_too_old or sent_at < sender.player.moved_at:
        return True
    if word.row.lasts is Lasts.FOR_EVER or word.row.need is Need.WAY_OUT or not sender.is_present:
        return False
    entries = sender.context.entries_after(0)
    return any(entry.at > sent_at and isinstance(entry.fact, Move) for entry in entries)


def explain(sender: Sender, word: Word) -> None:
    """A player in a game hears where it stands, and nobody is left thinking that they have left."""
    is_small = word.row.is_small_talk and not sender.inbound.is_too_old
    is_needed = (sender.is_in_game and not is_small) or word.row.need is Need.WAY_OUT
    if not (is_needed and is_first(sender, "missed_notices", ONE_SWEEP)):
        return
    if sender.is_in_game:
        # It goes as news does, and not as an answer, since they may be asleep by now.
        sender.context.writer, sender.group.route_of(sender.me).waits_until = "", None
        sender.context.restate(sender.me, general.TEXT_CAME_LATE)
    else:
        sender.reply(general.TEXT_CAME_LATE)
