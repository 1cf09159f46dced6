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
from service.model.command_table import Effect, Need, Word
from service.model.journal import Pause
from service.model.messages import Text
from service.model.records import Payer
from service.model.units import DOLLAR
from service.notices import limits
from service.planned_texts import ESSENTIAL, PlannedText

# The allowance is this share of the monthly cap, if that is more than `SPENDING`.
SHARE_OF_THE_MONTH = 1 / 20
EARNED_BY_A_MOVE = DOLLAR // 2
DEPOSIT = DOLLAR // 2  # pays for the timeouts of a game that the phone has left
# The share of the allowance that each need may use. The less urgent stop first, so that talk, games
# against bots and questions cannot use up what a game with friends needs.
_SHARES = {Need.TALK: 0.5, Need.ALONE: 0.75, Need.ORDINARY: 0.9, Need.TO_PLAY: 1}


def covers(sender: Sender, need: Need) -> bool:
    return SPENDING.used(sender) < _allowance(sender) * _SHARES[need]


def admit(sender: Sender, word: Word) -> bool:
    """Talk and moves always pass: `speaking` limits talk, and `pause_if_spent` stops the game."""
    need, is_paid = word.row.need, sender.traits.price_out > 0
    if is_paid and sender.world.policy.monthly_cap and _plays_bots(sender, word):
        need = Need.ALONE
    is_free = not is_paid and word.row.effect is not Effect.CHANGES
    if need in (Need.TALK, Need.MOVE, Need.WAY_OUT) or is_free or covers(sender, need):
        sender.can_pay = covers(sender, Need.TO_PLAY) or not sender.world.policy.monthly_cap
        return True
    if not is_paid:
        sender.reply(limits.ALLOWANCE_FOR_FRIENDS_SPENT)
    elif covers(sender, Need.ORDINARY):
        sender.reply(limits.ALLOWANCE_FOR_BOTS_SPENT)
    elif sender.player.introduced and is_first(sender, "allowance_notices"):
        sender.reply(limits.ALLOWANCE_SPENT, kind=ESSENTIAL)
    return False


def settle(sender: Sender, context: GroupContext) -> None:
    """Charge the phone for its group's deadlines, which cannot change its record themselves."""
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
    kept_for_friends = 0 if group.has_company else _allowance(sender) * (1 - _SHARES[Need.ALONE])
    if payer.owed >= payer.left - kept_for_friends and not is_a_friend and _costs_money(context):
        alone = None if group.has_company else group.seat_of(payer.phone)
        context.pause(Pause.ALLOWANCE, alone)


def drop_answers_if_spent(sender: Sender) -> None:
    """A command that is always obeyed, like LEAVE, gets no paid answer past the allowance."""
    policy = sender.world.policy

    def is_spare(planned: PlannedText) -> bool:
        kind = planned.kind
        is_needed = planned.prompt_number or kind.of_game or kind.over_cap or kind.move
        is_paid = policy.traits_of(planned.to).price_out > 0
        return planned.to == sender.address and is_paid and not is_needed

    if _left(sender) <= 0:
        sender.planned_texts[:] = [each for each in sender.planned_texts if not is_spare(each)]


def excess(sender: Sender, cost_in: int) -> int:
    """The cost of receiving a text from a phone past its allowance. No cap counts it."""
    return 0 if sender.has_moved or covers(sender, Need.ORDINARY) else cost_in


def charge(sender: Sender, texts: Sequence[Text], cost_in: int) -> None:
    """Charge the sender for an input, or else the group's payer. With no cap, games are exempt."""
    games_count = bool(sender.world.policy.monthly_cap)
    cost = sum(text.cost or 0 for text in texts if games_count or not text.of_game)
    if not sender.address:
        if sender.contexts and (payer := sender.group.payer):
            sender.group.payer = replace(payer, owed=payer.owed + cost)
        return
    cost += cost_in if games_count or not sender.has_moved else 0
    SPENDING.add(sender, cost - (EARNED_BY_A_MOVE if _has_followed_a_friend(sender) else 0))
    if (sender.can_pay or sender.has_moved) and sender.is_present:
        settle(sender, sender.context)  # in case they have only just come back to this group
        phone, payer = sender.world.phone, sender.group.payer
        last_mover = phone if sender.has_moved else payer.last_mover if payer else ""
        sender.group.payer = Payer(phone, _left(sender), last_mover=last_mover)
    for context in sender.contexts:
        seat = context.group.seat_for(sender.world.phone)
        if not (seat and seat.is_here):
            _leave_a_deposit(sender, context)


def _leave_a_deposit(sender: Sender, context: GroupContext) -> None:
    """They may never write to this group again, so they pay now, and `settle` refunds the rest."""
    group, payer = context.group, context.group.payer
    if payer and payer.phone == sender.world.phone and group.table and _costs_money(context):
        deposit = min(DEPOSIT, max(0, _left(sender)))
        SPENDING.add(sender, deposit)
        group.payer = replace(payer, left=0, owed=-deposit)


def _plays_bots(sender: Sender, word: Word) -> bool:
    is_alone = sender.seat is not None and not sender.group.has_company
    return word is Word.SOLO or (is_alone and word in (Word.DEAL, Word.AGAIN, Word.RESUME))


def _costs_money(context: GroupContext) -> bool:
    surfaces = (context.group.seats[number].surface for number in context.audience)
    return any(context.world.policy.traits_of(each).price_out for each in surfaces)


def _allowance(sender: Sender) -> int:
    return max(SPENDING.most, round(sender.world.policy.monthly_cap * SHARE_OF_THE_MONTH))


def _left(sender: Sender) -> int:
    return _allowance(sender) - SPENDING.used(sender)


def _has_followed_a_friend(sender: Sender) -> bool:
    payer = sender.group.payer if sender.has_moved else None
    return payer is not None and payer.last_mover not in ("", sender.world.phone)
