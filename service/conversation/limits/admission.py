"""Whether the limits for a minute, a day and a month leave room for a command."""

from service.conversation.limits import allowance, budget
from service.conversation.limits.guards import REPEATS, TAPS, TEXTS
from service.conversation.sender import Sender
from service.model.command_table import Need
from service.model.commands import Command, word_of
from service.notices import limits


def admit(sender: Sender, command: Command) -> bool:
    """Returns whether the command may go ahead. If it may not, the sender is told so once."""
    word = word_of(command)
    need = word.row.need
    if _is_too_fast(sender, need):
        return False
    if need is not Need.WAY_OUT and sender.traits.price_out and budget.is_spent(sender.world):
        budget.tell_of_cap(sender)
        return False
    return allowance.admit(sender, word)


def _is_too_fast(sender: Sender, need: Need) -> bool:
    most = sender.world.policy.texts_per_minute
    if not most or (need is Need.MOVE and _is_awaited(sender)):
        return False
    guard = TAPS if sender.has_tapped or sender.has_pressed else TEXTS
    most = most if sender.traits.price_out else max(most, guard.most)
    count = guard.add(sender)
    if count == most + 1 and not REPEATS.is_spent(sender):  # an auto-responder is not warned
        sender.reply(limits.TOO_FAST)
    return count > most


def _is_awaited(sender: Sender) -> bool:
    if not sender.is_in_game or sender.group.running.paused:
        return False
    return sender.seat in sender.group.awaited()
