"""Telling a machine from a chatty person, so that no auto-responder keeps us texting.

A machine repeats itself, or answers every text that it gets and never makes a move. Each count
here lapses after an hour without another such text.
"""

from zlib import crc32

from msgspec.structs import replace

from service.conversation.sender import Sender
from service.model.commands import Talk
from service.model.records import Seat, Tally
from service.model.units import HOUR
from service.notices import talk
from service.notices.base import Notice

SAME_IN_A_ROW = 3
FRUITLESS_IN_A_ROW = 20  # different texts that get an answer and change nothing
REPLIES_IN_A_ROW = 15  # talk that follows somebody else's, with no move between


def is_repeat(sender: Sender, body: str) -> bool:
    """Compare a text that changes nothing with the one before, and remember it."""
    previous, sender.player.last_text = sender.player.last_text, crc32(body.encode()) or 1
    return previous == sender.player.last_text


def one_more(tally: Tally, now: int) -> Tally:
    return Tally(tally.at(now) + 1, now + HOUR)


def note_command(sender: Sender) -> None:
    usage = sender.player.usage
    if usage.unreadable.count or usage.fruitless.count:
        usage.unreadable = usage.fruitless = Tally()


def note_move(sender: Sender) -> None:
    if sender.player.usage.replies.count:
        sender.player.usage.replies = Tally()


def hold_back(sender: Sender, seat: Seat, said: Talk) -> list[Notice] | None:
    """None if the talk may be passed on. Otherwise what to tell its sender, if anything."""
    usage, now = sender.player.usage, sender.world.now
    is_reply = seat.talk.unanswered > 0
    seat.talk = replace(seat.talk, unanswered=seat.talk.unanswered - is_reply)
    if said.by_say:
        usage.replies = Tally()
    elif is_reply or usage.replies.at(now) > REPLIES_IN_A_ROW:
        usage.replies = one_more(usage.replies, now)
    if (replies := usage.replies.at(now)) <= REPLIES_IN_A_ROW:
        return None
    return [talk.TALK_HELD_BACK] if replies == REPLIES_IN_A_ROW + 1 else []
