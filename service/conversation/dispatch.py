"""The one way in which a command is carried out, whether it was texted, tapped or pressed."""

# Importing a module puts its handlers in `HANDLERS`, so several imports only look unused.
# ruff: noqa: F401
from service.conversation.enquiries import questions, reports
from service.conversation.group_chat import commands, gathering
from service.conversation.group_chat.answers import reply
from service.conversation.handlers import CHAT_HANDLERS, HANDLERS
from service.conversation.limits import auto_responders, guards
from service.conversation.lobby import (
    dealing,
    hosting,
    in_or_out,
    joining,
    kicking,
    naming,
    opening,
    rival_rules,
    roll_call,
    watching,
)
from service.conversation.page import links
from service.conversation.permissions import why_not
from service.conversation.player import consent, forgetting, languages, memberships, quiet
from service.conversation.sender import Sender
from service.conversation.table import idle, picking, timeouts, turns
from service.conversation.talk import confirming, speaking
from service.model.command_table import Effect, Need, Who
from service.model.commands import Command, Deal, Join, WhosIn, Word, word_of
from service.notices.base import Notice


def dispatch(sender: Sender, command: Command) -> None:
    word = word_of(command)
    if not word.row.keeps_question:
        sender.player.question = None
    if sender.chat and (refusal := commands.why_not_here(sender, command)):
        if auto_responders.may_answer(sender, command, is_refused=True):
            reply(sender, refusal)
    elif sender.chat and word in CHAT_HANDLERS:
        if auto_responders.may_answer(sender, command):
            CHAT_HANDLERS[word](sender, command)
    else:
        has_resumed = idle.note_text(sender, word)
        if not (has_resumed and word in (Word.RESUME, Word.UNREADABLE)):
            _carry_out(sender, _as_meant(sender, command))
        naming.note_if_asked(sender)
        if sender.has_moved:
            guards.REPLIES.clear(sender)
        if has_resumed:
            turns.tell_idle_game_resumed(sender)


def _as_meant(sender: Sender, command: Command) -> Command:
    """The command that the sender means, given their seat and the state of their group."""
    word = word_of(command)
    if sender.roll_call and command in (Join(None), Word.FINISH):  # "me apunto", "cancel the game"
        return Word.CALL_OFF if command is Word.FINISH else Word.IN
    if word is Word.TAKE_OVER and sender.seat is not None and not sender.is_present:
        if sender.group.has_cards(sender.seat) or sender.group.is_full:
            return Word.BACK
        joining.retake_seat(sender)
    if word in (Word.DEAL, Word.AGAIN, Word.WHOS_IN):
        # With everyone away, a rematch would be dealt at once, and against bots.
        joining.return_to_lobby(sender, needs_company=word is Word.AGAIN)
    if (me := sender.present_seat) is None:
        is_a_stranger = sender.seat is None and not sender.has_kept_score
        return Word.UNREADABLE if is_a_stranger and word.row.who is not Who.ANYONE else command
    has_nobody_to_call = sender.only_watches or not sender.group.friends_of(sender.group.seats[me])
    if command == WhosIn() and (sender.group.table or has_nobody_to_call):
        return Word.STATUS
    # A member of a group chat sends START only to open a private chat with us.
    if word is Word.START and not (sender.group.table or sender.group.seats[me].in_chat):
        return Deal()
    return command


def _carry_out(sender: Sender, command: Command) -> None:
    word, me = word_of(command), sender.present_seat
    if me is None:
        reasons = None if word.row.who is Who.ANYONE else list[Notice]()
    else:
        reasons = why_not(word, sender.group, me, sender.world)
    is_refused = reasons is not None and not (word.row.is_small_talk and sender.is_present)
    if not auto_responders.may_answer(sender, command, is_refused):
        return
    if me is not None and not word.row.keeps_question:
        sender.group.seats[me].question = None
    if reasons is None:
        HANDLERS[word](sender, command)
        if me is not None and word.row.effect is Effect.CHANGES and word.row.need is not Need.TALK:
            sender.player.acted_at[word.row.subject] = sender.sent_at
    elif is_refused:
        sender.explain(*reasons)
    if sender.is_last_answer:
        auto_responders.warn_of_silence(sender)
    if (me := sender.present_seat) is not None:
        known = sender.player.knows + sender.group.seats[me].knows
        sender.player.knows = tuple(dict.fromkeys(known))
