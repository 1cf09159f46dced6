"""Texts that we pay to receive and that are no part of a game.

They cannot be refused, so they are all in the estimate. But past a small amount each day, a phone's
do not count towards the caps, or one phone could pause every game.
"""

from service.conversation.sender import Sender
from service.model.units import DAY, DOLLAR

DAILY_AMOUNT = DOLLAR // 2


def excess(sender: Sender, cost: int) -> int:
    """Count the cost of the sender's text. Returns how much of it is past their daily amount."""
    usage, now = sender.player.usage, sender.world.now
    before = usage.other_texts.at(now)
    if sender.made_move or sender.let_play_go:
        # Each earns its cost back, so that a long game's stray texts never add up.
        if before:
            usage.other_texts = usage.other_texts.plus(-cost, now, DAY)
        return 0
    if cost:
        usage.other_texts = usage.other_texts.plus(cost, now, DAY)
    return min(cost, max(0, before + cost - DAILY_AMOUNT))
