"""Texts that cannot be read or change nothing.

Only a few in a row are answered, since a machine may be sending them.
"""

from zlib import crc32

from service.conversation.sender import Sender
from service.model.commands import Command, Join, New, Refusal, Solo, Word
from service.model.messages import Inbound
from service.model.notices import Notice, general
from service.model.records import Tally
from service.model.units import HOUR

LONGEST_TEXT = 1600
UNREADABLE_IN_A_ROW = 3
SMALL_TALK = (Word.OK, Word.YES, Word.NO)


def let_through(sender: Sender, command: Command, inbound: Inbound) -> bool:
    """Answer what cannot be read. Returns whether there is a command to carry out."""
    player = sender.player
    if inbound.shared_chat or _is_unreadable(sender, command):
        in_a_row = _count(sender)
        if in_a_row <= UNREADABLE_IN_A_ROW:
            sender.reply(*_hint(sender, inbound, is_last=in_a_row == UNREADABLE_IN_A_ROW))
        return False
    # An auto-responder's words may read as a command, but they are the same every time.
    previous = player.last_text
    player.last_text = crc32(inbound.body.encode()) if _changes_nothing(sender, command) else 0
    if player.last_text and player.last_text == previous:
        return _count(sender) <= UNREADABLE_IN_A_ROW
    if sender.is_present or isinstance(command, New | Solo):
        player.usage.unreadable = Tally()
    return True


def _is_unreadable(sender: Sender, command: Command) -> bool:
    if not sender.is_present:
        return command in (Word.UNREADABLE, *SMALL_TALK) or isinstance(command, Refusal)
    # During a game, five consonants are more likely "hmmmm" than another group's code.
    is_bare_code = isinstance(command, Join) and command.bare
    return command is Word.UNREADABLE or (is_bare_code and sender.is_in_game)


def _changes_nothing(sender: Sender, command: Command) -> bool:
    if sender.is_present:
        return command in (Word.COMMANDS, Word.RULES) or isinstance(command, Refusal)
    takes_seat_back = command is Word.BACK and sender.seat is not None
    return not (
        takes_seat_back or command is Word.FORGET_ME or isinstance(command, New | Solo | Join)
    )


def _count(sender: Sender) -> int:
    """Returns how many that makes in a row. The count lapses after an hour without one."""
    usage, now = sender.player.usage, sender.world.now
    usage.unreadable = Tally(usage.unreadable.at(now) + 1, now + HOUR)
    return usage.unreadable.count


def _hint(sender: Sender, inbound: Inbound, is_last: bool) -> list[Notice]:
    if inbound.shared_chat:
        return [general.PrivateOnly()]
    notices: list[Notice] = []
    if len(inbound.body) > LONGEST_TEXT:
        notices.append(general.TextTooLong(LONGEST_TEXT))
    elif inbound.has_media and not inbound.body.strip():
        notices.append(general.PictureNotRead())
    elif sender.is_present:
        notices.append(general.NotUnderstood())
    if is_last and sender.seat is None:
        return [*notices, general.LastWelcome()]
    notices += sender.next_step(example=True)
    if is_last:
        notices.append(general.GoingQuiet())
    elif sender.is_present:
        notices.append(general.MoreCommands())
    return notices
