"""A text whose webhook never came, and which we have since found in its provider's list.

It counts as it would have when it was sent, unless what it was about has changed.
"""

from service.conversation.limits.guards import is_first
from service.conversation.sender import Sender
from service.model.command_table import Lasts, Need, When, Word
from service.model.inputs import CLOCKS_DIFFER_BY, IDS_LAST
from service.model.journal import GameDealt, Move
from service.model.units import SECOND
from service.notices import general

FOUND_TOGETHER = 2 * SECOND  # a phone's missed texts that are found this close get one answer


def has_lapsed(sender: Sender, word: Word) -> bool:
    sent_at = sender.inbound.sent_at
    if not sent_at:
        return False
    if sender.inbound.is_too_old or sent_at < sender.player.acted_at.get(word.row.subject, 0):
        return True
    if word.row.need is Need.WAY_OUT or not sender.is_present:
        return False
    since = [entry.fact for entry in sender.context.entries_after(0) if entry.at > sent_at]
    if word.row.lasts is not Lasts.FOR_EVER:
        return any(isinstance(fact, Move) for fact in since)
    return word.row.when is not When.ALWAYS and any(isinstance(fact, GameDealt) for fact in since)


def explain(sender: Sender, word: Word) -> None:
    """Say that a text came too late, if its sender is in a game or was trying to leave."""
    is_small = word.row.is_small_talk and not sender.inbound.is_too_old
    is_needed = (sender.is_in_game and not is_small) or word.row.need is Need.WAY_OUT
    if not is_needed or _was_dealt_with(sender):
        return
    if not is_first(sender, "missed_notices", FOUND_TOGETHER):
        return
    if sender.is_in_game:
        # This goes as news, which waits for morning, since they may be asleep by now.
        sender.context.writer, sender.group.route_of(sender.me).waits_until = "", None
        sender.context.restate(sender.me, general.TEXT_CAME_LATE)
    else:
        sender.reply(general.TEXT_CAME_LATE)


def _was_dealt_with(sender: Sender) -> bool:
    """A text whose id has expired may have been handled, if we heard from them then or later."""
    world = sender.world
    if world.now < sender.sent_at + IDS_LAST:
        return False
    if world.player is None:  # there is nothing to leave or to forget
        return True
    wrote_at = world.group.seats[sender.me].wrote_at if world.group and sender.is_present else 0
    return sender.sent_at < max([wrote_at, *world.player.acted_at.values()]) + CLOCKS_DIFFER_BY
