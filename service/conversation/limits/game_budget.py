"""What one game may cost."""

from collections.abc import Sequence

from msgspec.structs import replace

from service.conversation.context import GroupContext
from service.conversation.sender import Sender
from service.model.journal import BudgetUsed
from service.model.messages import Text
from service.model.records import Group
from service.notices import limits
from service.planned_texts import GAME_TAIL


def enforce(context: GroupContext) -> None:
    """Warn the host when half of the game's budget has gone, and wind the game up at all of it."""
    group, cap = context.group, context.world.policy.game_cap
    table, spending = group.table, group.spending
    if not (cap and table and group.present) or table.paused or spending.is_last_round:
        return
    if spending.total >= cap:
        group.spending = replace(spending, is_last_round=True)
        if group.start_last_round():
            context.record(BudgetUsed())
    elif spending.total >= cap / 2 and not spending.host_is_warned:
        group.spending = replace(spending, host_is_warned=True)
        context.announce([group.host_seat], limits.HALF_OF_GAME_BUDGET_USED, kind=GAME_TAIL)


def record(sender: Sender, texts: Sequence[Text], cost_in: int) -> None:
    """Add what this input cost to the game that it was part of."""
    for context in sender.contexts:
        group = context.group
        # The players from before the input count too, since it may have ended their game.
        players = _players(group) | _players(context.before)
        if not players:
            continue
        cost = sum(text.cost or 0 for text in texts if text.code == group.code)
        cost += cost_in if context.writer in players else 0
        group.spending = replace(group.spending, total=group.spending.total + cost)


def _players(group: Group | None) -> set[str]:
    """The addresses of the people in that group's running game."""
    if not (group and group.table):
        return set()
    return {seat.address for seat in group.seats if seat.present}
