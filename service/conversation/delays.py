"""Texts that wait in their group's record before they go to the outbox.

- In a slow game, one that would wake a player waits for their morning.
- While friends join in quick succession, the host's paid list of who is in waits for the next.

A waiting text goes sooner if its recipient writes to us or is sent another. One that a later text
makes pointless never goes.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from service.conversation.context import GroupContext
from service.conversation.sender import Sender
from service.drafts import ROSTER
from service.model.commands import Pace
from service.model.messages import Text
from service.model.records import DelayedText
from service.model.text_ids import phone_of
from service.model.units import MINUTE, SECOND

AWAKE_AFTER_WRITING = 5 * MINUTE
BETWEEN_QUICK_JOINS = 10 * SECOND
MOST_FOR_ONE_PHONE = 12


def hold_and_release(sender: Sender, texts: list[Text], void_for: Sequence[str]) -> list[Text]:
    """Returns the texts to send now. `void_for` is whose news of the game has become pointless."""
    for context in (*sender.contexts, *sender.past_contexts):
        group = context.group
        is_in_lobby = group.table is None
        if group.pace is Pace.SLOW or is_in_lobby or group.delayed:
            _drop_pointless(sender, context, void_for)
            texts = _hold(sender, context, texts)
            texts = _release(sender, context, going=texts) + texts
    return texts


def _drop_pointless(sender: Sender, context: GroupContext, void_for: Sequence[str]) -> None:
    """An opt-out drops every text, a reset or a lost seat the news, and a new host the list."""
    group, erased = context.group, sender.world.phone if sender.erase_texts else None
    followers = {seat.address for seat in group.seats} - set(void_for)
    hosts = {seat.address for seat in group.seats if seat.present and seat.address == group.host}

    def is_wanted(text: Text) -> bool:
        if text.topic == ROSTER.topic:
            return text.to in hosts
        return text.to in followers or not text.of_game

    group.delayed = tuple(
        each for each in group.delayed if phone_of(each.text.id) != erased and is_wanted(each.text)
    )


def _release(sender: Sender, context: GroupContext, going: list[Text]) -> list[Text]:
    group, now = context.group, context.world.now
    awake = {sender.address, *(text.to for text in going)}
    due = [each for each in group.delayed if now >= each.until or each.text.to in awake]
    group.delayed = tuple(each for each in group.delayed if each not in due)
    texts = [
        replace(each.text, queued_at=now)
        for each in due
        if not any(_replaces(later, each.text) for later in going)
    ]
    for seat in group.seats:
        # WhatsApp's day may have run out meanwhile. They are then caught up when they next write.
        if any(text.to == seat.address for text in texts) and not context.can_write_to(seat):
            seat.asleep, texts = True, [text for text in texts if text.to != seat.address]
    return texts


def _hold(sender: Sender, context: GroupContext, texts: list[Text]) -> list[Text]:
    """Returns those that need not wait."""
    group, going = context.group, []
    for text in texts:
        is_ours = text.code == group.code and text.to != sender.address
        if is_ours and (until := _morning_of(context, text.to) or _end_of_rush(context, text)):
            group.delayed = _with(group.delayed, DelayedText(text, until))
        else:
            going.append(text)
    return going


def _morning_of(context: GroupContext, address: str) -> int | None:
    """None if they are awake. The input may just have taken their seat away."""
    before, now = context.before, context.world.now
    for seat in (*context.group.seats, *(before.seats if before else ())):
        if seat.address == address:
            nights = context.group.nights_of(seat)
            is_up = now < seat.active_at + AWAKE_AFTER_WRITING
            return nights.morning(now) if nights and not is_up else None
    return None


def _end_of_rush(context: GroupContext, text: Text) -> int | None:
    """A join is told at once, unless another friend has just written: then more are likely."""
    if text.topic != ROSTER.topic or not text.cost:
        return None
    now = context.world.now
    friends = [s for s in context.group.seats if s.address not in (text.to, context.writer)]
    is_rush = any(now - seat.wrote_at < BETWEEN_QUICK_JOINS for seat in friends)
    return now + BETWEEN_QUICK_JOINS if is_rush else None


def _replaces(later: Text, text: Text) -> bool:
    return later.to == text.to and text.topic in later.replaces


def _with(earlier: tuple[DelayedText, ...], new: DelayedText) -> tuple[DelayedText, ...]:
    """Drop what the new text makes pointless. If too many are left, talk goes before news."""
    theirs = [each for each in earlier if each.text.to == new.text.to]
    dropped = [each for each in theirs if _replaces(new.text, each.text)]
    new = replace(new, until=min(each.until for each in (new, *dropped)))  # so that waits end
    if len(theirs) - len(dropped) >= MOST_FOR_ONE_PHONE:
        dropped.append(min(theirs, key=lambda each: (bool(each.text.ticket), each.text.of_game)))
    return (*(each for each in earlier if each not in dropped), new)
