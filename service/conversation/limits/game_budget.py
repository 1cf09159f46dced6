"""What one game may cost, and what one phone may spend in a day on games against bots."""

from collections.abc import Sequence

from msgspec.structs import replace

from service.conversation.context import GroupContext
from service.conversation.last_round import start_last_round
from service.conversation.sender import Sender
from service.drafts import GAME_TAIL
from service.model.history import Interruption
from service.model.messages import Text
from service.model.records import Group
from service.model.units import DAY
from service.notices import limits


def enforce(context: GroupContext) -> None:
    """Warn the host when half of the game's budget has gone, and wind the game up at all of it."""
    group, cap = context.group, context.world.policy.game_cap
    table, spending = group.table, group.spending
    if not (cap and table and group.present) or table.paused or spending.is_last_round:
        return
    if spending.total >= cap:
        group.spending = replace(spending, is_last_round=True)
        if start_last_round(group):
            _tell_of_last_round(context)
    elif spending.total >= cap / 2 and not spending.host_is_warned:
        group.spending = replace(spending, host_is_warned=True)
        context.announce([group.host_seat], limits.HALF_OF_GAME_BUDGET_USED, kind=GAME_TAIL)


def record(sender: Sender, texts: Sequence[Text], cost_in: int) -> None:
    """Add what this input cost to the game that it was part of."""
    for context in sender.contexts:
        group = context.group
        # Those from before the input count too, since it may have ended their game.
        players = _players(group) | _players(context.before)
        if not players:
            continue
        is_player = sender.address in players
        cost = sum(text.cost or 0 for text in texts if text.code == group.code)
        cost += cost_in if is_player else 0
        owed = group.spending.owed + (cost if len(players) == 1 else 0)
        group.spending = replace(group.spending, total=group.spending.total + cost, owed=owed)
        if is_player:
            charge_lone_player(sender, context)


def charge_lone_player(sender: Sender, context: GroupContext) -> None:
    """A timeout cannot change a phone's record, so what it cost is `owed` until their next text."""
    group, usage = context.group, sender.player.usage
    if owed := group.spending.owed:
        usage.lone_games = usage.lone_games.plus(owed, sender.world.now, DAY)
        group.spending = replace(group.spending, owed=0)


def _players(group: Group | None) -> set[str]:
    """The addresses of the people in that group's running game."""
    if not (group and group.table):
        return set()
    return {seat.address for seat in group.seats if seat.present}


def _tell_of_last_round(context: GroupContext) -> None:
    context.history.append(Interruption.GAME_BUDGET_USED)
    playing = context.group.view().playing
    players = [number for number in context.group.present if number in playing]
    context.announce(players, limits.GAME_BUDGET_USED, kind=GAME_TAIL)
