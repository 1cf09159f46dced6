"""Asking which is meant, when a command names two house rules that do not go together."""

from msgspec.structs import replace

from service.conversation.handlers import handles
from service.conversation.sender import Sender
from service.games.house_rules import rivals_in
from service.model.commands import WhichRule, Word
from service.notices import house_rules
from service.notices.base import Notice


@handles(Word.WHICH_RULE)
def ask(sender: Sender, question: WhichRule) -> None:
    sender.reply(keep_question(sender, question))


def keep_question(sender: Sender, question: WhichRule) -> Notice:
    """Keep the question with the phone, since a NEW has no group yet. Returns what to ask."""
    sender.player.question = replace(question, asked_at=sender.world.now)
    return house_rules.which_rule(rivals_in(question.command.options.house_rules))
