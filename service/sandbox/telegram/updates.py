"""Updates on their way to a bot. Each waits until a webhook or a poll has confirmed it."""

import json
import threading
import time
from http import HTTPStatus
from itertools import count

from service.sandbox.network import Network
from service.sandbox.server import Json
from service.sandbox.telegram.bot import Bot, error

WEBHOOK_TIMEOUT_SECONDS = 15
FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 0.25, 4


class Updates:
    def __init__(self, bot: Bot, network: Network) -> None:
        self._bot = bot
        self._network = network
        self._ids = count(500_000_001)
        self._changed = threading.Condition()
        self._latest_poll: object = None
        self.pending: dict[int, Json] = {}
        self.last_error: Json = {}

    def add(self, kind: str, content: Json) -> Json:
        with self._changed:
            update: Json = {"update_id": next(self._ids), kind: content}
            self._bot.updates.append(update)
            if kind in self._bot.allowed_updates or not self._bot.allowed_updates:
                self.pending[update["update_id"]] = update
                self._changed.notify_all()
        return update

    def push(self, update: Json, retry_seconds: float = FIRST_RETRY_SECONDS) -> int:
        """The webhook's status, or 202 if there is no webhook and the update waits for a poll."""
        if not self._bot.webhook_url:
            return HTTPStatus.ACCEPTED
        if update["update_id"] not in self.pending:
            return HTTPStatus.NO_CONTENT
        status = self.post(update)
        if 200 <= status < 300:
            with self._changed:
                self.pending.pop(update["update_id"], None)
        else:
            self.last_error = {
                "last_error_date": int(time.time()),
                "last_error_message": f"Wrong response from the webhook: {status}"
                if status
                else "Connection refused",
            }
            longer = min(retry_seconds * 2, LONGEST_RETRY_SECONDS)
            self._network.webhook_client.later(retry_seconds, lambda: self.push(update, longer))
        return status

    def post(self, update: Json) -> int:
        headers = {"Content-Type": "application/json"}
        if self._bot.secret_token:
            headers["X-Telegram-Bot-Api-Secret-Token"] = self._bot.secret_token
        url, body = self._bot.webhook_url, json.dumps(update).encode()
        return self._network.webhook_client.post(url, body, headers, WEBHOOK_TIMEOUT_SECONDS).status

    def poll(self, offset: int, limit: int, timeout: float) -> list[Json]:
        """Confirms the updates before `offset`, and waits for one from there on."""
        this_poll = object()
        with self._changed:
            self._latest_poll = this_poll
            self._changed.notify_all()
            self.pending = {id_: update for id_, update in self.pending.items() if id_ >= offset}
            self._changed.wait_for(
                lambda: self.pending or self._bot.webhook_url or self._latest_poll is not this_poll,
                timeout,
            )
            if self._bot.webhook_url:
                raise error(409, "terminated by setWebhook request")
            if self._latest_poll is not this_poll:
                raise error(409, "terminated by other getUpdates request")
            return list(self.pending.values())[:limit]

    def redirect(self, webhook_url: str, drop_pending: bool) -> None:
        """Set the webhook, or remove it with "", and post the waiting updates to it."""
        with self._changed:
            self._bot.webhook_url = webhook_url
            self.last_error = {}
            if drop_pending:
                self.pending.clear()
            waiting = list(self.pending.values())
            self._changed.notify_all()
        self._network.webhook_client.later(0, lambda: [self.push(update) for update in waiting])

    def end_polls(self) -> None:
        with self._changed:
            self._latest_poll = None
            self._changed.notify_all()
