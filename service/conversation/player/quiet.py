"""QUIET: a player's quiet hours, and where they are."""

from service.conversation.context import GroupContext
from service.conversation.handlers import handles
from service.conversation.sender import Sender
from service.model.commands import Pace, Quiet, Word
from service.model.quiet_hours import QuietHours, nights_of, zone_where_it_is
from service.model.records import Group, Seat
from service.notices import general, quiet
from service.notices.base import Notice
from service.planned_texts import TAIL


@handles(Word.QUIET)
def change(sender: Sender, command: Quiet) -> None:
    if is_a_change := command not in (Quiet(), Quiet(is_unclear=True)):
        keep(sender, command)
    if command.is_unclear:
        sender.reply(general.NOT_UNDERSTOOD, quiet.HOW_TO_CHANGE_QUIET)
    else:
        how_to = [] if is_a_change else [quiet.HOW_TO_CHANGE_QUIET]
        stand = _how_they_stand(sender.player.quiet, sender.address, sender.world.now)
        sender.reply(stand, *how_to)


def keep(sender: Sender, change: Quiet) -> None:
    before, now = sender.player.quiet, sender.world.now
    start, end = change.hours or (before.start, before.end)
    zone = change.zone or before.zone
    if change.local_time is not None:
        zone = zone_where_it_is(change.local_time, now)
    sender.player.quiet = hours = QuietHours(zone, start, end, change.is_on is not False)
    for context, seat in sender.seats:
        group = context.group
        route = group.route_of(group.seats.index(seat))
        if seat.quiet != hours and route.heard_at is not None and group.pace is Pace.SLOW:
            # Their time starts afresh, or the new hours might count last night as time used.
            route.heard_at = now
        seat.quiet = hours


def explain_if_slow(context: GroupContext, number: int) -> None:
    """In a slow game, explain quiet hours once, and ask at each deal for a zone that we lack."""
    group, seat = context.group, context.group.seats[number]
    if needs_zone(group, seat) or (group.nights_of(seat) and seat.learn(Pace.SLOW.value)):
        now = context.world.now
        is_night = group.morning_for(seat, now)  # it may be morning before they read this
        notice = _how_they_stand(seat.quiet, seat.address, None if is_night else now)
        context.tell(number, notice, kind=TAIL)


def needs_zone(group: Group, seat: Seat) -> bool:
    return group.pace is Pace.SLOW and seat.quiet.is_on and group.nights_of(seat) is None


def _how_they_stand(hours: QuietHours, address: str, now: int | None) -> Notice:
    if nights := nights_of(hours, address):
        return quiet.your_quiet_hours(hours.start, hours.end, now and nights.local_time(now))
    return quiet.ASK_ZONE if hours.is_on else quiet.QUIET_IS_OFF
