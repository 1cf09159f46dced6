"""KICK, which holds until the host's ALLOW."""

from msgspec.structs import replace

from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.handlers import handles
from service.conversation.lobby.hosting import tell_quiet_host
from service.conversation.sender import Sender
from service.model.addresses import PhoneKey, phone_key
from service.model.commands import Allow, Kick, Word
from service.model.journal import Departure
from service.model.names import Name
from service.model.records import Group, Kicked
from service.notices import hosts, lobby
from service.notices.base import Notice
from service.planned_texts import PARTING
from service.reading.name_matching import same_name

KICKS_KEPT = 32


@handles(Word.KICK)
def kick(sender: Sender, command: Kick) -> None:
    """A button gives the whole name, so it cannot hit a namesake once its own player has gone."""
    context, group, me = sender.context, sender.group, sender.me
    find = seating.seat_named if sender.names_its_play else seating.seat_called
    removable = [n for n, seat in enumerate(group.seats) if (seat.address or seat.bot) and n != me]
    number = find(group, command.name) if command.name else None
    if number == me:
        context.tell(me, hosts.CANNOT_KICK_YOURSELF)
    elif number is None and (leaver := _leaver_called(group, command.name)):
        seating.take_kept_score(group, leaver.phone)
        keep_out(group, leaver.phone, leaver.name)
        context.announce([me], hosts.kept_out(leaver.name))
    elif number is None or number not in removable:
        context.tell(me, hosts.whom_to_kick(removable))
    else:
        _remove(context, me, number)


@handles(Word.ALLOW)
def allow(sender: Sender, command: Allow) -> None:
    group = sender.group
    meant = list(group.kicked)
    if typed := command.name:
        in_full = [each for each in meant if same_name(typed, each.name.shown)]
        meant = in_full or [each for each in meant if same_name(typed, each.name.shown.split()[0])]
    meant = [each for each in meant if each.has_asked] or meant
    if len({each.name for each in meant}) != 1:
        sender.reply(hosts.whom_to_allow(tuple(each.name for each in group.kicked)))
        return
    group.kicked = tuple(each for each in group.kicked if each != meant[-1])
    tell_quiet_host(sender.context, sender.me, Word.ALLOW)
    sender.context.announce([sender.me], hosts.may_come_back(meant[-1].name, group.code))


def keep_out(group: Group, phone: PhoneKey, name: Name) -> None:
    others = (each for each in group.kicked if each.phone != phone)
    group.kicked = (*others, Kicked(phone, name))[-KICKS_KEPT:]


def ask_to_come_back(sender: Sender, group: Group) -> Notice | None:
    """If the sender was kicked from this group, returns their refusal. The host is asked once."""
    kicked = next((each for each in group.kicked if each.phone == sender.world.phone), None)
    if kicked and group.present and not kicked.has_asked:
        context = sender.context_for(group)
        asked = replace(kicked, has_asked=True)
        context.group.kicked = tuple(asked if each == kicked else each for each in group.kicked)
        context.announce([group.host_seat], hosts.asks_to_come_back(kicked.name))
    return lobby.STILL_REMOVED if kicked else None


def _leaver_called(group: Group, typed: str) -> Kicked | None:
    """Find a player who has left by name, so that leaving first is no way round a kick."""
    for kept in reversed(group.kept_scores):
        if (name := group.former_names.get(kept.seat_id)) and same_name(typed, name.shown):
            return Kicked(kept.phone, name)
    return None


def _remove(context: GroupContext, me: int, number: int) -> None:
    group, seat = context.group, context.group.seats[number]
    by_guest = me != group.host_seat
    if number != group.host_seat:
        tell_quiet_host(context, me, Word.KICK)
    if seat.bot and group.table:
        seat.filler = True
        context.tell(me, hosts.bot_will_go(number))
        return
    if seat.is_here:
        removed = lobby.removed_by_host(group.seats[me].name if by_guest else None)
        context.tell(number, removed, kind=PARTING)
    if seat.address:
        keep_out(group, phone_key(seat.address), seat.name)
    seating.step_away(context, number, Departure.REMOVED, for_good=True, by=me)
