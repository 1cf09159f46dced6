"""IN and OUT, with or without a roll call to answer."""

from service.conversation.handlers import handles
from service.conversation.lobby import dealing, joining, roll_call
from service.conversation.sender import Sender
from service.model.commands import Word
from service.notices import arrivals
from service.notices.roll_call import NO_ROLL_CALL


@handles(Word.IN)
def say_in(sender: Sender, _: Word) -> None:
    """With no roll call to answer, IN asks for a place in the next game."""
    if sender.seat is None:
        joining.return_to_lobby(sender, needs_company=True)
    if (me := sender.seat) is None or sender.only_watches:
        joining.back(sender, Word.BACK)
    elif me not in sender.group.members and sender.group.is_full:
        sender.reply(arrivals.group_is_full(sender.group.code))
    elif call := sender.group.roll_call:
        roll_call.say_in(sender, call)
    elif sender.is_present and sender.group.games and not sender.group.table:
        dealing.again(sender, Word.AGAIN)
    else:
        joining.back(sender, Word.BACK)


@handles(Word.OUT)
def say_out(sender: Sender, _: Word) -> None:
    """With no roll call, a player who is already away gets no answer."""
    if call := sender.roll_call:
        roll_call.say_out(sender, call)
    elif sender.seat is None or sender.is_present:
        sender.explain(NO_ROLL_CALL)
