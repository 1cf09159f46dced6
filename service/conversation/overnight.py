"""In a slow game, a text that would wake a player waits with their group until morning.

It goes sooner if they write to us, since that shows that they are up.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from service.conversation.context import GroupContext
from service.conversation.sender import Sender
from service.model.commands import Pace
from service.model.messages import Text
from service.model.records import OvernightText
from service.model.text_ids import phone_of
from service.model.units import MINUTE

AWAKE_AFTER_WRITING = 5 * MINUTE
MOST_FOR_ONE_PHONE = 12


def hold_and_release(sender: Sender, texts: list[Text], void_for: Sequence[str]) -> list[Text]:
    """Returns the texts to send now. `void_for` is whose news of the game has become pointless."""
    for context in (*sender.contexts, *sender.past_contexts):
        if context.group.overnight or context.group.pace is Pace.SLOW:
            texts = _release(sender, context, void_for) + _hold(sender, context, texts)
    return texts


def _release(sender: Sender, context: GroupContext, void_for: Sequence[str]) -> list[Text]:
    group, now = context.group, context.world.now
    going, staying = [], []
    for waiting in group.overnight:
        text = waiting.text
        is_erased = sender.erase_texts and phone_of(text.id) == sender.world.phone
        if is_erased or (text.of_game and text.to in void_for):
            continue
        if now >= waiting.until or text.to == sender.address or group.pace is not Pace.SLOW:
            going.append(replace(text, queued_at=now))
        else:
            staying.append(waiting)
    group.overnight = tuple(staying)
    return going


def _hold(sender: Sender, context: GroupContext, texts: list[Text]) -> list[Text]:
    """Returns those that need not wait."""
    group, going = context.group, []
    for text in texts:
        is_ours = text.code == group.code and text.to != sender.address
        if is_ours and (morning := _morning_of(context, text.to)):
            group.overnight = _with(group.overnight, OvernightText(text, morning))
        else:
            going.append(text)
    return going


def _morning_of(context: GroupContext, address: str) -> int | None:
    """None if they are awake. The input may just have taken their seat away."""
    before, now = context.world.group, context.world.now
    for seat in (*context.group.seats, *(before.seats if before else ())):
        if seat.address == address:
            nights = context.group.nights_of(seat)
            is_up = now < seat.wrote_at + AWAKE_AFTER_WRITING
            return nights.morning(now) if nights and not is_up else None
    return None


def _with(earlier: tuple[OvernightText, ...], new: OvernightText) -> tuple[OvernightText, ...]:
    """Drop what the new text makes pointless. If too many are left, talk goes before news."""
    theirs = [each for each in earlier if each.text.to == new.text.to]
    dropped = [each for each in theirs if each.text.topic in new.text.replaces]
    if len(theirs) - len(dropped) >= MOST_FOR_ONE_PHONE:
        dropped.append(min(theirs, key=lambda each: (bool(each.text.ticket), each.text.of_game)))
    return (*(each for each in earlier if each not in dropped), new)
