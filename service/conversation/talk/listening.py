"""Getting talk to each listener, in the form and at the time that their channel allows.

A chat or a page gets the words at once. An SMS phone gets a remark, or with `SMS_TALK` the words,
in the spare room of its next text. Words that find no room get one more segment, with a move or
after a wait.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from service.conversation.context import GroupContext, viewpoint
from service.drafts import RIDING, TALK, Draft
from service.model.commands import Talk
from service.model.inputs import Policy
from service.model.names import Name
from service.model.records import Group, Seat
from service.model.talk import Line
from service.model.units import MINUTE, SECOND
from service.notices.talk import said

WAIT_FOR_A_GAME_TEXT = 15 * SECOND
BETWEEN_SMS = 30 * SECOND
STALE_AFTER = 5 * MINUTE  # or one window, if that is longer
MOST_WAITING = 6  # lines; older ones make way


def listeners(context: GroupContext, speaker: int) -> list[Seat]:
    others = (context.group.seats[number] for number in context.audience if number != speaker)
    return [s for s in others if not (s.talk.muted or context.gets_nothing_privately(s))]


def may_have_words(seat: Seat, policy: Policy) -> bool:
    """Carriers register a number for a stated use, and relaying words needs its own approval."""
    return policy.sms_talk or not policy.traits_of(seat.route).carrier_rules


def pass_to(context: GroupContext, seat: Seat, name: Name, talk: Talk, may_cost: bool) -> bool:
    """Queue talk for one listener. Returns whether any of it is on its way."""
    policy, now = context.world.policy, context.world.now
    traits = policy.traits_of(seat.route)
    is_free = not traits.price_out and not traits.plain
    words = talk.sms_words if traits.plain else talk.words
    if not (may_have_words(seat, policy) and (may_cost or is_free)):
        words = ""
    if not (words or talk.remark):
        return False
    line = Line(name, now, words, None if words else talk.remark)
    # A player's latest remark stands for their earlier ones.
    earlier = [each for each in seat.talk.waiting if words or each.words or each.name != name]
    seat.talk = replace(seat.talk, waiting=(*earlier, line)[-MOST_WAITING:])
    if words or (not traits.plain and (may_cost or is_free)):
        send_at = seat.talk.send_at or (_time_for_an_sms(context, seat) if traits.plain else now)
        seat.talk = replace(seat.talk, send_at=send_at, unanswered=seat.talk.unanswered + 1)
    return True


def draft_waiting_talk(context: GroupContext) -> None:
    """Move every waiting line into a draft. `keep_unsaid` takes back those that find no room."""
    group, now = context.group, context.world.now
    for number, seat in enumerate(group.seats):
        talk = seat.talk
        if not talk.waiting:
            continue
        fresh_for = max(STALE_AFTER, group.lengths(context.world.policy.live).window)
        lines = [line for line in talk.waiting if now < line.at + fresh_for]
        seat.talk = replace(talk, waiting=())
        if not (lines and seat.is_here and context.can_write_to(seat)) or talk.muted:
            continue
        is_due = talk.send_at is not None and (now >= talk.send_at or _has_news(context, seat))
        if is_due:
            seat.talk = replace(seat.talk, sent_at=now, send_at=now + BETWEEN_SMS)
        notices, kind = [said(line) for line in lines], TALK if is_due else RIDING
        context.drafts.append(
            Draft(seat.address, notices, viewpoint(group, number), kind, group.code)
        )


def keep_unsaid(context: GroupContext, unsaid: Sequence[Draft]) -> None:
    for seat in context.group.seats:
        if not (unsaid or seat.talk.send_at):
            continue
        notices = [
            notice for draft in unsaid if draft.to == seat.address for notice in draft.notices
        ]
        lines = tuple(notice.facts["line"] for notice in notices if notice.kind is said)
        if lines or seat.talk.send_at:
            send_at = seat.talk.send_at if any(line.words for line in lines) else None
            seat.talk = replace(seat.talk, waiting=lines, send_at=send_at)


def forget(group: Group, name: str) -> None:
    for seat in group.seats:
        kept = tuple(line for line in seat.talk.waiting if line.name.plain != name)
        if kept != seat.talk.waiting:
            seat.talk = replace(seat.talk, waiting=kept)


def _time_for_an_sms(context: GroupContext, seat: Seat) -> int:
    table, now = context.group.table, context.world.now
    wait = WAIT_FOR_A_GAME_TEXT if table and not table.paused else 0
    return max(now + wait, min(now, seat.talk.sent_at) + BETWEEN_SMS)


def _has_news(context: GroupContext, seat: Seat) -> bool:
    return context.moves > 0 and any(draft.to == seat.address for draft in context.drafts)
