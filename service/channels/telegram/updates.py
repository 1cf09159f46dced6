"""Telegram's updates, and how each becomes an inbound text."""

import re
from typing import Any

from msgspec import Struct, convert, field
from msgspec.structs import replace

from service.channels.buttons import read_data
from service.channels.telegram.ids import TELEGRAM, PressedMessage, address_of
from service.model.group_chats import ChatEvent, GroupChat
from service.model.messages import Consent, Inbound, Press

# The updates that we ask for. Edited messages are left out, since an edit would replay a move.
KINDS = ("message", "callback_query", "my_chat_member")
START_WITH_HAND = "hand"  # follows `/start` in a link that opens the private chat to pick cards

_GROUPS = ("group", "supergroup")
# Telegram's service messages, which we ignore. Any other message without words gets a hint.
_SERVICE_MESSAGES = frozenset(
    {"pinned_message", "message_auto_delete_timer_changed", "chat_background_set"}
    | {"write_access_allowed", "connected_website", "forum_topic_created", "forum_topic_edited"}
)
_COMMAND = re.compile(r"/(\w+)(@\w+)?")


class _User(Struct):
    id: int
    first_name: str | None = None
    language_code: str | None = None


class _Chat(Struct):
    id: int
    type: str


class _Message(Struct):
    chat: _Chat
    message_id: int = 0
    ephemeral_message_id: int = 0
    sender: _User | None = field(default=None, name="from")
    sender_chat: _Chat | None = None  # for an anonymous admin, whose `from` is a dummy
    text: str = ""
    caption: str = ""
    reply_to_message: "_Message | None" = None
    message_thread_id: int = 0
    is_topic_message: bool = False
    left_chat_member: _User | None = None
    group_chat_created: bool = False
    migrate_to_chat_id: int = 0
    migrate_from_chat_id: int = 0

    @property
    def topic(self) -> int:
        """Outside a forum a chain of replies has a thread id too, which we cannot send to."""
        return self.message_thread_id if self.is_topic_message else 0


class _Press(Struct):
    id: str
    sender: _User = field(name="from")
    message: _Message | None = None
    data: str = ""


class _Member(Struct):
    status: str
    is_member: bool = True
    can_send_messages: bool = True

    @property
    def is_in(self) -> bool:
        return self.is_member and self.status not in ("left", "kicked")


class _Membership(Struct):
    chat: _Chat
    new_chat_member: _Member
    old_chat_member: _Member | None = None
    sender: _User | None = field(default=None, name="from")


class Update(Struct):
    update_id: int
    message: dict[str, Any] | None = None
    callback_query: _Press | None = None
    my_chat_member: _Membership | None = None


def addressee(body: str) -> str | None:
    """The bot that a command names, as in `/new@SomeBot`."""
    command = _COMMAND.match(body)
    return command[2] if command else None


def read(update: Update, bot_id: str) -> Inbound | None:
    """The text in an update, if it has one. Raises msgspec's `ValidationError`."""
    text_id = f"{TELEGRAM}:{update.update_id}"
    if update.message is not None:
        message = convert(update.message, _Message)
        if message.chat.type in _GROUPS:
            return _in_a_group(text_id, message, bot_id)
        if message.chat.type == "private" and _SERVICE_MESSAGES.isdisjoint(update.message):
            return _in_private(text_id, message)
        return None
    if update.callback_query:
        return _pressed(text_id, update.callback_query)
    if update.my_chat_member:
        return _membership_changed(text_id, update.my_chat_member)
    return None


def _in_private(text_id: str, message: _Message) -> Inbound:
    body, command = message.text or message.caption, _COMMAND.match(message.text)
    body = "/hand" if body == f"/start {START_WITH_HAND}" else body
    consent = Consent.START if command and command[1].lower() == "start" else None
    inbound = _from(message.sender or _User(message.chat.id), text_id, body, chat=None)
    return replace(inbound, has_media=not message.text, consent=consent)


def _from(user: _User, text_id: str, body: str, chat: GroupChat | None) -> Inbound:
    address, language = address_of(user.id), user.language_code
    return Inbound(text_id, address, body, user.first_name, chat=chat, language=language)


def _in_a_group(text_id: str, message: _Message, bot_id: str) -> Inbound | None:
    """Takes only commands and replies to the bot, even if Telegram shows it the whole chat."""
    chat = GroupChat(address_of(message.chat.id), message.topic)
    # When a group is upgraded, its old chat gets the first field and its new chat the second.
    if message.migrate_to_chat_id or message.migrate_from_chat_id:
        old = address_of(message.migrate_from_chat_id or message.chat.id)
        new = GroupChat(address_of(message.migrate_to_chat_id or message.chat.id))
        return Inbound(text_id, old, "", chat=new, chat_event=ChatEvent.MOVED)
    if message.group_chat_created:
        return _about_chat(text_id, chat.address, ChatEvent.BOT_ADDED, message.sender)
    if (member := message.left_chat_member) and str(member.id) != bot_id:
        is_own_choice = message.sender is not None and message.sender.id == member.id
        event = ChatEvent.MEMBER_LEFT if is_own_choice else ChatEvent.MEMBER_REMOVED
        return replace(_from(member, text_id, "", chat), chat_event=event)
    replied_to = message.reply_to_message and message.reply_to_message.sender
    is_a_reply_to_us = message.text and replied_to and str(replied_to.id) == bot_id
    if not (_COMMAND.match(message.text) or is_a_reply_to_us):
        return None
    if message.sender_chat or message.sender is None:
        return Inbound(text_id, chat.address, message.text, chat=chat)
    return _from(message.sender, text_id, message.text, chat)


def _pressed(text_id: str, press: _Press) -> Inbound | None:
    command, play = read_data(press.data)
    if not command:
        return None
    message = press.message or _Message(_Chat(press.sender.id, "private"))
    pressed = PressedMessage(
        message.chat.id, message.topic, message.message_id, message.ephemeral_message_id
    )
    chat = GroupChat(address_of(message.chat.id), message.topic)
    inbound = _from(
        press.sender, text_id, command, None if message.chat.type == "private" else chat
    )
    return replace(inbound, button_for=play, press=Press(press.id, pressed.encode()))


def _membership_changed(text_id: str, change: _Membership) -> Inbound | None:
    address, now = address_of(change.chat.id), change.new_chat_member
    if change.chat.type == "private":
        return Inbound(text_id, address, "", consent=Consent.START if now.is_in else Consent.STOP)
    if change.chat.type not in _GROUPS:
        return None
    if not (now.is_in and now.can_send_messages):
        event = ChatEvent.BOT_SILENCED
    elif change.old_chat_member and change.old_chat_member.is_in:
        event = ChatEvent.BOT_MAY_WRITE
    else:
        event = ChatEvent.BOT_ADDED
    return _about_chat(text_id, address, event, change.sender)


def _about_chat(text_id: str, address: str, event: ChatEvent, by: _User | None) -> Inbound:
    chat, language = GroupChat(address), by.language_code if by else None
    return Inbound(text_id, address, "", chat=chat, chat_event=event, language=language)
