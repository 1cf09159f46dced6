"""The methods of Telegram's Bot API that a game needs."""

import re
from collections.abc import Callable
from urllib.parse import urlsplit

from werkzeug import Request

from service.sandbox.network import ApiCall, Network
from service.sandbox.server import Json, Refusal, Reply
from service.sandbox.telegram.bot import Bot, error
from service.sandbox.telegram.messages import Messages, nested
from service.sandbox.telegram.updates import Updates
from service.sandbox.webhook_client import LOOPBACK_HOSTS

MAX_POLL_SECONDS = 50


class TelegramApi:
    def __init__(self, bot: Bot, updates: Updates, network: Network) -> None:
        self._bot = bot
        self._updates = updates
        self._network = network
        messages = Messages(bot, network)
        self._methods: dict[str, Callable[[Json], object]] = {
            "getme": lambda _: bot.me(),
            "sendmessage": messages.send,
            "editmessagetext": messages.edit,
            "editmessagereplymarkup": messages.edit_buttons,
            "deletemessage": messages.delete,
            "editephemeralmessagetext": messages.edit_ephemeral,
            "editephemeralmessagereplymarkup": messages.edit_ephemeral_buttons,
            "deleteephemeralmessage": messages.delete_ephemeral,
            "answercallbackquery": messages.answer_press,
            "getchatmembercount": messages.count_members,
            "getupdates": self._get_updates,
            "setwebhook": self._set_webhook,
            "deletewebhook": lambda fields: self._set_webhook(fields | {"url": ""}),
            "getwebhookinfo": self._webhook_info,
            "setmycommands": self._set_commands,
            "getmycommands": lambda fields: bot.menus.get(_menu(fields), []),
        }

    def answer(self, request: Request, fields: Json) -> Reply:
        token, _, name = request.path.removeprefix("/bot").partition("/")
        to = f"telegram:{fields['chat_id']}" if "chat_id" in fields else None
        self._network.calls.append(ApiCall(name, to, fields))
        try:
            reply = self._call(token, name, fields)
        except Refusal as refusal:
            reply = refusal.reply
        self._bot.answers.append((name, fields, reply.body))
        return reply

    def _call(self, token: str, name: str, fields: Json) -> Reply:
        if token != self._bot.token:
            raise error(401)
        if name.lower() not in self._methods:
            raise error(404)
        try:
            return Reply(200, {"ok": True, "result": self._methods[name.lower()](fields)})
        except (KeyError, TypeError, ValueError, AttributeError) as unreadable:
            raise error(400, f"can't parse the parameters: {unreadable}") from None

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
        commands = nested(fields, "commands")
        for command in commands:
            if not re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]):
                raise error(400, "BOT_COMMAND_INVALID")
            if not 1 <= len(command["description"]) <= 256:
                raise error(400, "BOT_COMMAND_DESCRIPTION_INVALID")
        self._bot.menus[_menu(fields)] = commands
        return True

    def _allow(self, fields: Json) -> None:
        self._bot.allowed_updates = nested(fields, "allowed_updates", self._bot.allowed_updates)


def _menu(fields: Json) -> tuple[str, str]:
    return nested(fields, "scope", {"type": "default"})["type"], fields.get("language_code", "")
