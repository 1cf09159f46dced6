"""Which function carries out each command, by where its sender is."""

from service.conversation import enquiries, forgetting, languages, questions, quiet
from service.conversation.lobby import dealing, hosting, joining, naming, opening, watching
from service.conversation.page import links
from service.conversation.sender import Sender
from service.conversation.table import picking, turns
from service.conversation.talk import speaking
from service.model.commands import (
    AddBot,
    Ask,
    Call,
    Choose,
    ChooseLanguage,
    Command,
    ConfirmLeave,
    Deal,
    Declare,
    Join,
    Kick,
    New,
    Pick,
    PlayCards,
    Quiet,
    Refusal,
    Rename,
    Set,
    Solo,
    Talk,
    Topic,
    Watch,
    Word,
)
from service.model.messages import Inbound
from service.model.talk import LONGEST_TALK
from service.notices import general, in_game, play, talk


def dispatch(sender: Sender, command: Command, inbound: Inbound) -> None:
    if isinstance(command, Deal) or command is Word.AGAIN:
        # With everyone away, a rematch would be dealt at once, and against bots.
        joining.return_to_lobby(sender, needs_company=command is Word.AGAIN)
    me, had_question, profile = sender.present_seat, False, inbound.profile_name
    is_an_aside = isinstance(command, Talk | ChooseLanguage)  # which our question outlasts
    if me is not None and not is_an_aside:
        seat = sender.context.group.seats[me]
        had_question, seat.question = seat.question is not None, None
    match command:
        case New():
            opening.new(sender, command, profile)
        case Solo():
            opening.solo(sender, command, profile)
        case Join():
            joining.join(sender, command, profile)
        case Watch():
            watching.watch(sender, command, profile)
        case Quiet():
            quiet.change(sender, command)
        case ChooseLanguage():
            languages.choose(sender, command)
        case Rename():
            naming.rename(sender, command)
        case Word.RULES:
            enquiries.rules(sender)
        case Ask(Topic.RULES) if me is None:
            enquiries.rules(sender, command.game)
        case Word.COMMANDS | Word.HELP:
            enquiries.commands(sender)
        case Word.FORGET_ME:
            forgetting.forget(sender)
        case Word.LINK:
            links.send_link(sender)
        case Word.BACK:
            joining.back(sender)
        case Word.LEAVE if me is None:
            links.revoke_while_away(sender)
        case _ if me is None:
            sender.explain()
        case Word.NO if had_question:
            sender.explain(play.QUESTION_DROPPED)
        case _ if me is not None:
            _in_group(sender, me, command, by_button=bool(inbound.button_for))
    if (me := sender.present_seat) is not None:
        sender.player.knows = sender.context.group.seats[me].knows


def _in_group(sender: Sender, me: int, command: Command, by_button: bool) -> None:
    context = sender.context
    match command:
        case Talk():
            speaking.say(sender, me, command)
        case Word.NAMES_CARDS:
            speaking.keep_private(sender)
        case Word.TALK_TOO_LONG:
            sender.reply(general.TextTooLong(LONGEST_TALK))
        case Word.SAY_NOTHING:
            sender.reply(talk.HOW_TO_SAY)
        case Word.MUTE | Word.UNMUTE:
            speaking.mute(sender, me, is_muted=command is Word.MUTE)
        case Ask():
            questions.answer(sender, me, command)
        case Word.HAND:
            enquiries.hand(context, me)
        case Word.STATUS:
            enquiries.status(context, me)
        case Word.SCORE:
            context.tell(me, enquiries.score(context.group))
        case Word.RECAP:
            enquiries.recap(context, me)
        case Word.LEAVE:
            joining.leave(context, me)
        case ConfirmLeave() if not sender.is_in_game:
            joining.leave(context, me)
        case _ if sender.only_watches:
            if command not in (Word.OK, Word.YES, Word.NO):
                context.explain(me)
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
        case Word.START if context.group.seats[me].in_chat:  # it only opens their private chat
            context.explain(me)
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
        case ConfirmLeave():
            turns.ask(context, me, command)
        case Word.FINISH:
            hosting.finish(context, me)
        case _ if context.group.running.paused:
            context.explain(me)
        case Word.PAUSE:
            turns.pause(context, me)
        case PlayCards():
            sender.made_move = turns.play_cards(context, me, command, by_button)
        case Pick():
            picking.pick(context, me, command)
        case Call():
            sender.made_move = turns.call(context, me, command, by_button)
            # A call that ends the game may move the seats.
            if sender.made_move and command.reason and (seat := sender.seat) is not None:
                speaking.give_reason(sender, seat, command.reason)
        case Choose() | Declare():
            turns.ask(context, me, command)
        case Refusal():
            turns.refuse(context, me, command)
        case _:
            context.explain(me, in_game.GAME_IS_ON)
