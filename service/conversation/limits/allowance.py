"""What one phone may cost in a day.

A phone is charged for its own texts and for every text that they cause. What a group's clocks then
cause is charged to whoever wrote there last. Each move that follows a friend's earns some back, so
people who play together never run out, and a phone that nobody answers soon does.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from service.conversation.context import GroupContext
from service.conversation.limits.guards import SPENDING, is_first
from service.conversation.sender import Sender
from service.drafts import ESSENTIAL, NEWS_TAIL, Draft
from service.model.command_table import Effect, Need
from service.model.commands import Command, effect_of, word_of
from service.model.history import Interruption
from service.model.messages import Text
from service.model.records import Pause, Payer
from service.model.units import DOLLAR
from service.notices import limits

SHARE_OF_THE_MONTH = 1 / 20  # if that is more than the usual allowance
EARNED_BY_A_MOVE = DOLLAR // 2
# Each may use this much of the allowance, so that chatting costs nobody their answers, and asking
# costs nobody their game.
_SHARES = {Need.TALK: 0.5, Need.ORDINARY: 0.8, Need.TO_PLAY: 1}


def covers(sender: Sender, need: Need) -> bool:
    return SPENDING.used(sender) < _allowance(sender) * _SHARES[need]


def admit(sender: Sender, command: Command) -> bool:
    """Talk goes on where it is free, and moves until `pause_if_spent` stops their game."""
    need, is_paid = word_of(command).row.need, sender.traits.price_out > 0
    is_free = not is_paid and effect_of(command) is not Effect.CHANGES
    if need in (Need.TALK, Need.MOVE, Need.WAY_OUT) or is_free or covers(sender, need):
        return True
    if not is_paid:
        sender.reply(limits.ALLOWANCE_FOR_FRIENDS_SPENT)
    elif sender.player.introduced and is_first(sender, "allowance_notices"):
        sender.reply(limits.ALLOWANCE_SPENT, kind=ESSENTIAL)
    return False


def settle(sender: Sender, context: GroupContext) -> None:
    """A deadline cannot change a phone's record, so what it cost waits for their next text."""
    payer = context.group.payer
    if payer and sender.address and payer.phone == sender.world.phone:
        SPENDING.add(sender, payer.owed)
        context.group.payer = replace(payer, left=_left(sender), owed=0)


def pause_if_spent(sender: Sender, context: GroupContext) -> None:
    group, world = context.group, context.world
    payer, table = group.payer, group.table
    if not (payer and table and world.policy.monthly_cap) or table.paused:
        return
    is_a_friend = bool(sender.address) and payer.phone != world.phone
    listeners = (world.policy.traits_of(group.seats[n].route) for n in context.audience)
    if payer.owed >= payer.left and not is_a_friend and any(each.price_out for each in listeners):
        table.paused = Pause.ALLOWANCE
        context.history.append(Interruption.ALLOWANCE_SPENT)
        context.tell_everyone(limits.paused_for_today(group.has_company), kind=NEWS_TAIL)


def drop_answers_if_spent(sender: Sender) -> None:
    """What is always obeyed, like LEAVE, need not always be answered."""
    policy = sender.world.policy

    def is_spare(draft: Draft) -> bool:
        is_needed = draft.ticket or draft.kind.of_game or draft.kind.over_cap
        is_paid = policy.traits_of(draft.route).price_out > 0
        return draft.to == sender.address and is_paid and not is_needed

    if _left(sender) <= 0:
        sender.drafts[:] = [draft for draft in sender.drafts if not is_spare(draft)]


def excess(sender: Sender, cost_in: int) -> int:
    """The cost of a text that we had to receive, but which may pause nobody's game."""
    return 0 if sender.has_moved or covers(sender, Need.ORDINARY) else cost_in


def charge(sender: Sender, texts: Sequence[Text], cost_in: int) -> None:
    """An operator who has switched the month's cap off has set no limit on games."""
    games_count = bool(sender.world.policy.monthly_cap)
    cost = sum(text.cost or 0 for text in texts if games_count or not text.of_game)
    if not sender.address:
        for group in (context.group for context in sender.contexts):
            group.payer = group.payer and replace(group.payer, owed=group.payer.owed + cost)
        return
    cost += cost_in if games_count or not sender.has_moved else 0
    SPENDING.add(sender, cost - (EARNED_BY_A_MOVE if _has_followed_a_friend(sender) else 0))
    if sender.is_admitted and sender.seat is not None:
        settle(sender, sender.context)  # in case they have only just come back to this group
        phone, payer = sender.world.phone, sender.group.payer
        last_mover = phone if sender.has_moved else payer.last_mover if payer else ""
        sender.group.payer = Payer(phone, _left(sender), last_mover=last_mover)


def _allowance(sender: Sender) -> int:
    return max(SPENDING.most, round(sender.world.policy.monthly_cap * SHARE_OF_THE_MONTH))


def _left(sender: Sender) -> int:
    return _allowance(sender) - SPENDING.used(sender)


def _has_followed_a_friend(sender: Sender) -> bool:
    payer = sender.group.payer if sender.has_moved else None
    return payer is not None and payer.last_mover not in ("", sender.world.phone)
