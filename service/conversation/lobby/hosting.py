"""The host's BOT, KICK, SET and FINISH."""

from engine.protocol import HasLastRound
from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.last_round import start_last_round
from service.conversation.lobby.options import apply_options
from service.conversation.next_step import step_in_lobby
from service.conversation.table import flow
from service.model import drafts
from service.model.commands import AddBot, Kick, Options, Set
from service.model.history import Action, PlayerActed
from service.model.notices import lobby, play


def add_bot(context: GroupContext, me: int, command: AddBot) -> None:
    if not require_host_between_games(context, me):
        return
    if context.group.is_full:
        context.tell(me, lobby.NoRoomForBot())
    else:
        tell_host_who_is_in(context, seating.add_bot(context.group, command.level))


def kick(context: GroupContext, me: int, command: Kick) -> None:
    group = context.group
    if not _require_host(context, me):
        return
    removable = [n for n, seat in enumerate(group.seats) if (seat.address or seat.bot) and n != me]
    number = seating.seat_called(group, command.name) if command.name else None
    if number == me:
        context.tell(me, lobby.CannotKickYourself())
    elif number is None or number not in removable:
        context.tell(me, lobby.WhomToKick(removable))
    elif (seat := group.seats[number]).bot and group.table:
        seat.filler = True
        context.tell(me, lobby.BotWillGo(number))
    else:
        if seat.present:
            context.tell(number, lobby.RemovedByHost())
        if seat.away:  # `step_away` tells nobody of a seat that was already away
            context.tell(me, lobby.PlayerGone(seat.name, lobby.Departure.REMOVED, False))
        seating.step_away(context, number, lobby.Departure.REMOVED, for_good=True)


def set_options(context: GroupContext, me: int, command: Set) -> None:
    group = context.group
    if not require_host_between_games(context, me):
        return
    if refusal := apply_options(group, command.options):
        context.tell(me, refusal)
    elif command.options == Options():
        context.tell(me, lobby.CurrentOptions(group.pace), lobby.HowToSet())
    else:
        context.explain(me, lobby.CurrentOptions(group.pace))


def finish(context: GroupContext, me: int) -> None:
    """The first FINISH starts a last round, so that nobody ends a game just because they lead."""
    group, table = context.group, context.group.running
    if not _require_host(context, me):
        return
    context.history.append(PlayerActed(group.seats[me].name, Action.FINISHED))
    if table.is_finishing or not isinstance(group.engine, HasLastRound):
        name = group.seats[me].name
        flow.clear_table(group)
        for number in group.present:
            context.tell(number, play.Abandoned(name), step_in_lobby(group, number))
        return
    table.is_finishing = True
    for number in group.present if start_last_round(group) else [me]:
        context.tell(number, play.Finishing(me))


def tell_host_who_is_in(context: GroupContext, newcomer: int) -> None:
    group = context.group
    filled = lobby.SeatFilled(newcomer, group.members)
    context.tell(group.host_seat, filled, lobby.HowToDeal(), kind=drafts.ROSTER)


def require_host_between_games(context: GroupContext, me: int) -> bool:
    """Returns whether the command may go ahead, and otherwise answers it."""
    if context.group.table:
        context.explain(me, lobby.BetweenGamesOnly())
        return False
    return _require_host(context, me)


def _require_host(context: GroupContext, me: int) -> bool:
    host = context.group.host_seat
    if me != host:
        context.explain(me, lobby.HostOnly(host))
    return me == host
