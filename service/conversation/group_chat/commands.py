"""Commands in a group chat: which may be sent there, and those that anyone there may ask."""

from service import button_data
from service.conversation.enquiries import reports
from service.conversation.group_chat.answers import reply
from service.conversation.handlers import CHAT_HANDLERS, handles
from service.conversation.lobby import rival_rules
from service.conversation.prompts.chats import state_for_chat
from service.conversation.sender import Sender
from service.model.command_table import Where
from service.model.commands import Ask, Command, Situation, WhichRule, Word, word_of
from service.notices import ending, general, group_chat, in_game, lobby
from service.notices.base import Notice


def why_not_here(sender: Sender, command: Command) -> Notice | None:
    word = word_of(command)
    context, where = sender.chat_context, word.row.where
    if where is Where.PRIVATE:
        if word.row.on or word.row.label:
            return group_chat.message_me(sender.contact)
        return group_chat.commands_in_chat(sender.contact)  # it is no command at all
    if word in CHAT_HANDLERS:
        return None
    if context is None:
        return group_chat.HELLO
    is_playing = context.group.table is not None
    if not sender.has_pressed:
        if word is Word.HINT and is_playing:
            return group_chat.HINT_IS_SECRET
        if word in (Word.HAND, Word.HINT):
            return group_chat.HAND_IS_SECRET if is_playing else lobby.NO_GAME_YET
        if where is Where.UNSEEN:
            return group_chat.CARDS_NOT_PLAYED
        if not sender.inbound.body.startswith("/"):  # a reply may be to an old play, or in jest
            return group_chat.TAP_A_BUTTON if word is Word.PASS else group_chat.TAP_TO_CALL
    if sender.is_anonymous:
        return ask_who_sent(command)
    if (me := sender.seat_in_chat) is None or not sender.is_present:
        if me is not None and context.group.has_cards(me):
            return group_chat.TAP_TO_COME_BACK
        return group_chat.NOT_IN_THIS_GAME if is_playing else group_chat.NOT_IN_YET
    if word is Word.PASS and is_playing and not context.group.view(me).can_pass:
        return group_chat.CANNOT_PASS
    return None


def ask_who_sent(command: Command) -> Notice:
    """An admin can be anonymous when they type, but not when they press a button."""
    data = button_data.for_command(command)
    fits = len(data.encode()) <= button_data.MOST_BYTES
    if fits and button_data.read(data, Situation()) == command:
        return group_chat.tap_to_confirm(command)
    return group_chat.YOU_ARE_ANONYMOUS


@handles(Word.RULES, in_chat=True)
def rules(sender: Sender, command: Word | Ask) -> None:
    if isinstance(command, Ask):
        reply(sender, general.rules(command.options))
    else:
        reply(sender, general.rules(), group_chat.how_to_tap())


@handles(Word.WHICH_RULE, in_chat=True)
def ask_which_rule(sender: Sender, question: WhichRule) -> None:
    reply(sender, rival_rules.keep_question(sender, question))


@handles(Word.COMMANDS, Word.HELP, in_chat=True)
def list_commands(sender: Sender, _: Word) -> None:
    reply(sender, group_chat.commands_in_chat(sender.contact))


@handles(Word.STATUS, Word.START, Word.ASK, in_chat=True)
def status(sender: Sender, _: Word | Ask) -> None:
    if (context := sender.chat_context) is None:
        reply(sender, group_chat.HELLO)
    else:
        sizes = [in_game.hand_sizes()] if context.group.table else []
        reply(sender, *sizes, *state_for_chat(context.group, sender.world))


@handles(Word.SCORE, in_chat=True)
def score(sender: Sender, word: Word) -> None:
    if (context := sender.chat_context) and context.group.seats:
        reply(sender, reports.score_of(context.group))
    else:
        status(sender, word)


@handles(Word.RECAP, in_chat=True)
def recap(sender: Sender, _: Word) -> None:
    result = sender.chat_context and sender.chat_context.group.result
    reply(sender, ending.recap(result) if result else ending.NOTHING_TO_RECAP)
