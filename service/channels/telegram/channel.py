"""The Telegram channel."""

import hmac
from contextlib import suppress
from typing import Any

import msgspec
from werkzeug import Request
from werkzeug.exceptions import BadRequest, Forbidden

from service.channels.base import SEND_TIMEOUT_SECONDS
from service.channels.telegram import api, messages, presses, updates
from service.channels.telegram.bot_name import BotName, link_to_bot
from service.channels.telegram.ids import id_of
from service.model.addresses import phone_key
from service.model.messages import Buttons, ChatMoved, Fault, Inbound, SendError, Text, Traits
from service.model.units import SECOND
from service.settings import Settings, revealed

WEBHOOK_PATH = "/telegram/webhook"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


def webhook_secret(settings: Settings) -> str:
    """The secret is a hash of the token, so it needs no setting and cannot give the token away."""
    token = revealed(settings.telegram_bot_token)
    return hmac.new(token.encode(), b"bluffline webhook", "sha256").hexdigest()


class Telegram:
    # Telegram allows a group chat 20 messages and edits a minute. Sending one in 4 s leaves room
    # for a burst of four, and for the edit that removes an earlier message's buttons.
    traits = Traits(
        phone_gap_ms=SECOND,
        chat_gap_ms=4 * SECOND,
        chat_burst=4,
        has_keyboards=True,
        has_own_opt_out=True,
    )

    def __init__(self, settings: Settings) -> None:
        self.per_second = settings.telegram_per_second
        self.api = api.BotApi(settings)
        # A token starts with the bot's id, which stays the same when the token is replaced.
        self._bot_id = revealed(settings.telegram_bot_token).partition(":")[0]
        self.bot_key = phone_key(self._bot_id)
        self.name = BotName(self.api)
        self._secret = webhook_secret(settings).encode()

    def contact(self) -> str:
        return self.name.get()

    def link_to_join(self, code: str) -> str:
        return link_to_bot(name, code) if (name := self.contact()) else ""

    def receive(self, request: Request) -> Inbound | None:
        body = request.get_data()
        if not hmac.compare_digest(request.headers.get(SECRET_HEADER, "").encode(), self._secret):
            raise Forbidden(f"{SECRET_HEADER} is missing or wrong.")
        try:
            return self.accept(msgspec.json.decode(body, type=updates.Update))
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise BadRequest("The body is not a Telegram update.") from None

    def accept(self, update: updates.Update) -> Inbound | None:
        """The text in an update, from the webhook or from polling."""
        inbound = updates.read(update, self._bot_id)
        if inbound and inbound.chat and self._is_for_another_bot(inbound.body):
            return None
        return inbound

    def send(self, text: Text) -> str | None:
        if text.press:
            presses.answer(self.api, text, text.press, self.contact())
            return None
        topic = messages.in_topic(text.chat.thread if text.chat else 0)
        sent = self._show("sendMessage", text, **topic)
        return str(sent.get("message_id", "")) if text.buttons else None

    def edit(self, message: str, text: Text) -> bool:
        try:
            self._show("editMessageText", text, message_id=int(message or 0))
        except SendError as error:
            if error.fault is Fault.REJECTED:  # an admin may have deleted it
                return False
            raise
        return True

    def set_buttons(self, address: str, message: str, buttons: Buttons) -> None:
        with suppress(SendError):
            self.api.call(
                "editMessageReplyMarkup",
                chat_id=id_of(address),
                message_id=int(message),
                reply_markup=messages.keyboard(buttons),
            )

    def moved_to(self, address: str) -> str | None:
        try:  # The chat sees nothing of this call, but Telegram's error gives the new id.
            self.api.call("getChatMemberCount", chat_id=id_of(address))
        except SendError as error:
            return error.address if isinstance(error, ChatMoved) else None
        return None

    def _show(self, method: str, text: Text, **more: object) -> Any:
        chat_id, fields = id_of(text.to), messages.fields_of(text) | more
        try:
            return self.api.call(method, SEND_TIMEOUT_SECONDS, chat_id=chat_id, **fields)
        except SendError as error:
            if error.fault is Fault.OPTED_OUT and chat_id < 0:  # only a person can opt out
                raise SendError(Fault.UNREACHABLE, error.code, api.CANNOT_WRITE) from None
            raise

    def _is_for_another_bot(self, command: str) -> bool:
        named = updates.addressee(command)
        return named is not None and named.lower() != self.contact().lower()
