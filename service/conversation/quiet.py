"""QUIET: a player's quiet hours, and where they are."""

from service.conversation.context import GroupContext
from service.conversation.sender import Sender
from service.model.commands import Pace, Quiet
from service.model.drafts import TAIL
from service.model.notices import Notice, quiet
from service.model.quiet_hours import QuietHours, nights_of, zone_where_it_is
from service.model.records import Group, Seat


def change(sender: Sender, command: Quiet) -> None:
    hours, now = sender.player.quiet, sender.world.now
    if command != Quiet():
        start, end = command.hours or (hours.start, hours.end)
        zone = command.zone or hours.zone
        if command.local_time is not None:
            zone = zone_where_it_is(command.local_time, now)
        sender.player.quiet = hours = QuietHours(zone, start, end, command.is_on is not False)
    if (me := sender.seat) is not None:
        sender.context.group.seats[me].quiet = hours
    how_to = [quiet.HowToChangeQuiet()] if command == Quiet() else []
    sender.reply(_how_they_stand(hours, sender.address, now), *how_to)


def explain_if_slow(context: GroupContext, number: int) -> None:
    """Tell a player of quiet hours once. Ask where they are at each deal, until we know."""
    group, seat = context.group, context.group.seats[number]
    if needs_zone(group, seat) or (group.nights_of(seat) and Pace.SLOW not in seat.knows):
        seat.knows = tuple(dict.fromkeys((*seat.knows, Pace.SLOW.value)))
        context.tell(
            number, _how_they_stand(seat.quiet, seat.address, context.world.now), kind=TAIL
        )


def needs_zone(group: Group, seat: Seat) -> bool:
    return group.pace is Pace.SLOW and seat.quiet.is_on and group.nights_of(seat) is None


def _how_they_stand(hours: QuietHours, address: str, now: int) -> Notice:
    if nights := nights_of(hours, address):
        return quiet.YourQuietHours(hours.start, hours.end, nights.local_time(now))
    return quiet.AskZone() if hours.is_on else quiet.QuietIsOff()
