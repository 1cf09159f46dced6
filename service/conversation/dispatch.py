"""Which function carries out each command, by where its sender is."""

from service.conversation import enquiries, forgetting
from service.conversation.lobby import dealing, hosting, joining, naming
from service.conversation.sender import Sender
from service.conversation.table import turns
from service.model.commands import (
    AddBot,
    Call,
    Choose,
    Command,
    Deal,
    Declare,
    Join,
    Kick,
    New,
    PlayCards,
    Refusal,
    Rename,
    Set,
    Solo,
    Word,
)
from service.model.messages import Inbound
from service.model.notices import play


def dispatch(sender: Sender, command: Command, inbound: Inbound) -> None:
    me, had_question, profile = sender.present_seat, False, inbound.profile_name
    if me is not None:
        seat = sender.context.group.seats[me]
        had_question, seat.question = seat.question is not None, None
    match command:
        case New():
            joining.new(sender, command, profile)
        case Solo():
            joining.solo(sender, command, profile)
        case Join():
            joining.join(sender, command, profile)
        case Rename():
            naming.rename(sender, command)
        case Word.RULES:
            enquiries.rules(sender)
        case Word.COMMANDS | Word.HELP:
            enquiries.commands(sender)
        case Word.FORGET_ME:
            forgetting.forget(sender)
        case Word.BACK:
            joining.back(sender)
        case _ if me is None:
            sender.explain()
        case Word.NO if had_question:
            sender.explain(play.QuestionDropped())
        case _ if me is not None:
            _in_group(sender, me, command, by_button=bool(inbound.button_for))
    if (me := sender.present_seat) is not None:
        sender.player.knows = sender.context.group.seats[me].knows


def _in_group(sender: Sender, me: int, command: Command, by_button: bool) -> None:
    context = sender.context
    match command:
        case Word.HAND:
            enquiries.hand(context, me)
        case Word.STATUS:
            enquiries.status(context, me)
        case Word.SCORE:
            enquiries.score(context, me)
        case Word.LEAVE:
            joining.leave(context, me)
        case Deal():
            dealing.deal(sender, me, command)
        case AddBot():
            hosting.add_bot(context, me, command)
        case Kick():
            hosting.kick(context, me, command)
        case Set():
            hosting.set_options(context, me, command)
        case _ if context.group.table:
            _in_game(sender, me, command, by_button)
        case Word.START:
            dealing.deal(sender, me, Deal())
        case Word.AGAIN:
            dealing.again(context, me)
        case Word.OK | Word.YES | Word.NO | Word.UNSTOP:
            pass
        case _:
            enquiries.no_game(context, me)


def _in_game(sender: Sender, me: int, command: Command, by_button: bool) -> None:
    context = sender.context
    match command:
        case Word.RESUME:
            turns.resume(context, me)
        case Word.OK | Word.YES:
            sender.let_play_go = turns.let_go(context, me, by_button)
        case Word.NO | Word.UNSTOP:
            pass
        case Word.UNDO:
            turns.undo(context, me)
        case _ if context.group.running.paused:
            context.explain(me)
        case Word.PAUSE:
            turns.pause(context, me)
        case PlayCards():
            sender.made_move = turns.play_cards(context, me, command)
        case Call():
            sender.made_move = turns.call(context, me, command, by_button)
        case Choose() | Declare():
            turns.ask(context, me, command)
        case Refusal():
            turns.refuse(context, me, command)
        case _:
            context.explain(me, play.GameIsOn())
