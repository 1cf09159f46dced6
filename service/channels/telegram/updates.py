"""Telegram's updates, and the texts that they amount to."""

import re
from typing import Any

from msgspec import Struct, convert, field

from service.model.messages import Consent, Inbound

TELEGRAM = "telegram"
KINDS = ("message", "callback_query", "my_chat_member")  # an edit must not replay a move
BUTTONS = ("BS", "OK")

_MEDIA = frozenset(
    {"animation", "audio", "contact", "dice", "document", "location", "photo", "poll"}
    | {"sticker", "story", "video", "video_note", "voice"}
)
_COMMAND = re.compile(r"/(\w+)(@\w+)?")


class _User(Struct):
    id: int
    first_name: str | None = None


class _Chat(Struct):
    id: int
    type: str


class _Message(Struct):
    chat: _Chat
    sender: _User | None = field(default=None, name="from")
    text: str = ""
    caption: str = ""


class _Press(Struct):
    id: str
    sender: _User = field(name="from")
    message: _Message | None = None
    data: str = ""


class _Member(Struct):
    status: str


class _Membership(Struct):
    chat: _Chat
    new_chat_member: _Member


class Update(Struct):
    update_id: int
    message: dict[str, Any] | None = None
    callback_query: _Press | None = None
    my_chat_member: _Membership | None = None


def keyboard(play: str) -> dict[str, object]:
    """Buttons that carry their play, since Telegram keeps old ones live."""
    row = [{"text": word, "callback_data": f"{word}:{play}"} for word in BUTTONS]
    return {"inline_keyboard": [row]}


def addressee(body: str) -> str | None:
    """The bot that a command names, as in `/new@SomeBot`."""
    command = _COMMAND.match(body)
    return command[2] if command else None


def read(update: Update) -> Inbound | None:
    """The text in an update, if it has one. Raises msgspec's `ValidationError`."""
    text_id = f"{TELEGRAM}:{update.update_id}"
    if update.message is not None:
        has_media = not _MEDIA.isdisjoint(update.message)
        return _written(text_id, convert(update.message, _Message), has_media)
    if update.callback_query:
        return _pressed(text_id, update.callback_query)
    if update.my_chat_member:
        return _blocked_or_unblocked(text_id, update.my_chat_member)
    return None


def _written(text_id: str, message: _Message, has_media: bool) -> Inbound | None:
    address = f"{TELEGRAM}:{message.chat.id}"
    command = _COMMAND.match(message.text)
    if message.chat.type != "private":
        return Inbound(text_id, address, message.text, shared_chat=True) if command else None
    if not (message.text or has_media):
        return None  # a notice, such as that a message was pinned
    return Inbound(
        text_id,
        address,
        message.text or message.caption,
        profile_name=message.sender.first_name if message.sender else None,
        has_media=has_media,
        consent=Consent.START if command and command[1].lower() == "start" else None,
    )


def _pressed(text_id: str, press: _Press) -> Inbound | None:
    word, _, play = press.data.partition(":")
    if word not in BUTTONS or not play or (press.message and press.message.chat.type != "private"):
        return None
    address = f"{TELEGRAM}:{press.sender.id}"
    return Inbound(text_id, address, word, press.sender.first_name, button_for=play)


def _blocked_or_unblocked(text_id: str, change: _Membership) -> Inbound | None:
    if change.chat.type != "private":
        return None
    consent = Consent.STOP if change.new_chat_member.status == "kicked" else Consent.START
    return Inbound(text_id, f"{TELEGRAM}:{change.chat.id}", "", consent=consent)
