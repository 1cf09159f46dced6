"""Getting talk to each listener, in the form and at the time that their channel allows.

A chat or a page gets the words at once. An SMS phone gets a stock phrase or a pointer to the page,
in the spare room of its next text. With `SMS_TALK` it gets the words, and those that find no room
get one more segment, with a move or after a wait.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from service.conversation.context import GroupContext
from service.conversation.retelling import retell
from service.model.inputs import Policy
from service.model.journal import Said
from service.model.names import Name
from service.model.records import Seat
from service.model.talk import TalkLine
from service.model.units import MINUTE, SECOND
from service.notices.talk import said
from service.planned_texts import TALK, TALK_IN_SPARE_ROOM, PlannedText

WAIT_FOR_A_GAME_TEXT = 15 * SECOND
BETWEEN_SMS = 30 * SECOND
STALE_AFTER = 5 * MINUTE  # of waking time, or one window if that is longer
MOST_WAITING_BY_SMS, MOST_WAITING = 6, 30  # lines of talk; the oldest are dropped


def listeners(context: GroupContext, speaker: int | None = None) -> list[Seat]:
    others = (context.group.seats[number] for number in context.audience if number != speaker)
    return [s for s in others if not (s.talk.muted or context.gets_nothing_privately(s))]


def may_have_words(seat: Seat, policy: Policy) -> bool:
    """Carriers register a number for a stated use, and relaying words needs its own approval."""
    return policy.sms_talk or not policy.traits_of(seat.surface).carrier_rules


def pass_on(context: GroupContext, talk: Said) -> bool:
    """Returns whether any listener will get what was said."""
    name, was_heard = context.group.seats[talk.seat].name, False
    for seat in listeners(context, talk.seat):
        line = _line_for(context, seat, name, talk, context.world.now)
        if not line.only_points_to_page:
            was_heard, has_own_text = True, line.due_at is not None
            seat.talk = replace(seat.talk, unanswered=seat.talk.unanswered + has_own_text)
    if talk.words or talk.stock_phrase:
        to = [
            n for n, seat in enumerate(context.group.seats) if seat.is_here and not seat.talk.muted
        ]
        context.record(talk, to=[*to, talk.seat], chat=False)
    return was_heard


def plan_waiting_talk(context: GroupContext, number: int) -> None:
    """Plan a text of a seat's waiting talk. `keep_unsaid` takes back lines that find no room."""
    group, seat, now = context.group, context.group.seats[number], context.world.now
    lines = _waiting_for(context, seat)
    seat.route.talk_told = max(seat.route.talk_told, group.last_talk)
    send_at = min((line.due_at for line in lines if line.due_at is not None), default=None)
    is_due = send_at is not None and (now >= send_at or _has_news(context, seat))
    if is_due:
        seat.talk = replace(seat.talk, sent_at=now, send_at=now + BETWEEN_SMS)
    else:
        seat.talk = replace(seat.talk, send_at=send_at)
    if any(line.only_points_to_page for line in lines):
        seat.talk = replace(seat.talk, was_pointed_to_page=True)
    if lines:
        context.tell(number, *map(said, lines), kind=TALK if is_due else TALK_IN_SPARE_ROOM)


def keep_unsaid(context: GroupContext, unsaid: Sequence[PlannedText]) -> None:
    for seat in context.group.seats:
        theirs = [t for t in unsaid if t.to == seat.address and t.code == context.group.code]
        lines: list[TalkLine] = [
            n.facts["line"] for t in theirs for n in t.notices if n.kind is said
        ]
        if lines:
            seat.route.talk_told = lines[0].number - 1
        if any(line.only_points_to_page for line in lines):
            seat.talk = replace(seat.talk, was_pointed_to_page=False)
        if seat.talk.send_at and all(line.due_at is None for line in lines):
            seat.talk = replace(seat.talk, send_at=None)


def _waiting_for(context: GroupContext, seat: Seat) -> list[TalkLine]:
    group, world = context.group, context.world
    if seat.route.talk_told >= group.last_talk or seat not in listeners(context):
        return []
    fresh_for = max(STALE_AFTER, group.lengths(world.policy.live).window)
    may_point = bool(world.policy.public_url) and not seat.talk.was_pointed_to_page
    lines: list[TalkLine] = []
    for entry in context.entries_after(seat.route.talk_told):
        talk, told = entry.fact, retell(entry, group, seat)
        if not (isinstance(talk, Said) and told.is_for_reader) or told.viewpoint.seat == talk.seat:
            continue
        line = _line_for(context, seat, told.viewpoint.names[talk.seat], talk, entry.at)
        if line.only_points_to_page:
            if may_point and talk.words:
                lines.append(replace(line, number=entry.number))
                may_point = False
        elif world.now < group.after_waking(seat, entry.at, fresh_for):
            # A player's latest stock phrase replaces their earlier ones.
            if line.stock_phrase:
                lines = [each for each in lines if not each.stock_phrase or each.name != line.name]
            lines.append(replace(line, number=entry.number))
    is_sms = world.policy.traits_of(seat.address).plain
    return lines[-(MOST_WAITING_BY_SMS if is_sms else MOST_WAITING) :]


def _line_for(context: GroupContext, seat: Seat, name: Name, talk: Said, at: int) -> TalkLine:
    policy = context.world.policy
    traits = policy.traits_of(seat.surface)
    may_have_a_text = talk.may_cost or not (traits.price_out or traits.plain)
    words = talk.sms_words if traits.plain else talk.words
    if words and may_have_a_text and may_have_words(seat, policy):
        return TalkLine(
            name, words, due_at=_time_for_an_sms(context, seat, at) if traits.plain else at
        )
    has_own_text = talk.stock_phrase and may_have_a_text and not traits.plain
    return TalkLine(name, "", talk.stock_phrase, due_at=at if has_own_text else None)


def _time_for_an_sms(context: GroupContext, seat: Seat, said_at: int) -> int:
    table, now = context.group.table, context.world.now
    wait = WAIT_FOR_A_GAME_TEXT if table and not table.paused else 0
    return max(min(now, said_at) + wait, min(now, seat.talk.sent_at) + BETWEEN_SMS)


def _has_news(context: GroupContext, seat: Seat) -> bool:
    return context.moves > 0 and any(each.to == seat.address for each in context.planned_texts)
