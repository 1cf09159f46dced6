"""The methods of Telegram's Bot API that a game needs."""

import json
import re
import time
from collections.abc import Callable
from itertools import count
from typing import Any
from urllib.parse import urlsplit

from service.sandbox.network import ApiCall, Button, Delivery, Network
from service.sandbox.server import Json, Reply, Request
from service.sandbox.telegram.bot import Bot, chat, error
from service.sandbox.telegram.updates import Updates
from service.sandbox.webhook_client import LOOPBACK_HOSTS

MAX_TEXT = 4096
MAX_BUTTON_BYTES = 64
MAX_POLL_SECONDS = 50


class TelegramApi:
    def __init__(self, bot: Bot, updates: Updates, network: Network) -> None:
        self._bot = bot
        self._updates = updates
        self._network = network
        self._message_ids = count(1)
        self._methods: dict[str, Callable[[Json], object]] = {
            "getme": lambda _: bot.user(),
            "sendmessage": self._send_message,
            "answercallbackquery": self._answer_press,
            "getupdates": self._get_updates,
            "setwebhook": self._set_webhook,
            "deletewebhook": lambda fields: self._set_webhook(fields | {"url": ""}),
            "getwebhookinfo": self._webhook_info,
            "setmycommands": self._set_commands,
            "getmycommands": lambda _: bot.commands,
        }

    def answer(self, request: Request) -> Reply:
        token, _, name = request.path.removeprefix("/bot").partition("/")
        fields = request.fields
        to = f"telegram:{fields['chat_id']}" if "chat_id" in fields else None
        self._network.calls.append(ApiCall(name, to, fields, request.arrived_at))
        if token != self._bot.token:
            raise error(401)
        if name.lower() not in self._methods:
            raise error(404)
        try:
            return Reply(200, {"ok": True, "result": self._methods[name.lower()](fields)})
        except (KeyError, TypeError, ValueError, AttributeError) as unreadable:
            raise error(400, f"can't parse the parameters: {unreadable}") from None

    def _send_message(self, fields: Json) -> Json:
        network, message_id = self._network, next(self._message_ids)
        network.lag()
        to, text = f"telegram:{fields['chat_id']}", fields.get("text", "").strip()
        buttons = _buttons(_nested(fields, "reply_markup", {}), str(message_id))
        if not text:
            raise error(400, "message text is empty")
        if len(text) > MAX_TEXT:
            raise error(400, "message is too long")
        if to not in network.inboxes:
            raise error(400)
        if to in self._bot.blocked_by:
            raise error(403)
        failure = network.faults.failure_for(to)
        if failure is None or failure.delivered:
            network.deliver(Delivery(str(message_id), to, text, buttons, fields))
        if failure:
            raise error(failure.code, "", failure.retry_after) if failure.code else network.hang()
        return {
            "message_id": message_id,
            "from": self._bot.user(),
            "chat": chat(int(fields["chat_id"])),
            "date": int(time.time()),
            "text": text,
        }

    def _answer_press(self, fields: Json) -> bool:
        press = str(fields["callback_query_id"])
        if self._bot.presses.get(press, "unknown") is not None:
            raise error(400, "query is too old and response timeout expired or query ID is invalid")
        self._bot.presses[press] = fields.get("text", "")
        return True

    def _get_updates(self, fields: Json) -> list[Json]:
        if self._bot.webhook_url:
            raise error(409, "can't use getUpdates method while webhook is active")
        self._allow(fields)
        timeout = min(float(fields.get("timeout", 0)), MAX_POLL_SECONDS)
        offset, limit = int(fields.get("offset") or 0), int(fields.get("limit", 100))
        return self._updates.poll(offset, limit, timeout)

    def _set_webhook(self, fields: Json) -> bool:
        url, secret = fields["url"], fields.get("secret_token", "")
        # Telegram insists on HTTPS. Here, plain HTTP will do on loopback.
        if url and not url.startswith("https://") and urlsplit(url).hostname not in LOOPBACK_HOSTS:
            raise error(400, "bad webhook: An HTTPS URL must be provided for webhook")
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret):
            raise error(400, "secret token contains unallowed characters")
        self._allow(fields)
        self._bot.secret_token = secret
        self._updates.redirect(url, str(fields.get("drop_pending_updates")).lower() == "true")
        return True

    def _webhook_info(self, _: Json) -> Json:
        allowed = self._bot.allowed_updates
        return {
            "url": self._bot.webhook_url,
            "has_custom_certificate": False,
            "pending_update_count": len(self._updates.pending),
            **({"allowed_updates": allowed} if allowed else {}),
            **self._updates.last_error,
        }

    def _set_commands(self, fields: Json) -> bool:
        commands = _nested(fields, "commands", None)
        for command in commands:
            if not re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]):
                raise error(400, "BOT_COMMAND_INVALID")
            if not 1 <= len(command["description"]) <= 256:
                raise error(400, "BOT_COMMAND_DESCRIPTION_INVALID")
        self._bot.commands = commands
        return True

    def _allow(self, fields: Json) -> None:
        self._bot.allowed_updates = _nested(fields, "allowed_updates", self._bot.allowed_updates)


def _nested(fields: Json, name: str, default: object) -> Any:
    """A form carries an object or a list as a JSON string."""
    value = fields.get(name, default)
    return json.loads(value) if isinstance(value, str) else value


def _buttons(markup: Json, message_id: str) -> tuple[Button, ...]:
    keys = [key for row in markup.get("inline_keyboard", []) for key in row]
    if not all(1 <= len(key["callback_data"].encode()) <= MAX_BUTTON_BYTES for key in keys):
        raise error(400, "BUTTON_DATA_INVALID")
    return tuple(Button(key["text"], key["callback_data"], message_id) for key in keys)
