"""Fetches Telegram's updates by long polling, when there is no PUBLIC_URL to post them to.

Telegram keeps an update until a later poll's offset passes it, and the offset moves only after
the update's commit. A crash in between fetches it again, and the commit's dedupe mark drops it.
"""

import logging
import time
from contextlib import suppress
from threading import Event
from typing import Any

import msgspec
from redis import RedisError

from service.channels.base import SEND_TIMEOUT_SECONDS
from service.channels.telegram.channel import Telegram
from service.channels.telegram.ids import TELEGRAM
from service.channels.telegram.updates import KINDS, Update
from service.model.messages import Inbound, SendError
from service.model.units import SECOND
from service.store import heartbeat, keys
from service.store.errors import Unavailable
from service.wiring import Service

POLL_SECONDS = 2  # short, so that SIGTERM and the lease need no thread of their own
STANDBY_SECONDS = 1
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.5, 15
RETRIES = 2

log = logging.getLogger(__name__)


class UpdateFetcher:
    def __init__(self, service: Service, stopping: Event) -> None:
        self._redis = service.redis
        self._processor = service.processor
        self._stopping = stopping
        telegram = service.channels[TELEGRAM]
        assert isinstance(telegram, Telegram)
        self._telegram = telegram
        self._offset_key = keys.TELEGRAM_OFFSET + telegram.bot_key
        # Telegram allows one poll at a time. Should two overlap, it ends one and nothing is lost.
        self._lease = self._redis.lock(keys.TELEGRAM_LEASE, keys.TELEGRAM_LEASE_LIFETIME / SECOND)
        self._has_lease = False
        self._offset = 0

    def run(self) -> None:
        self._telegram.name.fetch()
        pause = FIRST_PAUSE_SECONDS
        try:
            while not self._stopping.is_set():
                try:
                    self._poll_once()
                    pause = FIRST_PAUSE_SECONDS
                except SendError as error:
                    log.warning("Cannot poll Telegram (%s). Try `bluffline doctor`.", error)
                    self._stopping.wait(max(pause, error.retry_after))
                    pause = min(2 * pause, LONGEST_PAUSE_SECONDS)
        finally:
            with suppress(RedisError):  # which is also raised if the lease is not ours
                self._lease.release()

    def _poll_once(self) -> None:
        if not self._hold_lease():
            self._stopping.wait(STANDBY_SECONDS)
            return
        updates = self._fetch()
        heartbeat.beat_listening(self._redis)
        for update in updates:
            if self._stopping.is_set() or not self._hold_lease():
                return
            self._apply(update)
            self._offset = update["update_id"] + 1
            self._redis.set(self._offset_key, self._offset, px=keys.TELEGRAM_OFFSET_LIFETIME)
        if not updates:
            # Telegram has confirmed the offset. Drop it, since ids restart after a quiet week.
            self._offset = 0

    def _hold_lease(self) -> bool:
        """Take or renew the lease. `Lock.reacquire` would cost each idle poll three commands."""
        key, lifetime = keys.TELEGRAM_LEASE, keys.TELEGRAM_LEASE_LIFETIME
        if not (self._has_lease and self._redis.getex(key, px=lifetime) == self._lease.local.token):
            self._has_lease = self._lease.acquire(blocking=False)
            if self._has_lease:
                self._offset = int(self._redis.get(self._offset_key) or 0)
        return self._has_lease

    def _fetch(self) -> Any:
        return self._telegram.api.call(
            "getUpdates",
            POLL_SECONDS + SEND_TIMEOUT_SECONDS,
            offset=self._offset,
            timeout=POLL_SECONDS,
            allowed_updates=KINDS,
        )

    def _apply(self, update: dict[str, Any]) -> None:
        """Skip an update that fails, so that it cannot block later ones, unless Redis is down."""
        try:
            if inbound := self._telegram.accept(msgspec.convert(update, Update)):
                self._process(inbound)
        except RedisError:
            raise
        except Exception as error:
            # Log only the type: the error's message could quote the player.
            log.error("Skipped Telegram update %d: %s", update["update_id"], type(error).__name__)

    def _process(self, inbound: Inbound) -> None:
        """Retry on `Unavailable`, as Telegram would after a webhook's 503."""
        for _ in range(RETRIES):
            with suppress(Unavailable):
                self._processor.receive(inbound)
                return
            time.sleep(FIRST_PAUSE_SECONDS)
        self._processor.receive(inbound)


def poll(service: Service, stopping: Event) -> None:
    UpdateFetcher(service, stopping).run()
