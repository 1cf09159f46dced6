"""The operator's monthly cap on what texts cost."""

from collections.abc import Sequence

from service.conversation.context import GroupContext
from service.conversation.limits.guards import is_first
from service.conversation.sender import Sender
from service.games import VOICES
from service.model.inputs import Policy, World
from service.model.journal import Pause, Paused
from service.model.months import end_of_month
from service.model.records import Group
from service.model.units import DOLLAR
from service.notices import limits
from service.planned_texts import ESSENTIAL, REMINDER

TEXTS_PER_PLAY = 1.35  # to each person: the play, and its share of challenges or prompts
TEXTS_AROUND_A_GAME = 2  # the deal and the ending
# Telling phones of the cap costs money too, so we stop when we are this far over it.
NOTICE_MARGIN = DOLLAR


def is_spent(world: World) -> bool:
    return 0 < world.policy.monthly_cap <= world.spent


def _expected_cost(policy: Policy, group: Group, addresses: Sequence[str], seats: int) -> int:
    expected = VOICES[group.game].expected_plays(seats, group.house_rules)
    texts = min(expected, policy.max_plays) * TEXTS_PER_PLAY
    return sum(
        round((texts + TEXTS_AROUND_A_GAME) * traits.price_out + texts / seats * traits.price_in)
        for traits in map(policy.traits_of, addresses)
    )


def is_too_dear(world: World, group: Group, addresses: Sequence[str], seats: int) -> bool:
    """Whether the group's game for these people would cost more than is left of the month."""
    policy, on_pages = world.policy, {seat.address for seat in group.seats if seat.open_page}
    cost = _expected_cost(policy, group, [a for a in addresses if a not in on_pages], seats)
    left = policy.monthly_cap - world.spent
    return bool(policy.monthly_cap and cost) and min(cost, policy.game_cap or cost) > left


def blocks(group: Group, world: World) -> bool:
    """Whether the budget is spent, and someone in the group gets paid texts."""
    return is_spent(world) and any(
        world.policy.traits_of(seat.surface).price_out for seat in group.seats if seat.present
    )


def pause_if_spent(context: GroupContext) -> None:
    """A game that is already paused is marked too, so that it is kept until next month."""
    table = context.group.table
    if not (table and blocks(context.group, context.world)):
        return
    month_ends = end_of_month(context.world.now)
    if table.paused is not Pause.BUDGET or table.capped_until != month_ends:
        # Players on pages can resume it at the cap, and it pauses whenever one puts theirs down.
        may_pay = table.capped_until != month_ends or _may_pay_for_notices(context.world)
        table.paused, table.capped_until = Pause.BUDGET, month_ends
        if may_pay:
            context.record(Paused(Pause.BUDGET))
        else:  # the cap drops this kind of text wherever it would cost money
            context.tell_everyone(limits.PAUSED_AT_CAP, kind=REMINDER)


def tell_of_cap(sender: Sender) -> None:
    """Tell a phone, once in each month, that the budget is spent."""
    world, rest_of_month = sender.world, end_of_month(sender.world.now) - sender.world.now
    is_news = _may_pay_for_notices(world) and is_first(sender, "cap_notices", rest_of_month)
    if is_news and not sender.is_in_game:  # a player was told when their game paused
        sender.reply(limits.CAP_REACHED, kind=ESSENTIAL)


def is_spent_for(address: str, world: World) -> bool:
    return is_spent(world) and world.policy.traits_of(address).price_out > 0


def _may_pay_for_notices(world: World) -> bool:
    return world.spent < world.policy.monthly_cap + NOTICE_MARGIN
