"""A group whose texts are failing at the provider: whom it waits for, and catching them up.

The outbox gives up on a text after a few tries. Its recipient has then `missed` it, and is owed
the present state. Nothing tells us when a provider recovers, so we try one such player at growing
intervals. As soon as a text gets through, everyone else is caught up.
"""

from msgspec.structs import replace

from service import drafts
from service.conversation.context import GroupContext
from service.conversation.table import chat_news, late_answers, notify
from service.model.addresses import PhoneKey, channel_of, phone_key
from service.model.inputs import Note
from service.model.records import Outage, Seat
from service.model.units import HOUR, SECOND
from service.notices import in_game, pauses

SHORTEST_INTERVAL = 15 * SECOND
KEEP_TRYING_FOR = 2 * HOUR  # after that, only when a player writes


def apply_notes(context: GroupContext) -> None:
    """Record what the outbox has reported: which prompts are out, and which phones are failing."""
    for note in context.world.notes:
        for number in context.group.seats_reached_at(note.phone):
            _apply_note(context, context.group.seats[number], note)


def catch_up(context: GroupContext, writer: PhoneKey = "") -> None:
    """Write to whoever is due a try. `writer` is the phone whose text is being handled, if any."""
    group, now = context.group, context.world.now
    if (outage := group.outage) is None:
        return
    here = {phone_key(group.seats[number].address): number for number in group.present}
    missed = [phone for phone in outage.missed if phone in here]
    is_time = bool(writer) if outage.retry_at is None else now >= outage.retry_at
    if context.has_recovered:
        trying = missed
    else:
        trying = [writer] if writer in missed else missed[:1] if is_time else []
    opening = pauses.texts_failed(now - outage.since), in_game.CATCHING_UP
    for phone in trying:
        notify.catch_up(context, here[phone], *opening, kind=drafts.RECOVERY)
    in_chat = [phone for phone in missed if group.follows_chat(group.seats[here[phone]])]
    if {*in_chat} & {*trying}:  # one text does for them all
        chat_news.catch_up(context, *opening, kind=drafts.RECOVERY)
        trying = [*trying, *in_chat]
    for draft in context.drafts:
        # With a ticket we hear if it gets through. A tail would then need a text of its own.
        if draft.code == group.code and not (draft.ticket or draft.kind.tail):
            draft.ticket = group.tickets = group.tickets + 1
    rest = tuple(phone for phone in missed if phone not in trying)
    if rest or any(group.seats[number].stalled for number in here.values()):
        retry_at = _next_try(outage, now) if trying else outage.retry_at
        group.outage = replace(outage, missed=rest, retry_at=retry_at if rest else None)
    else:
        group.outage = None


def _apply_note(context: GroupContext, seat: Seat, note: Note) -> None:
    group = context.group
    if note.stalled:
        seat.stalled = True
        group.outage = _after_failure(group.outage, note, phone_key(seat.address))
        return
    if seat.stalled and not note.untried:
        seat.stalled, context.has_recovered = False, True
    elif group.outage and not note.untried:
        reached = {*group.outage.reached, channel_of(seat.address)}
        group.outage = replace(group.outage, reached=tuple(sorted(reached)))
    if note.ticket == seat.ticket:
        seat.heard_at = note.at
        late_answers.text_went_out(seat, note.at, context.world)


def _after_failure(outage: Outage | None, note: Note, phone: PhoneKey) -> Outage:
    outage = outage or Outage(since=note.queued_at or note.at)
    if not note.given_up or phone in outage.missed:
        return outage
    retry_at = outage.retry_at or _next_try(outage, note.at)
    return replace(outage, missed=(*outage.missed, phone), retry_at=retry_at)


def _next_try(outage: Outage, now: int) -> int | None:
    lasted = now - outage.since
    return now + max(SHORTEST_INTERVAL, lasted // 2) if lasted < KEEP_TRYING_FOR else None
