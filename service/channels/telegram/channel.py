"""The Telegram channel."""

import hmac
from contextlib import suppress

import msgspec
from werkzeug import Request
from werkzeug.exceptions import BadRequest, Forbidden

from service.channels.base import SEND_TIMEOUT_SECONDS
from service.channels.telegram import api, updates
from service.channels.telegram.bot_name import BotName
from service.model.addresses import phone_key
from service.model.messages import Fault, Inbound, SendError, Text, Traits
from service.model.units import SECOND
from service.settings import Settings, revealed

WEBHOOK_PATH = "/telegram/webhook"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
ACKNOWLEDGE_SECONDS = 2


def webhook_secret(settings: Settings) -> str:
    """Derived from the token, so that it needs no setting and does not give the token away."""
    token = revealed(settings.telegram_bot_token)
    return hmac.new(token.encode(), b"bluffline webhook", "sha256").hexdigest()


class Telegram:
    traits = Traits(phone_gap_ms=SECOND)

    def __init__(self, settings: Settings, timeout: float = SEND_TIMEOUT_SECONDS) -> None:
        self.per_second = settings.telegram_per_second
        self.api = api.BotApi(settings)
        # A token starts with its bot's id, which outlasts it.
        self.bot_key = phone_key(revealed(settings.telegram_bot_token).partition(":")[0])
        self._timeout = timeout
        self.name = BotName(self.api)
        self._secret = webhook_secret(settings).encode()

    def contact(self) -> str:
        """The bot's @name, or "" until Telegram has told us. It never waits."""
        return self.name.get()

    def receive(self, request: Request) -> Inbound | None:
        body = request.get_data()
        if not hmac.compare_digest(request.headers.get(SECRET_HEADER, "").encode(), self._secret):
            raise Forbidden(f"{SECRET_HEADER} is missing or wrong.")
        try:
            return self.accept(msgspec.json.decode(body, type=updates.Update))
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise BadRequest("The body is not a Telegram update.") from None

    def accept(self, update: updates.Update) -> Inbound | None:
        """The text in an update, however it came. A pressed button is told to stop spinning."""
        if press := update.callback_query:
            with suppress(SendError):  # the press counts all the same
                self.api.call(
                    "answerCallbackQuery", ACKNOWLEDGE_SECONDS, callback_query_id=press.id
                )
        inbound = updates.read(update)
        if inbound and inbound.shared_chat and self._is_for_another_bot(inbound.body):
            return None
        return inbound

    def send(self, text: Text) -> None:
        chat_id = int(text.to.removeprefix(f"{updates.TELEGRAM}:"))
        buttons = {"reply_markup": updates.keyboard(text.buttons_for)} if text.buttons_for else {}
        try:
            # With no parse mode, nothing in a player's name is markup.
            self.api.call(
                "sendMessage",
                self._timeout,
                chat_id=chat_id,
                text=text.body,
                link_preview_options={"is_disabled": True},
                **buttons,
            )
        except SendError as error:
            if error.fault is Fault.OPTED_OUT and chat_id < 0:
                # A group chat has no way to opt back in.
                raise SendError(Fault.REJECTED, error.code, "The bot may not write there") from None
            raise

    def classify(self, code: str) -> SendError:
        return api.classify(code)

    def _is_for_another_bot(self, command: str) -> bool:
        named = updates.addressee(command)
        return named is not None and named.lower() != self.contact().lower()
