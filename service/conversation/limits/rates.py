"""How often one phone may text us, and try join codes."""

from service.conversation.limits.unreadable import UNREADABLE_IN_A_ROW
from service.conversation.sender import Sender
from service.model.commands import Call, Command, Pick, PlayCards, Word
from service.model.units import HOUR, MINUTE
from service.notices import arrivals, limits

WRONG_CODES_AN_HOUR = 5
FASTER_THAN_A_PERSON = 60  # texts a minute; where texts are free, only a flood is refused


def admit_this_minute(sender: Sender, command: Command) -> bool:
    """Count the text, and warn once when it is one too many. Returns whether to act on it."""
    usage, now, limit = sender.player.usage, sender.world.now, sender.world.policy.texts_per_minute
    if not limit or _is_awaited(sender, command):
        return True
    if not sender.traits.price_out:
        limit = max(limit, FASTER_THAN_A_PERSON)
    # Counted apart, so that tapping never uses up a player's texts.
    if sender.has_tapped or sender.has_pressed:
        usage.taps = counted = usage.taps.plus(1, now, MINUTE)
    else:
        usage.texts = counted = usage.texts.plus(1, now, MINUTE)
    # A machine that we have stopped answering gets no warning either.
    if counted.count == limit + 1 and usage.unreadable.at(now) < UNREADABLE_IN_A_ROW:
        sender.reply(limits.TOO_FAST)
    return counted.count <= limit


def may_try_code(sender: Sender) -> bool:
    return sender.player.usage.wrong_codes.at(sender.world.now) < WRONG_CODES_AN_HOUR


def count_wrong_code(sender: Sender) -> None:
    usage = sender.player.usage
    usage.wrong_codes = usage.wrong_codes.plus(1, sender.world.now, HOUR)
    sender.reply(arrivals.WRONG_CODE if may_try_code(sender) else limits.TOO_MANY_CODES)


def _is_awaited(sender: Sender, command: Command) -> bool:
    """A move that the game is waiting for always counts, however much came before it."""
    if (
        not (isinstance(command, PlayCards | Call | Pick) or command is Word.OK)
        or not sender.is_in_game
    ):
        return False
    group = sender.context.group
    return not group.running.paused and sender.seat in group.awaited()
