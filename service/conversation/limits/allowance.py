"""How many paid texts one phone may cause in a day, apart from news of a game."""

from service.conversation.sender import Sender
from service.drafts import TAIL, Draft
from service.model.commands import (
    FAILED_TALK,
    Ask,
    Call,
    ChooseLanguage,
    Command,
    Pick,
    PlayCards,
    Question,
    Quiet,
    Reaction,
    Refusal,
    Talk,
    Word,
)
from service.model.inputs import Policy
from service.model.units import DAY
from service.notices import limits, talk
from service.notices.base import Notice

ANSWERS_A_DAY = 60
ANSWERS_A_DAY_FOR_PLAY = 80  # the rest are for questions, refusals and getting back to a game
ANSWERS_EARNED_BY_A_MOVE = 3  # so that nobody who is really playing runs out
TALK_TEXTS_A_DAY = 100  # apart from those, so that chatting never costs a player their answers
_ABOUT_THE_SENDER = (
    *(Word.HAND, Word.STATUS, Word.SCORE, Word.RECAP, Word.RULES, Word.COMMANDS, Word.HELP),
    *(Word.UNDO, Word.MUTE, Word.UNMUTE, Word.UNREADABLE, Word.STOP, *FAILED_TALK),
)


def covers(sender: Sender, command: Command) -> bool:
    used = sender.player.usage.answers.at(sender.world.now)
    if used < ANSWERS_A_DAY or isinstance(command, Talk | Reaction):
        return True
    if not sender.traits.price_out and _is_answered_alone(command):
        return True
    if isinstance(command, PlayCards | Call) or command in (Word.OK, Word.RESUME):
        return sender.is_present
    is_for_play = isinstance(command, Question | Refusal) or command in (
        Word.BACK,
        Word.LINK,
        Word.NAMES_CARDS,
    )
    return is_for_play and sender.seat is not None and used < ANSWERS_A_DAY_FOR_PLAY


def spend_on_talk(sender: Sender, paid_texts: int) -> tuple[bool, list[Notice]]:
    """Returns whether talk may have these texts, and a notice if they are the last that it may."""
    usage, now = sender.player.usage, sender.world.now
    used = usage.talk.at(now)
    if paid_texts and used < TALK_TEXTS_A_DAY:
        usage.talk = usage.talk.plus(paid_texts, now, DAY)
    is_last = used < TALK_TEXTS_A_DAY <= usage.talk.at(now)
    return used < TALK_TEXTS_A_DAY, [talk.TALK_ALLOWANCE_SPENT] if is_last else []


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
        if usage.talk.at(now):
            usage.talk = usage.talk.plus(-ANSWERS_EARNED_BY_A_MOVE, now, DAY)
    if used or change > 0:
        usage.answers = usage.answers.plus(change, now, DAY)
    if used < ANSWERS_A_DAY <= used + change and sender.player.introduced:
        is_paid = sender.traits.price_out
        sender.reply(
            limits.ALLOWANCE_SPENT if is_paid else limits.ALLOWANCE_FOR_FRIENDS_SPENT, kind=TAIL
        )


def _is_answered_alone(command: Command) -> bool:
    """Whether nobody but its sender is written to."""
    return command in _ABOUT_THE_SENDER or isinstance(
        command, Ask | ChooseLanguage | Pick | Question | Quiet | Refusal
    )


def _is_charged(draft: Draft, policy: Policy) -> bool:
    is_exempt = draft.kind.of_game or draft.kind.over_cap or draft.kind.talk
    return not is_exempt and policy.traits_of(draft.route).price_out > 0
