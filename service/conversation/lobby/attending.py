"""Taking part without joining afresh: IN and OUT for a roll call, and TAKE OVER for a bot."""

from service.conversation import seating
from service.conversation.handlers import handles
from service.conversation.lobby import dealing, joining, roll_call
from service.conversation.permissions import bots_to_take_over
from service.conversation.sender import Sender
from service.model.commands import TakeOver, Word
from service.model.journal import TookOver
from service.notices import arrivals, lobby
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


@handles(Word.TAKE_OVER)
def take_over(sender: Sender, command: TakeOver) -> None:
    context, group, me = sender.context, sender.group, sender.me
    bots = bots_to_take_over(group, me)
    if command.name:
        bots = [bot for bot in bots if bot == seating.seat_called(group, command.name)]
    if not bots:
        sender.explain(lobby.ALREADY_HERE if group.has_cards(me) else arrivals.NO_BOT_TO_TAKE_OVER)
        return
    context.record(TookOver(me, bots[0]))
    seating.take_place_of(group, group.seats[me], group.seats[bots[0]])
    dealing.teach(context, bots[0])
