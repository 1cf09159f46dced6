"""Saying which group a text is about, to a phone that is in several: `(BXTMR) #7 Sam played`."""

from collections.abc import Sequence

from msgspec.structs import replace

from service.conversation.context import GroupContext
from service.conversation.sender import Sender
from service.model.addresses import phone_key
from service.model.messages import NO_THREAD, Text
from service.model.records import Group, Seat


def add(sender: Sender, context: GroupContext) -> None:
    """A text is headed if the phone has two games running, or its last was about another group."""
    group = context.group
    for planned in (each for each in sender.planned_texts if each.code == group.code):
        seat = context.seat_at(planned.to)
        if not (seat and (others := _other_seats(sender, seat, planned.to))):
            continue
        has_a_game = any(each and each.table for each in (group, context.before))
        games = has_a_game + sum(bool(other.table and each.is_here) for other, each in others)
        was_last = all(seat.elsewhere.texted > each.elsewhere.texted for _, each in others)
        is_mixed = any(
            each.to == planned.to and each.code != planned.code for each in sender.planned_texts
        )
        is_in_doubt = games > 1 or is_mixed or not (was_last and seat.is_a_member)
        planned.thread = NO_THREAD if planned.kind.of_the_phone else group.code
        planned.is_headed = is_in_doubt and not planned.kind.of_the_phone


def note_sent(sender: Sender, context: GroupContext, texts: Sequence[Text]) -> None:
    """Note which group texted each phone last. A delayed text may be replaced, so is skipped."""
    for text in texts:
        is_ours = text.thread == context.group.code and not text.not_before
        if is_ours and (seat := context.seat_at(text.to)):
            others = _other_seats(sender, seat, text.to)
            latest = max((each.elsewhere.recency for _, each in others), default=0)
            seat.elsewhere = replace(seat.elsewhere, texted=latest + 1)


def _other_seats(sender: Sender, seat: Seat, address: str) -> list[tuple[Group, Seat]]:
    at_hand = {context.group.code: context.group for context in sender.contexts}
    groups = (at_hand.get(code) or sender.world.find_group(code) for code in seat.elsewhere.codes)
    found = [(group, group.seat_for(phone_key(address))) for group in groups if group]
    return [(group, other) for group, other in found if other and other.is_a_member]
