"""Telling a machine from a chatty person, so that no auto-responder keeps us texting.

A machine repeats itself, or answers every text that it gets and never makes a move.
"""

from zlib import crc32

from msgspec.structs import replace

from service.conversation.limits.guards import REPEATS, REPLIES
from service.conversation.sender import Sender
from service.model.command_table import Effect
from service.model.commands import Command, Talk, Word, effect_of
from service.model.records import Seat
from service.notices import talk
from service.notices.base import Notice

UNREADABLE_WHERE_FREE = 20  # different ones in a row


def may_answer(sender: Sender, command: Command, is_refused: bool = False) -> bool:
    """False once the same text that changes nothing, or unreadable ones, have kept coming."""
    effect = effect_of(command)
    if isinstance(command, Talk) and not is_refused:
        return not _is_repeat(sender)
    if sender.has_pressed or sender.names_its_play or (effect is Effect.CHANGES and not is_refused):
        sender.player.last_text = 0
        REPEATS.clear(sender)
        return True
    # The same question has a new answer once something has happened.
    news = sender.group.history[-1:] if effect is Effect.REPORTS and sender.contexts else ()
    is_repeat = _is_repeat(sender, *news)
    if not (is_repeat or command is Word.UNREADABLE):
        REPEATS.clear(sender)
    count = REPEATS.add(sender)
    most = REPEATS.most if is_repeat or sender.traits.price_out else UNREADABLE_WHERE_FREE
    sender.is_last_answer = count == most
    return count <= most


def hold_back(sender: Sender, seat: Seat, said: Talk) -> list[Notice] | None:
    """None if the talk may be passed on. Otherwise what to tell its sender, if anything."""
    is_reply = seat.talk.unanswered > 0
    seat.talk = replace(seat.talk, unanswered=seat.talk.unanswered - is_reply)
    if said.by_say:
        REPLIES.clear(sender)
    elif is_reply or REPLIES.used(sender) > REPLIES.most:
        REPLIES.add(sender)
    if (replies := REPLIES.used(sender)) <= REPLIES.most:
        return None
    return [talk.TALK_HELD_BACK] if replies == REPLIES.most + 1 else []


def _is_repeat(sender: Sender, *news: str) -> bool:
    """Compare a text with the one before, and remember it."""
    checksum = crc32("".join([sender.inbound.body, *news]).encode()) or 1
    previous, sender.player.last_text = sender.player.last_text, checksum
    return previous == checksum
