"""Waiting for a group to change. All of a process's waiting pages share one subscription.

The subscription takes one of the process's usual connections, and gives it back when no page is
waiting. An announcement is only a hint: a page asks again every few seconds, so none can be missed
for long.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from redis import Redis, RedisError

from service.store import keys
from service.store.subscription import Subscription

CHECK_SECONDS = 1
IDLE_SECONDS = 10


class Changes:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._lock = threading.Lock()
        self._watchers: dict[str, set[threading.Event]] = {}
        self._is_listening = False
        self._wanted_at = 0.0

    def watcher_counts(self, code: str) -> tuple[int, int]:
        """How many requests are waiting for this group, and how many for any."""
        with self._lock:
            return len(self._watchers.get(code, ())), sum(map(len, self._watchers.values()))

    @contextmanager
    def watch(self, code: str) -> Iterator[threading.Event]:
        """The event is set whenever the group may have changed. Enter this before reading it."""
        changed = threading.Event()
        with self._lock:
            self._watchers.setdefault(code, set()).add(changed)
            self._wanted_at = time.monotonic()
            was_listening, self._is_listening = self._is_listening, True
        if not was_listening:
            threading.Thread(target=self._keep_listening, daemon=True).start()
        try:
            yield changed
        finally:
            with self._lock:
                self._watchers[code].discard(changed)
                if not self._watchers[code]:
                    del self._watchers[code]

    def _keep_listening(self) -> None:
        while True:
            with suppress(RedisError):
                self._listen()
            with self._lock:
                if not self._is_wanted():
                    self._is_listening = False
                    return
            time.sleep(CHECK_SECONDS)

    def _listen(self) -> None:
        with closing(Subscription(self._redis, keys.CHANGED)) as subscription:
            while self._is_wanted():
                if heard := subscription.hear(CHECK_SECONDS):
                    # Any group may have changed before Redis confirmed the subscription.
                    self._wake([heard.message] if heard.message else list(self._watchers))

    def _is_wanted(self) -> bool:
        return bool(self._watchers) or time.monotonic() < self._wanted_at + IDLE_SECONDS

    def _wake(self, codes: list[str]) -> None:
        with self._lock:
            for code in codes:
                for changed in self._watchers.get(code, ()):
                    changed.set()
