"""Texts that cannot be read or change nothing, which we stop answering if they keep coming."""

from service.conversation.limits import machines
from service.conversation.limits.machines import FRUITLESS_IN_A_ROW, SAME_IN_A_ROW, one_more
from service.conversation.sender import Sender
from service.model.commands import (
    FAILED_TALK,
    Ask,
    ChooseLanguage,
    Command,
    Join,
    New,
    Question,
    Quiet,
    Refusal,
    Solo,
    Talk,
    Watch,
    Word,
)
from service.model.messages import Inbound
from service.model.records import Tally
from service.notices import general, limits
from service.notices.base import Notice

LONGEST_TEXT = 1600
UNREADABLE_IN_A_ROW = 3  # where an answer costs money, or a whole chat would see it
SMALL_TALK = (Word.OK, Word.YES, Word.NO)
_ONLY_ANSWERED = (Word.COMMANDS, Word.RULES, *FAILED_TALK)


def let_through(sender: Sender, command: Command, inbound: Inbound) -> bool:
    """Answer what cannot be read. Returns whether there is a command to carry out."""
    usage, now = sender.player.usage, sender.world.now
    if _is_unreadable(sender, command):
        _answer_unreadable(sender, inbound)
        return False
    if isinstance(command, Talk):
        return not machines.is_repeat(sender, inbound.body)
    if sender.has_pressed or not _changes_nothing(sender, command):  # no machine presses buttons
        sender.player.last_text = 0
        if sender.is_present or isinstance(command, New | Solo):
            machines.note_command(sender)
        return True
    # An auto-responder's words may read as a command, but they are the same every time.
    if machines.is_repeat(sender, inbound.body):
        usage.unreadable = one_more(usage.unreadable, now)
        return usage.unreadable.count < SAME_IN_A_ROW
    if sender.is_present:
        usage.unreadable = Tally()
    usage.fruitless = one_more(usage.fruitless, now)
    return usage.fruitless.count <= FRUITLESS_IN_A_ROW


def _answer_unreadable(sender: Sender, inbound: Inbound) -> None:
    usage, is_repeat = sender.player.usage, machines.is_repeat(sender, inbound.body)
    usage.unreadable = one_more(usage.unreadable, sender.world.now)
    is_guarded = is_repeat or sender.traits.price_out
    most = UNREADABLE_IN_A_ROW if is_guarded else FRUITLESS_IN_A_ROW
    if usage.unreadable.count <= most:
        sender.reply(*_hint(sender, inbound, is_last=usage.unreadable.count == most))


def _is_unreadable(sender: Sender, command: Command) -> bool:
    if sender.is_present:
        return command is Word.UNREADABLE
    is_for_a_table = isinstance(command, Refusal | Talk) or command in FAILED_TALK
    return is_for_a_table or command in (Word.UNREADABLE, *SMALL_TALK)


def _changes_nothing(sender: Sender, command: Command) -> bool:
    if isinstance(command, ChooseLanguage):
        return command.code in (None, sender.language)
    if sender.is_present:
        return command in _ONLY_ANSWERED or isinstance(command, Refusal | Ask | Question)
    takes_seat_back = command is Word.BACK and bool(sender.contexts)
    return not (
        takes_seat_back
        or command is Word.FORGET_ME
        or (command in (Word.LINK, Word.LEAVE) and sender.seat is not None)
        or isinstance(command, New | Solo | Join | Watch | Quiet)
    )


def _hint(sender: Sender, inbound: Inbound, is_last: bool) -> list[Notice]:
    notices: list[Notice] = []
    if len(inbound.body) > LONGEST_TEXT:
        notices.append(general.TextTooLong(LONGEST_TEXT))
    elif inbound.has_media and not inbound.body.strip():
        notices.append(general.PICTURE_NOT_READ)
    elif sender.is_present:
        notices.append(general.NOT_UNDERSTOOD)
    if is_last and sender.seat is None:
        return [*notices, limits.LAST_WELCOME]
    notices += sender.next_step(example=True)
    if is_last:
        notices.append(limits.GOING_QUIET)
    elif sender.is_present:
        notices.append(general.MORE_COMMANDS)
    return notices
