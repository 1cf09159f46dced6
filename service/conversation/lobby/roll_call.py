"""Calling a group back: WHOS IN, its answers, the tally and the reminder.

Each of its texts is a prompt, made from how the roll call stands when it is sent. So one that waits
for morning, or for WhatsApp's 24 hours to open, is never out of date.
"""

from functools import partial

from msgspec.structs import replace

from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.handlers import handles
from service.conversation.permissions import may_call_off
from service.conversation.player import quiet
from service.conversation.prompts import attendance
from service.conversation.sender import Sender
from service.model.commands import Quiet, WhosIn, Word
from service.model.journal import Departure
from service.model.moments import Unclear
from service.model.quiet_hours import fixed_zone
from service.model.records import Group, RollCall, Seat
from service.model.records.roll_calls import AT_HAND_FOR, LAPSES_AFTER
from service.model.units import DAY, HOUR, SECOND
from service.notices import roll_call as notices
from service.notices.base import Notice
from service.notices.quiet import sleeping
from service.planned_texts import INVITATION, ROSTER, TAIL, TOAST
from service.reading.moments import read_moment
from service.reading.places import take_zone

MOST_IGNORED = 3
# A tally waits as long as the roll call has been open, within these bounds, so few are sent.
SHORTEST_GATHERING, LONGEST_GATHERING = 30 * SECOND, HOUR
A_LITTLE_EARLY = WARNING_LASTS = HOUR


@handles(Word.WHOS_IN)
def whos_in(sender: Sender, command: WhosIn) -> None:
    seat, now = sender.group.seats[sender.me], sender.world.now
    when, named_zone = take_zone(command.when)
    if command.place or (named_zone and not seat.zone):
        place = command.place or Quiet(zone=named_zone)
        quiet.keep(sender, replace(place, is_on=seat.quiet.is_on))
    zone = named_zone or seat.zone
    # A time like "in an hour" needs no zone, but saying it back does.
    starts_at = read_moment(when, zone or fixed_zone(0), now) if when else now
    if starts_at != now and starts_at is not Unclear.UNREADABLE and not zone:
        seat.question = WhosIn(when, needs_place=True)
        sender.reply(notices.ADD_PLACE if sender.chat else notices.ASK_PLACE)
    elif isinstance(starts_at, Unclear):
        is_incomplete = starts_at in (Unclear.NO_HOUR, Unclear.NO_HALF)
        seat.question = WhosIn(command.when if is_incomplete else "")
        sender.reply(notices.unclear_time(starts_at))
    elif (call := sender.group.roll_call) and (not when or starts_at == call.starts_at):
        sender.reply(*attendance.in_full(sender.group, call, seat, sender.prompt()))
    else:
        start(sender, starts_at, "" if starts_at == now else zone)


def start(sender: Sender, starts_at: int, zone: str = "", *, why: Notice = notices.ASKED) -> None:
    """Start a roll call. A second within a day asks only those who had said IN to the first."""
    context, group, now = sender.context, sender.group, sender.world.now
    asker, may_ask_all = group.seats[sender.me], now >= group.called_at + DAY
    friends = group.friends_of(asker)
    were_in = [seat.id for seat in friends if seat.signed_up and group.roll_call]
    end(group)
    call = group.roll_call = RollCall(asker.id, now, starts_at, zone, is_due=starts_at <= now)
    asker.signed_up, group.rematch, group.is_gathering = True, False, False

    by_phone = [seat for seat in friends if not group.follows_chat(seat)]
    asleep = [seat for seat in by_phone if context.morning_of(seat)]
    may_be_asked = [seat for seat in by_phone if may_ask_all or seat.id in were_in]
    asked = [seat for seat in may_be_asked if _is_worth_asking(context, call, seat)]
    for seat in asked:
        seat.calls_ignored, seat.route.nudged_at = seat.calls_ignored + 1, 0
        seat.talk = replace(seat.talk, prompts=0)
        group.ask_again(seat.route)
        if seat.id in were_in:
            context.tell(group.seats.index(seat), notices.TIME_CHANGED)
    group.roll_call = call = replace(call, asked=tuple(seat.id for seat in asked))
    group.called_at = now if asked and may_ask_all else group.called_at

    context.tell_chat(attendance.question(group, call, None), kind=ROSTER)
    night = [sleeping(list(map(group.seats.index, asleep)))] if asleep else []
    sender.reply(why if may_be_asked == by_phone else notices.ASKED_TODAY, *sender.prompt(), *night)
    unasked = [seat for seat in by_phone if seat not in (*asked, *asleep)]
    _ask_to_forward(context, asker, [*unasked, *filter(partial(_is_out_of_reach, context), asked)])


def say_in(sender: Sender, call: RollCall) -> None:
    seat = sender.group.seats[sender.me]
    is_news, seat.signed_up, seat.away = not seat.signed_up, True, None
    seating.keep_a_host(sender.group)
    call = replace(call, out=tuple(each for each in call.out if each != seat.id))
    _note_answer(sender, call, is_news)
    sender.explain(notices.YOU_ARE_IN)


def say_out(sender: Sender, call: RollCall) -> None:
    """OUT gets no text in answer, so somebody who cannot come is texted only once."""
    group, seat = sender.group, sender.group.seats[sender.me]
    seat.signed_up = False
    if seat.address != group.host:  # the host stays, unless a game is dealt without them
        _sit_out(seat)
    _note_answer(sender, replace(call, out=tuple({*call.out, seat.id})), seat.id not in call.out)
    if not attendance.tally(group, call).are_in:
        end(group)
    if sender.has_pressed:
        sender.reply(notices.you_are_out(), kind=TOAST)


@handles(Word.CALL_OFF)
def call_off(sender: Sender, _: Word) -> None:
    group, me = sender.group, sender.me
    if (call := group.roll_call) is None:
        sender.explain(notices.NO_ROLL_CALL)
    elif not may_call_off(group, me):
        sender.reply(notices.NOT_YOURS_TO_CALL_OFF)
    else:
        to_tell = sorted({me, *attendance.tally(group, call).are_in})
        end(group)
        sender.context.announce(to_tell, notices.called_off(me))


def is_too_early_to_deal(sender: Sender, call: RollCall) -> bool:
    """Warn once of a deal well before the agreed time. A second DEAL then goes ahead."""
    group, now = sender.group, sender.world.now
    if now >= call.starts_at - A_LITTLE_EARLY or now < call.warned_at + WARNING_LASTS:
        return False
    group.roll_call = replace(call, warned_at=now)
    sender.reply(notices.DEAL_IS_EARLY, attendance.standing(group, call, group.seats[sender.me]))
    return True


def leave_out_absent(group: Group, dealer: int) -> None:
    """End the roll call for a deal. Those who are not in keep their seats, but get no cards."""
    if group.roll_call:
        absent = [seat for seat in group.friends_of(group.seats[dealer]) if not seat.signed_up]
        end(group)
        for seat in absent:
            _sit_out(seat)
        if not group.seats[group.host_seat].present:
            group.host = group.seats[dealer].address


def advance(context: GroupContext) -> None:
    """Send the tally or the reminder if it is due, and end a roll call that led to no game."""
    group, now, call = context.group, context.world.now, context.group.roll_call
    if call is None or now < call.due_at:
        return
    if now >= call.starts_at + LAPSES_AFTER:
        end(group)
        return
    group.roll_call = replace(call, tally_at=0, is_due=now >= call.starts_at)
    if call.is_at_hand(now) and not call.is_due:
        _remind(context, group.roll_call)
    elif call.tally_at:
        for seat in group.seats:
            if seat.id == call.by and seat.signed_up and not group.follows_chat(seat):
                group.ask_again(seat.route)


def _is_worth_asking(context: GroupContext, call: RollCall, seat: Seat) -> bool:
    is_over_by_morning = call.zone and context.morning_of(seat) >= call.starts_at + AT_HAND_FOR
    is_unreachable = seat.away is Departure.UNREACHABLE or context.gets_nothing_privately(seat)
    return seat.calls_ignored < MOST_IGNORED and not (is_over_by_morning or is_unreachable)


def _is_out_of_reach(context: GroupContext, seat: Seat) -> bool:
    can_nudge = context.world.policy.traits_of(seat.address).can_nudge
    return context.is_shut(seat, context.morning_of(seat)) and not (can_nudge or seat.open_page)


def _ask_to_forward(context: GroupContext, seat: Seat, unreached: list[Seat]) -> None:
    group, policy = context.group, context.world.policy
    if not (unreached and group.roll_call):
        return
    contacts = dict.fromkeys(policy.contact(each.address) for each in unreached)
    when = attendance.time_for(group.roll_call, seat)
    reader = group.seats.index(seat)
    tell = context.tell_chat if group.follows_chat(seat) else partial(context.tell, reader)
    tell(notices.could_not_ask(sorted(map(group.seats.index, unreached))), kind=TAIL)
    tell(notices.to_forward(when, list(filter(None, contacts))), kind=INVITATION)


def _remind(context: GroupContext, call: RollCall) -> None:
    group = context.group
    are_in = attendance.tally(group, call).are_in
    seats = [group.seats[number] for number in are_in]
    by_phone = [seat for seat in seats if not group.follows_chat(seat)]
    unreached = [seat for seat in by_phone if _is_out_of_reach(context, seat)]
    if reached := [seat for seat in seats if seat not in unreached]:
        _ask_to_forward(context, min(reached, key=lambda seat: seat.id != call.by), unreached)
    for seat in by_phone:
        seat.route.waits_until, seat.route.nudged_at = None, 0
        context.restate(group.seats.index(seat), notices.ITS_TIME)
    context.tell_chat(notices.ITS_TIME, attendance.standing(group, call, None), mention=are_in)


def _note_answer(sender: Sender, call: RollCall, is_news: bool) -> None:
    group, now = sender.group, sender.world.now
    if is_news and group.seats[sender.me].id != call.by:
        silent = [group.seats[number] for number in attendance.tally(group, call).silent]
        is_complete = all(seat.id not in call.asked for seat in silent)
        wait = min(max(now - call.asked_at, SHORTEST_GATHERING), LONGEST_GATHERING)
        call = replace(call, tally_at=now if is_complete else call.tally_at or now + wait)
    group.roll_call = call


def _sit_out(seat: Seat) -> None:
    seat.away, seat.question = Departure.SAT_OUT, None
    seat.route.is_owed, seat.route.trouble = False, None


def end(group: Group) -> None:
    """End the roll call. A question that is still unsent is dropped, and not counted as ignored."""
    for seat in group.seats:
        route, seat.signed_up = seat.route, False
        if group.roll_call and seat.id in group.roll_call.asked and route.is_owed:
            route.is_owed, route.prompt_number = False, min(route.prompt_number, route.told)
            seat.calls_ignored = max(0, seat.calls_ignored - (not route.nudged_at))
    group.roll_call = None
