"""A press or a command in a group chat, where anyone may send it and everyone may read it."""

import dataclasses

from msgspec.structs import replace

from service.conversation.dispatch import dispatch
from service.conversation.group_chat import gathering, reach
from service.conversation.group_chat.answers import reply, seen_by_chat
from service.conversation.handlers import CHAT_HANDLERS
from service.conversation.limits.admission import admit
from service.conversation.lobby import kicking
from service.conversation.page import presence
from service.conversation.permissions import listed_for
from service.conversation.player import languages
from service.conversation.sender import Sender
from service.conversation.situations import read_text, situation_of
from service.conversation.table import late_answers, outages
from service.languages import CODES, language_for
from service.model.command_table import On, Where
from service.model.commands import (
    Call,
    Command,
    Naming,
    Refusal,
    RollCallState,
    Situation,
    Skip,
    Talk,
    Word,
    word_of,
)
from service.model.group_chats import GroupChat
from service.model.messages import Inbound
from service.notices import group_chat, play
from service.planned_texts import TOAST
from service.reading.name_matching import name_key

_LEADS_TO_A_DEAL = (Word.NEW, Word.JOIN, Word.DEAL, Word.AGAIN, Word.BACK, Word.WHOS_IN, Word.IN)


def handle_in_chat(sender: Sender, inbound: Inbound, chat: GroupChat) -> None:
    context = reach.find_context(sender, chat.address) or reach.follow_unnoticed_move(sender, chat)
    for private in (each for each in sender.contexts if each is not context):
        private.writer = ""
    if context and context.group.seat_for(sender.world.phone):
        sender.turn_to(context)
    command = _read(sender, inbound)
    if not (_is_meant_for_us(sender, inbound, command) and admit(sender, command)):
        if context:
            context.writer = ""  # so that no news is planned as an answer to it
        return
    languages.note_first_words(sender, inbound, inbound.body if inbound.body[:1] == "/" else "")
    is_for_a_deal = word_of(command) in _LEADS_TO_A_DEAL
    if context is None and inbound.press and reach.has_moved_away(sender, chat):
        reply(sender, group_chat.BUTTON_FROM_BEFORE_MOVE, kind=TOAST)
    elif context is None:
        dispatch(sender, command)
    elif inbound.press and not context.group.open_chat:
        reply(sender, group_chat.cannot_write_here(sender.contact))
    elif late_answers.is_old_button(inbound.button_for, command, context.group):
        reply(sender, play.BUTTON_WAS_LATE, kind=TOAST)
    elif is_for_a_deal and (refusal := kicking.ask_to_come_back(sender, context.group)):
        reply(sender, refusal)
    else:
        if is_for_a_deal:
            command = gathering.start_another_night(context, command)
        if not (context.group.open_chat or reach.try_again(context, chat)):
            return
        if is_for_a_deal and not context.group.table:  # in a forum, the game moves to this topic
            context.group.chat = chat
        outages.mend(context.group.chat_route, sender.world.now)
        _note_presence(sender)
        dispatch(sender, command)


def _read(sender: Sender, inbound: Inbound) -> Command:
    """A typed command is read without the sender's hand, so no answer can give that away."""
    situation = situation_of(sender, sender.seat_in_chat if sender.is_present else None)
    situation = replace(situation, language=seen_by_chat(sender).language)
    if sender.chat_context and sender.chat_context.group.roll_call:
        situation = replace(situation, roll_call=RollCallState.MAY_ANSWER)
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
    if inbound.body.startswith("/"):
        return _is_our_command(sender, inbound, command)
    if sender.seat_in_chat is None or not sender.is_in_game:
        return False
    view = sender.group.view(sender.seat)
    if isinstance(command, Refusal) or command is Word.PASS:
        return view.can_play
    return command == Call() and view.can_call


def _is_our_command(sender: Sender, inbound: Inbound, command: Command) -> bool:
    first_word, *rest = inbound.body.split()
    if "@" in first_word:
        return True
    if isinstance(command, Skip):  # music bots have a /skip too
        me = sender.seat_in_chat
        return me is not None and Word.SKIP in listed_for(On.HELP, sender.group, me, sender.world)
    # One word may only look like a card, as "/q" does, but "/play 2 kings" is a play.
    is_a_play = bool(rest) and word_of(command).row.where is Where.UNSEEN
    alone = read_text(inbound, first_word, Situation())
    if is_a_play or _is_its_keyword(first_word, alone) or _is_its_keyword(first_word, command):
        return _is_on_a_menu(alone) or _fits_our_game(sender, command)
    return False


def _is_its_keyword(typed: str, command: Command) -> bool:
    """Only a command's own name counts: "/go" and "/exit" may well be for another bot."""
    word = word_of(command)
    if word is Word.LANGUAGE:  # like "/espanol"
        return True
    keywords = (language_for(code).keyword(word.keyword) for code in CODES)
    return name_key(typed) in map(name_key, (word.keyword, *keywords))


def _is_on_a_menu(command: Command) -> bool:
    word = word_of(command)
    return word in CHAT_HANDLERS or bool(word.row.on & (On.APP_MENU | On.CHAT_MENU))


def _fits_our_game(sender: Sender, command: Command) -> bool:
    """A command that names no bot may be for another one, like "/stop" or "/play despacito"."""
    where = word_of(command).row.where
    if where is Where.PRIVATE or (isinstance(command, Talk) and not command.by_say):
        return False
    if where is Where.UNSEEN:
        return sender.seat_in_chat is not None and sender.is_in_game
    return sender.chat_context is not None or _is_on_a_menu(command)


def _note_presence(sender: Sender) -> None:
    """Whoever acts in the chat is looking at it, so that is where their game goes on."""
    if (me := sender.seat_in_chat) is not None:
        context = sender.move_to(sender.group)
        seat = context.group.seats[me]
        seat.wrote_at, seat.in_chat = sender.world.now, sender.in_chat
        presence.close(context, me)
