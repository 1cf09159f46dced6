"""A press or a command in a shared chat, where anyone may send it and everyone may read it."""

import dataclasses

from msgspec.structs import replace

from service.conversation import enquiries, languages
from service.conversation.context import GroupContext
from service.conversation.inbound import admit, carry_out, read_text, situation_of
from service.conversation.page import presence
from service.conversation.sender import Sender
from service.conversation.shared_chat import gathering, reach
from service.conversation.shared_chat.answers import reply, seen_by_chat
from service.conversation.table import chat_news, late_answers
from service.drafts import TOAST
from service.model.commands import (
    AddBot,
    Ask,
    Call,
    ChooseLanguage,
    Command,
    Deal,
    Join,
    Kick,
    Naming,
    New,
    Quiet,
    Refusal,
    Rename,
    Set,
    Situation,
    Solo,
    Talk,
    Topic,
    Watch,
    Word,
)
from service.model.messages import Inbound
from service.model.shared_chats import SharedChat
from service.notices import ending, general, hosts, in_game, lobby, play, shared_chat
from service.notices.base import Notice

# These may be typed for all to see, and then do what they do in private.
_TYPED = (Deal, Set, AddBot, Kick, Rename, Call)
_TYPED_WORDS = (Word.OK, Word.UNDO, Word.PAUSE, Word.RESUME, Word.FINISH, Word.LEAVE)
_DEAL_ME_IN = (Word.AGAIN, Word.BACK)


def handle_in_chat(sender: Sender, inbound: Inbound, chat: SharedChat) -> None:
    context = reach.visit(sender, chat.address)
    command = _read(sender, inbound)
    if not (_is_meant_for_us(sender, inbound, command) and admit(sender, command)):
        return
    languages.note_first_words(sender, inbound, inbound.body if inbound.body[:1] == "/" else "")
    if context is None:
        _without_a_group(sender, chat, command, inbound)
    elif inbound.press and not context.group.open_chat:
        reply(sender, shared_chat.CannotWriteHere(sender.world.policy.contact(chat.address)))
    elif late_answers.is_old_button(inbound.button_for, command, context.group):
        reply(sender, play.BUTTON_WAS_LATE, kind=TOAST)
    else:
        is_for_a_deal = isinstance(command, New | Join | Deal) or command in _DEAL_ME_IN
        if is_for_a_deal:
            command = gathering.start_another_night(context, command)
        if not (context.group.open_chat or reach.try_again(context, chat)):
            return
        if is_for_a_deal and not context.group.table:  # in a forum, the table moves here
            context.group.chat = chat
        _note_presence(sender)
        _obey(sender, context, command, inbound)


def _read(sender: Sender, inbound: Inbound) -> Command:
    """What is typed is read without the sender's hand, so that no answer can depend on it."""
    situation = situation_of(sender, sender.seat_in_chat if sender.is_present else None)
    situation = replace(situation, language=seen_by_chat(sender).language)
    if not inbound.press:
        view = situation.view and dataclasses.replace(
            situation.view, hand=(), turn=None, on_deck=None
        )
        situation = replace(situation, view=view, question=None, naming=Naming.NAMED)
    return read_text(inbound, inbound.body, situation)


def _is_meant_for_us(sender: Sender, inbound: Inbound, command: Command) -> bool:
    """A reply to our message is banter, unless it tries a move that its sender could make."""
    if inbound.press:
        return True
    if inbound.body.startswith("/"):  # one that we do not know may be for another bot
        first_word = inbound.body.split()[0]
        is_ours = "@" in first_word or _is_known(read_text(inbound, first_word, Situation()))
        return is_ours or _is_known(command)
    if sender.seat_in_chat is None or not sender.is_in_game:
        return False
    view = sender.context.group.view(sender.seat)
    return view.can_play if isinstance(command, Refusal) else command == Call() and view.can_call


def _is_known(command: Command) -> bool:
    is_talk = isinstance(command, Talk) and not command.by_say
    return not (is_talk or command in (Word.UNREADABLE, Word.NAMES_CARDS, Word.AUTOMATIC))


def _without_a_group(sender: Sender, chat: SharedChat, command: Command, inbound: Inbound) -> None:
    if isinstance(command, New):
        gathering.start(sender, chat, command, inbound.profile_name)
    elif isinstance(command, ChooseLanguage) and command.code:
        gathering.start_empty(sender, chat, command.code)
    else:
        reply(sender, *(_general_answer(sender, command) or [shared_chat.HELLO]))


def _note_presence(sender: Sender) -> None:
    """Whoever acts in the chat is looking at it, so that is where their game goes on."""
    if (me := sender.seat_in_chat) is not None:
        context = sender.move_to(sender.context.group)
        seat = context.group.seats[me]
        seat.wrote_at, seat.in_chat = sender.world.now, sender.in_chat
        if presence.close(context, me):  # no clock must go on waiting for the page
            seat.heard_at = seat.heard_at or sender.world.now


def _obey(sender: Sender, context: GroupContext, command: Command, inbound: Inbound) -> None:
    group, profile = context.group, inbound.profile_name
    if answer := _general_answer(sender, command) or _about_the_group(context, command):
        reply(sender, *answer)
    elif isinstance(command, ChooseLanguage) and command.code:
        if group.table and sender.seat_in_chat is None:
            reply(sender, shared_chat.NOT_IN_THIS_GAME)
        else:
            gathering.change_language(context, command.code)
    elif not inbound.press and (refusal := _why_not_typed(sender, command, inbound.body)):
        reply(sender, refusal)
    elif isinstance(command, New):
        gathering.open_lobby(sender, context, command, profile)
    elif sender.is_anonymous:
        reply(sender, shared_chat.YOU_ARE_ANONYMOUS)
    elif isinstance(command, Join) or command in _DEAL_ME_IN:
        gathering.join(
            sender, context, command.name if isinstance(command, Join) else None, profile
        )
    elif sender.seat_in_chat is None or not (sender.is_present or group.table):
        reply(sender, shared_chat.NOT_IN_THIS_GAME if group.table else shared_chat.NOT_IN_YET)
    elif not sender.is_present:
        reply(sender, shared_chat.TAP_TO_COME_BACK)
    else:
        carry_out(sender, command, inbound)


def _general_answer(sender: Sender, command: Command) -> list[Notice]:
    contact = sender.world.policy.contact(sender.address)
    match command:
        case Word.RULES:
            return [general.Rules(), shared_chat.HowToTap()]
        case Ask(Topic.RULES, game=game):
            return [general.Rules(game)]
        case ChooseLanguage(None):
            return [general.Languages()]
        case Word.COMMANDS | Word.HELP:
            return [shared_chat.CommandsInChat(contact)]
        case Solo() | Watch() | Quiet() | Word.LINK | Word.MUTE | Word.UNMUTE | Word.FORGET_ME:
            return [shared_chat.MessageMe(contact)]
    return []


def _about_the_group(context: GroupContext, command: Command) -> list[Notice]:
    """Anyone in the chat may ask these, in the game or not."""
    group = context.group
    match command:
        case Word.SCORE if group.seats:
            return [enquiries.score(group)]
        case Word.RECAP:
            return [ending.Recap(group.result) if group.result else ending.NOTHING_TO_RECAP]
        case New() if group.table:
            return [in_game.GAME_IS_ON, hosts.HowToFinish(group.host_seat)]
        case Word.STATUS | Word.START | Ask() if group.table:
            return [in_game.HandSizes(), *chat_news.state(context)]
        case Word.STATUS | Word.START | Word.SCORE | Ask():
            return gathering.state(group, context.world.policy)
    return []


def _why_not_typed(sender: Sender, command: Command, body: str) -> Notice | None:
    if isinstance(command, Refusal):
        return shared_chat.CARDS_NOT_PLAYED
    if not body.startswith("/"):
        return shared_chat.TAP_TO_CALL
    if command is Word.HAND and (context := sender.chat_context):
        return shared_chat.HAND_IS_SECRET if context.group.table else lobby.NO_GAME_YET
    is_known = isinstance(command, (*_TYPED, New, Join)) or command in _TYPED_WORDS + _DEAL_ME_IN
    if is_known or (isinstance(command, Talk) and command.by_say):
        return None
    return shared_chat.CommandsInChat(sender.world.policy.contact(sender.address))
