"""The host's BOT, KICK, SET and FINISH."""

from service import drafts
from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.last_round import start_last_round
from service.conversation.lobby.options import apply_options
from service.conversation.next_step import (
    HOST_IS_QUIET_AFTER,
    acts_as_host,
    how_to_deal,
    offer_link,
    who_deals,
    who_may_finish,
)
from service.conversation.table import flow
from service.model.commands import AddBot, Kick, Options, Set, Times
from service.model.history import Action, Departure, PlayerActed
from service.notices import arrivals, hosts, in_game, lobby, pauses
from service.notices.hosts import Power


def add_bot(context: GroupContext, me: int, command: AddBot) -> None:
    if not (require_no_game(context, me) and require_host(context, me)):
        return
    if context.group.is_full:
        context.tell(me, hosts.NO_ROOM_FOR_BOT)
    else:
        tell_who_is_in(context, seating.add_bot(context.group, command.level))


def kick(context: GroupContext, me: int, command: Kick) -> None:
    group = context.group
    if not require_host(context, me, or_if_quiet=True):
        return
    removable = [n for n, seat in enumerate(group.seats) if (seat.address or seat.bot) and n != me]
    number = seating.seat_called(group, command.name) if command.name else None
    if number == me:
        context.tell(me, hosts.CANNOT_KICK_YOURSELF)
    elif number is None or number not in removable:
        context.tell(me, hosts.WhomToKick(removable))
    else:
        _remove(context, me, number)


def set_options(context: GroupContext, me: int, command: Set) -> None:
    """Times alone may change during a game, since that is when a host finds them wrong."""
    group, options = context.group, command.options
    only_times = options.times != Times() and options == Options(times=options.times)
    if not ((only_times or require_no_game(context, me)) and require_host(context, me)):
        return
    if refusal := apply_options(group, options):
        context.tell(me, refusal)
    elif group.table:
        group.table.clock = None
        context.tell_everyone(hosts.TimesChanged(me, options.times))
    elif options == Options():
        context.tell(me, hosts.CurrentOptions(group.pace, group.times), hosts.HowToSet())
    else:
        chosen = hosts.CurrentOptions(group.pace, group.times)
        context.explain(me, chosen)
        context.tell_chat(chosen, who_deals(group, context.world.policy), kind=drafts.ROSTER)


def finish(context: GroupContext, me: int) -> None:
    """The first FINISH starts a last round, so that nobody ends a game just because they lead."""
    group, table = context.group, context.group.running
    if not require_host(context, me, or_if_quiet=True):
        return
    tell_quiet_host(context, me, Power.FINISH)
    name = group.seats[me].name
    context.history.append(PlayerActed(name, Action.FINISHED))
    if table.is_finishing:
        flow.clear_table(group)
        group.result = None
        context.explain_to_all(pauses.Abandoned(name), kind=drafts.NEWS_TAIL)
        return
    table.is_finishing = True
    start_last_round(group)
    paused = [in_game.GameIsPaused()] if table.paused else []
    context.tell_everyone(pauses.Finishing(me), *paused, kind=drafts.GAME_TAIL)


def tell_who_is_in(context: GroupContext, newcomer: int) -> None:
    group, policy = context.group, context.world.policy
    joined = arrivals.SeatFilled(newcomer, group.members)
    if newcomer == group.host_seat:
        context.tell_chat(joined, who_deals(group, policy))
        return
    context.tell_chat(joined)
    context.tell(group.host_seat, joined, how_to_deal(group, policy), kind=drafts.ROSTER)
    # The host's own first texts are too full for it.
    if not group.seats[group.host_seat].page and (link := offer_link(policy)):
        context.tell(group.host_seat, *link, kind=drafts.RIDING)


def tell_quiet_host(context: GroupContext, me: int, power: Power) -> None:
    group = context.group
    if me != group.host_seat:
        context.tell(group.host_seat, hosts.ActedForYou(group.seats[me].name, power))


def require_no_game(context: GroupContext, me: int) -> bool:
    """Returns whether the command may go ahead, and otherwise answers it."""
    group = context.group
    if group.table:
        context.explain(me, hosts.BETWEEN_GAMES_ONLY, who_may_finish(group, me, context.world.now))
    return not group.table


def require_host(context: GroupContext, me: int, or_if_quiet: bool = False) -> bool:
    host = context.group.host_seat
    if me == host or (or_if_quiet and acts_as_host(context.group, me, context.world.now)):
        return True
    context.explain(me, hosts.HostOnly(host, HOST_IS_QUIET_AFTER if or_if_quiet else None))
    return False


def _remove(context: GroupContext, me: int, number: int) -> None:
    group, seat = context.group, context.group.seats[number]
    by_guest = me != group.host_seat
    if number != group.host_seat:
        tell_quiet_host(context, me, Power.KICK)
    if seat.bot and group.table:
        seat.filler = True
        context.tell(me, hosts.BotWillGo(number))
        return
    if seat.is_here:
        context.tell(number, lobby.RemovedByHost(group.seats[me].name if by_guest else None))
    kicker, already = group.seats[me], len(context.drafts)
    seating.step_away(context, number, Departure.REMOVED, for_good=True)
    # That tells nobody of a seat that was already away, and between games only the host.
    if all(draft.to != kicker.address for draft in context.drafts[already:]):
        gone = lobby.PlayerGone(seat.name, Departure.REMOVED, has_stand_in=False)
        context.tell(group.seats.index(kicker), gone)
