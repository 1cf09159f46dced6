"""The Bot API's methods that show something: messages, their edits, and answers to presses.

An ephemeral message is one in a group chat that only one member sees.
"""

import json
import math
import time
from dataclasses import replace
from itertools import count
from typing import Any

from service.sandbox.faults import Failure
from service.sandbox.network import Button, Delivery, Network, Popup
from service.sandbox.server import Json
from service.sandbox.telegram.bot import Bot, Pressed, error

MAX_TEXT = 4096
MAX_ALERT = 200
MAX_BUTTON_BYTES = 64
MAX_BUTTONS, MAX_IN_A_ROW = 100, 8
PRESS_SECONDS = 15
LIMIT_SECONDS = 60
TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


class Messages:
    def __init__(self, bot: Bot, network: Network) -> None:
        self._bot = bot
        self._network = network
        self._ids = count(1)

    def send(self, fields: Json) -> Json:
        network, message_id = self._network, str(next(self._ids))
        network.lag()
        to, chat_id = f"telegram:{fields['chat_id']}", int(fields["chat_id"])
        message = Delivery(message_id, to, _text(fields), _buttons(fields, message_id), fields)
        self._check_chat(chat_id, int(fields.get("message_thread_id", 0)))
        if (only := nested(fields, "ephemeral_message_parameters")) and self._bot.knows_ephemeral:
            return self._send_to_one_member(message, only)
        self._count_call(message)
        failure = network.faults.failure_for(to)
        if failure is None or failure.delivered:
            network.messages[message_id] = message
            network.deliver(message)
            if chat_id < 0:
                self._bot.group(chat_id).other_bot_wrote_last = False
        if failure:
            raise self._refusal(failure)
        return as_json(message, self._bot)

    def edit(self, fields: Json) -> Json:
        self._network.lag()
        message = self._find(fields, str(fields["message_id"]), only_for="")
        failure = self._network.faults.failure_for(message.to)
        if failure is None or failure.delivered:
            message = self._edit(message, _text(fields), fields)
        if failure:
            raise self._refusal(failure)
        return as_json(message, self._bot)

    def edit_buttons(self, fields: Json) -> Json:
        message = self._find(fields, str(fields["message_id"]), only_for="")
        return as_json(self._edit(message, message.body, fields), self._bot)

    def delete(self, fields: Json) -> bool:
        message = self._find(fields, str(fields["message_id"]), only_for="")
        self._network.show(replace(message, body="", buttons=()))
        return True

    def edit_ephemeral_buttons(self, fields: Json) -> bool:
        ephemeral = self._find_ephemeral(fields)
        return bool(self._edit(ephemeral, ephemeral.body, fields))

    def edit_ephemeral(self, fields: Json) -> bool:
        return bool(self._edit(self._find_ephemeral(fields), _text(fields), fields))

    def delete_ephemeral(self, fields: Json) -> bool:
        self._network.show(replace(self._find_ephemeral(fields), body="", buttons=()))
        return True

    def answer_press(self, fields: Json) -> bool:
        press_id, text = str(fields["callback_query_id"]), fields.get("text", "")
        press, url = self._fresh_press(press_id), fields.get("url", "")
        if press.answer:
            raise error(400, TOO_OLD)
        if len(text) > MAX_ALERT:
            raise error(400, "MESSAGE_TOO_LONG")
        if url and not url.startswith(f"https://t.me/{self._bot.username}?start="):
            raise error(400, "URL_INVALID")
        press.answer = Popup(press.by, text, str(fields.get("show_alert")).lower() == "true", url)
        self._bot.presses[press_id] = text
        self._network.show(press.answer)
        return True

    def count_members(self, fields: Json) -> int:
        self._check_chat(chat_id := int(fields["chat_id"]))
        return len(self._bot.group(chat_id).members)

    def _send_to_one_member(self, message: Delivery, only: Json) -> Json:
        """A bot that is no admin may do this only in answer to that member's press."""
        press = self._fresh_press(str(only.get("callback_query_id")))
        if press.by != f"telegram:{only['receiver_user_id']}" or press.by == message.to:
            raise error(400, "wrong receiver of an ephemeral message")
        self._count_call(ephemeral := replace(message, only_for=press.by))
        self._network.show(ephemeral)
        return as_json(ephemeral, self._bot)

    def _fresh_press(self, press_id: str) -> Pressed:
        press = self._bot.pressed.get(press_id)
        if press is None or time.time() > press.at + PRESS_SECONDS:
            raise error(400, TOO_OLD)
        return press

    def _check_chat(self, chat_id: int, topic: int = 0) -> None:
        to = f"telegram:{chat_id}"
        if to not in self._network.inboxes:
            raise error(400)
        if to in self._bot.blocked_by:
            raise error(403)
        if to in self._bot.strangers:
            raise error(403, "bot can't initiate conversation with a user")
        if chat_id > 0:
            return
        group = self._bot.group(chat_id)
        if group.moved_to:
            detail = "group chat was upgraded to a supergroup chat"
            raise error(400, detail, migrate_to_chat_id=group.moved_to)
        if group.status in ("left", "kicked"):
            raise error(403, f"bot was kicked from the {group.type} chat")
        if group.status == "restricted":
            raise error(400, "not enough rights to send text messages to the chat")
        if topic and not group.is_forum:
            raise error(400, "message thread not found")
        if topic in group.closed_topics:
            raise error(400, "TOPIC_CLOSED")

    def _refusal(self, failure: Failure) -> Exception:
        return (
            error(failure.code, "", failure.retry_after) if failure.code else self._network.hang()
        )

    def _count_call(self, message: Delivery) -> None:
        """A group's messages and edits share one limit."""
        chat_id, most = int(message.to.removeprefix("telegram:")), self._bot.group_messages_a_minute
        if chat_id > 0 or (message.only_for and not self._bot.counts_ephemeral):
            return
        sent_at = self._bot.group(chat_id).sent_at
        if 0 < most <= len(sent_at) and (wait := sent_at[-most] + LIMIT_SECONDS - time.time()) > 0:
            raise error(429, retry_after=math.ceil(wait))
        sent_at.append(time.time())

    def _find(self, fields: Json, message_id: str, only_for: str) -> Delivery:
        self._check_chat(int(fields["chat_id"]))
        found, to = self._network.messages.get(message_id), f"telegram:{fields['chat_id']}"
        if not (found and found.body and (found.to, found.only_for) == (to, only_for)):
            raise error(400, "message to edit not found")
        return found

    def _find_ephemeral(self, fields: Json) -> Delivery:
        receiver = f"telegram:{fields['receiver_user_id']}"
        return self._find(fields, str(fields["ephemeral_message_id"]), receiver)

    def _edit(self, message: Delivery, body: str, fields: Json) -> Delivery:
        edited = replace(message, body=body, buttons=_buttons(fields, message.id))
        if edited == message:
            raise error(400, "message is not modified")
        self._count_call(edited)
        self._network.show(edited)
        return edited


def as_json(message: Delivery, bot: Bot) -> Json:
    sent: Json = {
        "message_id": int(message.id),
        "from": bot.user(),
        "chat": bot.chat(int(message.to.removeprefix("telegram:"))),
        "date": int(message.at),
        "text": message.body or "…",
    }
    if topic := message.fields.get("message_thread_id"):
        sent |= {"message_thread_id": int(topic), "is_topic_message": True}
    if message.only_for:
        sent |= {"message_id": 0, "ephemeral_message_id": int(message.id)}
    return sent


def nested(fields: Json, name: str, default: object = None) -> Any:
    """A form carries an object or a list as a JSON string."""
    value = fields.get(name, default)
    return json.loads(value) if isinstance(value, str) else value


def _text(fields: Json) -> str:
    text: str = fields.get("text", "").strip()
    if not text:
        raise error(400, "message text is empty")
    if len(text) > MAX_TEXT:
        raise error(400, "message is too long")
    ends = (entity["offset"] + entity["length"] for entity in nested(fields, "entities", []))
    if max(ends, default=0) > len(text.encode("utf-16-le")) // 2:
        raise error(400, "entity ends after the end of the text")
    return text


def _buttons(fields: Json, message_id: str) -> tuple[Button, ...]:
    rows = nested(fields, "reply_markup", {}).get("inline_keyboard", [])
    buttons = tuple(
        Button(key["text"], key["callback_data"], message_id, number)
        for number, row in enumerate(rows)
        for key in row
    )
    if not all(1 <= len(button.data.encode()) <= MAX_BUTTON_BYTES for button in buttons):
        raise error(400, "BUTTON_DATA_INVALID")
    if len(buttons) > MAX_BUTTONS or any(len(row) > MAX_IN_A_ROW for row in rows):
        raise error(400, "reply markup is too long")
    return buttons
