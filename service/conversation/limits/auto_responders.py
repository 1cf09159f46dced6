"""Telling an auto-responder from a chatty person, so that none can keep us texting.

An auto-responder repeats itself, or answers every text that it gets and never makes a move.
"""

from zlib import crc32

from msgspec.structs import replace

from service.conversation.limits.guards import REPEATS, REPLIES
from service.conversation.sender import Sender
from service.model.command_table import Effect
from service.model.commands import Command, Talk, Word, effect_of, word_of
from service.model.records import Seat
from service.notices import limits, talk
from service.notices.base import Notice

UNREADABLE_WHERE_FREE = 20  # different unreadable texts in a row that a free channel answers


def may_answer(sender: Sender, command: Command, is_refused: bool = False) -> bool:
    """False after too many repeats of a text that changes nothing, or too many unreadable texts."""
    effect = effect_of(command)
    if isinstance(command, Talk) and not is_refused:
        return not _is_repeat(sender, str(sender.group.last_talk) if sender.contexts else "")
    if sender.has_pressed or sender.names_its_play or (effect is Effect.CHANGES and not is_refused):
        sender.player.last_text = 0
        REPEATS.clear(sender)
        return True
    # The same question has a new answer once something has happened.
    news = str(sender.group.last_news) if effect is Effect.REPORTS and sender.contexts else ""
    is_repeat = _is_repeat(sender, news)
    # Only a real command ends our silence, since an echo of our warning is a new text too.
    is_a_command = bool(word_of(command).row.on) or effect is Effect.REPORTS
    is_like_the_rest = command is Word.UNREADABLE or (REPEATS.is_spent(sender) and not is_a_command)
    if not (is_repeat or is_like_the_rest):
        REPEATS.clear(sender)
    count = REPEATS.add(sender)
    most = REPEATS.most if is_repeat or sender.traits.price_out else UNREADABLE_WHERE_FREE
    sender.is_last_answer = count == most
    return count <= most


def note_talk(sender: Sender) -> None:
    """The sender's same words count as a repeat until somebody else has spoken."""
    sender.player.last_text = _checksum(sender, str(sender.group.last_talk))


def warn_of_silence(sender: Sender) -> None:
    """Add to the sender's answer, if they get one, that we will ignore more texts like theirs."""
    answers = [
        each for each in sender.planned_texts if each.to == sender.address and not each.kind.alone
    ]
    if answers and limits.LAST_WELCOME not in answers[-1].notices:
        answers[-1].notices = (*answers[-1].notices, limits.GOING_QUIET)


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


def _is_repeat(sender: Sender, news: str = "") -> bool:
    """Compare a text with the one before, and remember it."""
    previous, sender.player.last_text = sender.player.last_text, _checksum(sender, news)
    return previous == sender.player.last_text


def _checksum(sender: Sender, news: str) -> int:
    return crc32((sender.inbound.body + news).encode()) or 1
