"""Asking whether a sentence meant a command that would be costly to mistake."""

from service.conversation.handlers import handles
from service.conversation.permissions import may_send
from service.conversation.sender import Sender
from service.conversation.talk import speaking
from service.model.commands import Confirm, Word, word_of
from service.notices import confirming
from service.reading.plain_commands import read_confirmed


@handles(Word.CONFIRM)
def ask_if_meant(sender: Sender, question: Confirm) -> None:
    """The sentence is passed on as talk too, since it may have been meant only for friends."""
    group, me = sender.group, sender.me
    command = read_confirmed(question)
    if command and may_send(word_of(command), group, me, sender.world):
        group.seats[me].question = Confirm(question.plainly, asked_at=sender.world.now)
        sender.reply(confirming.did_you_mean(command, group.has_cards(me)))
        if question.talk and group.has_company:
            speaking.pass_on(sender, me, question.talk)
    elif question.talk:
        speaking.say(sender, question.talk)
    else:
        sender.explain()
