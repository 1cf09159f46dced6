"""How many paid texts one phone may cause in a day, apart from news of a game."""

from service.conversation.sender import Sender
from service.model.commands import Call, Choose, Command, Declare, PlayCards, Refusal, Word
from service.model.drafts import TAIL, Draft
from service.model.inputs import Policy
from service.model.notices import general
from service.model.units import DAY

ANSWERS_A_DAY = 60
ANSWERS_A_DAY_FOR_PLAY = 80  # the rest are for questions, refusals and getting back to a game
ANSWERS_EARNED_BY_A_MOVE = 3  # so that nobody who is really playing runs out


def covers(sender: Sender, command: Command) -> bool:
    used = sender.player.usage.answers.at(sender.world.now)
    if used < ANSWERS_A_DAY:
        return True
    if isinstance(command, PlayCards | Call) or command in (Word.OK, Word.RESUME):
        return sender.is_present
    is_for_play = isinstance(command, Choose | Declare | Refusal) or command is Word.BACK
    return is_for_play and sender.seat is not None and used < ANSWERS_A_DAY_FOR_PLAY


def charge(sender: Sender) -> None:
    """Count the paid texts that a phone's text has caused, and drop its answers past the limit."""
    if not sender.address:
        return
    usage, now, policy = sender.player.usage, sender.world.now, sender.world.policy
    used = usage.answers.at(now)
    if used >= ANSWERS_A_DAY_FOR_PLAY:
        # A text with a ticket must go, since a clock waits for it.
        sender.drafts[:] = [
            draft
            for draft in sender.drafts
            if draft.ticket or draft.to != sender.address or not _is_charged(draft, policy)
        ]
    change = sum(_is_charged(draft, policy) for draft in sender.drafts)
    if sender.made_move:
        change -= ANSWERS_EARNED_BY_A_MOVE
    if used or change > 0:
        usage.answers = usage.answers.plus(change, now, DAY)
    if used < ANSWERS_A_DAY <= used + change and sender.player.introduced:
        sender.reply(general.AllowanceSpent(), kind=TAIL)


def _is_charged(draft: Draft, policy: Policy) -> bool:
    is_exempt = draft.kind.of_game or draft.kind.over_cap
    return not is_exempt and policy.traits_of(draft.to).price_out > 0
