"""The bot's @name, which only Telegram knows."""

import logging
import threading
import time

from service.channels.base import SEND_TIMEOUT_SECONDS
from service.channels.telegram.api import BotApi
from service.model.messages import SendError

FETCH_SECONDS = 2
RETRY_SECONDS = 15

log = logging.getLogger(__name__)


class BotName:
    """Call `fetch` as a process starts. If that fails, `get` keeps asking in the background."""

    def __init__(self, api: BotApi) -> None:
        self._api = api
        self._name = ""
        self._ask_again_at = 0.0

    def fetch(self) -> None:
        """Ask Telegram, and wait a short while for its answer."""
        if not self._name:
            self._start_asking().join(FETCH_SECONDS)

    def get(self) -> str:
        """The name with its @, or "" if Telegram has not told us yet. It never waits."""
        name = self._name
        if not name and time.monotonic() >= self._ask_again_at:
            self._start_asking()
        return name

    def _start_asking(self) -> threading.Thread:
        self._ask_again_at = time.monotonic() + RETRY_SECONDS
        asking = threading.Thread(target=self._ask, name="telegram-name", daemon=True)
        asking.start()
        return asking

    def _ask(self) -> None:
        try:
            self._name = f"@{self._api.call('getMe', SEND_TIMEOUT_SECONDS)['username']}"
        except SendError as error:
            log.warning("The Telegram bot's name is not known yet: %s", error)


def link_to_bot(bot_name: str, word: str) -> str:
    """Telegram's links cannot carry a text, only a word to follow `/start`."""
    return f"https://t.me/{bot_name.removeprefix('@')}" + (f"?start={word}" if word else "")
