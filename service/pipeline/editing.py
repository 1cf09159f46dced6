"""Sending where messages can be edited, so that only the newest has buttons.

Taking them off the message before is a second call, and a group chat's limit counts both. So when
texts come quickly, each is added to the chat's latest message instead, which takes one call.
A list of who is in takes the place of the one before, so that a lobby stays one message.
"""

from contextlib import suppress

from msgspec.structs import replace
from redis import RedisError

from service.channels.base import Channel, EditsButtons, EditsMessages
from service.model.addresses import phone_key
from service.model.messages import Form, Text
from service.store.messages import SentMessages
from service.store.outbox import Lease

LONGEST_MESSAGE = 600  # characters, so that a phone shows it whole above its buttons


def send(channel: Channel, lease: Lease, text: Text, messages: SentMessages) -> None:
    """Raises only `SendError`, since losing Redis must not make us send a text again."""
    if text.press or not isinstance(channel, EditsButtons):
        channel.send(text)
    elif text.form is Form.REDRAW:
        with suppress(RedisError):
            if message := messages.with_buttons(phone_key(text.to)):
                channel.set_buttons(text.to, message, text.buttons)
    elif not (text.chat and _edit_latest(channel, lease, text, messages)):
        _send_new(channel, lease, text, messages)


def _send_new(channel: EditsButtons, lease: Lease, text: Text, messages: SentMessages) -> None:
    message, phone = channel.send(text), phone_key(text.to)
    with suppress(RedisError):
        if text.chat:
            messages.keep_as_latest(phone, text)
        for earlier in messages.move_buttons_to(phone, text, message) if message else ():
            if text.chat and lease.phone_gap:
                messages.count_extra_call(lease)
            channel.set_buttons(text.to, earlier, ())


def _edit_latest(channel: Channel, lease: Lease, text: Text, messages: SentMessages) -> bool:
    """Returns False if the text needs a message of its own."""
    if not ((text.rewrites or lease.is_hurried) and isinstance(channel, EditsMessages)):
        return False
    phone, is_edited = phone_key(text.to), False
    with suppress(RedisError):
        latest = messages.latest(phone)
        if not (latest and latest.buttons and text.buttons and latest.chat == text.chat):
            return False
        if latest.id == text.id:  # a worker made this edit, and died
            return True
        edited = _edited(latest, text, lease)
        if edited and (is_edited := channel.edit(messages.with_buttons(phone), edited)):
            messages.keep_as_latest(phone, edited)
    return is_edited


def _edited(latest: Text, text: Text, lease: Lease) -> Text | None:
    if text.rewrites and latest.topic in text.replaces:
        return text
    # It has no topic, since it now says more than a later text could replace.
    longer = replace(text, body=f"{latest.body}\n\n{text.body}", topic="")
    return longer if lease.is_hurried and len(longer.body) <= LONGEST_MESSAGE else None
