"""Calls to the Bot API. Its URLs hold the token, so no URL leaves this file."""

import logging
from typing import Any

import msgspec
from requests import RequestException

from service.channels.network import garbled_answer, network_error, open_session
from service.channels.telegram.ids import address_of
from service.model.messages import ChatMoved, Fault, SendError
from service.settings import Settings, revealed

# A bot that is no admin has only 15 s after a press to send the presser an ephemeral message.
QUICK_CALL_SECONDS = 3

_BAD_TOKEN = (Fault.ACCOUNT, "Telegram refused TELEGRAM_BOT_TOKEN")
_MEANINGS = {
    "401": _BAD_TOKEN,
    "403": (Fault.OPTED_OUT, "The player has blocked the Telegram bot"),
    "404": _BAD_TOKEN,
    "409": (Fault.ACCOUNT, "A webhook or another program takes the Telegram bot's updates"),
    "429": (Fault.BUSY, "Too many requests to Telegram"),
}

CANNOT_WRITE = "The Telegram bot cannot write to that chat"
# These errors have no code of their own, so they are recognised by their description.
_CANNOT_WRITE_PHRASES = (
    *("chat not found", "can't initiate conversation", "bot was kicked", "not a member"),
    *("chat was deleted", "rights to send", "chat_write_forbidden", "chat_restricted"),
    *("topic_closed", "topic_deleted", "thread not found"),
)


class _ErrorParameters(msgspec.Struct):
    retry_after: float = 0
    migrate_to_chat_id: int = 0


class _Answer(msgspec.Struct):
    ok: bool
    result: Any = None
    description: str = ""
    parameters: _ErrorParameters = msgspec.field(default_factory=_ErrorParameters)


def _classify(code: str, description: str, retry_after: float) -> SendError:
    if any(words in description.lower() for words in _CANNOT_WRITE_PHRASES):
        fault, reason = Fault.UNREACHABLE, CANNOT_WRITE
    elif code in _MEANINGS:
        fault, reason = _MEANINGS[code]
    elif code.startswith("5"):
        fault, reason = Fault.UNKNOWN, f"Telegram answered HTTP {code}"
    else:
        fault, reason = Fault.REJECTED, "Telegram refused the request"
    return SendError(fault, code, reason, retry_after)


class BotApi:
    def __init__(self, settings: Settings) -> None:
        self._url = f"{settings.telegram_api_url}/bot{revealed(settings.telegram_bot_token)}"
        self._session = open_session(self._url)
        logging.getLogger("urllib3").setLevel(logging.ERROR)  # its lower levels log URLs

    def call(self, method: str, timeout: float = QUICK_CALL_SECONDS, /, **fields: object) -> Any:
        """The method's result. Raises only `SendError`."""
        try:
            response = self._session.post(
                f"{self._url}/{method}", json=fields, timeout=timeout, allow_redirects=False
            )
        except RequestException as failure:
            raise network_error(failure, "Telegram") from None
        status = str(response.status_code)
        try:
            answer = msgspec.convert(response.json(), _Answer)
        except (ValueError, msgspec.ValidationError):
            # This answer is not Telegram's, so ignore its status: a proxy's 403 is no opt-out.
            raise garbled_answer("Telegram") from None
        if answer.parameters.migrate_to_chat_id:
            raise ChatMoved(address_of(answer.parameters.migrate_to_chat_id))
        # "Not modified" counts as success: an earlier try has made the same edit.
        if not (answer.ok or "message is not modified" in answer.description):
            raise _classify(status, answer.description, answer.parameters.retry_after)
        return answer.result
