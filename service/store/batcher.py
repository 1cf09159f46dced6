"""Gathering small writes for a moment, so that a busy process makes many in one round trip."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

from redis import RedisError

log = logging.getLogger(__name__)

Item = TypeVar("Item")

# A send that is never recorded becomes a repeated text, so a write waits out a restart of Redis.
KEEP_TRYING_SECONDS = 20
RETRY_SECONDS = 0.1


class Batcher(Generic[Item]):
    """Writes in the background, from a thread that ends whenever there is nothing to write."""

    def __init__(self, write: Callable[[list[Item]], None], gather_seconds: float) -> None:
        self._write = write
        self._gather_seconds = gather_seconds
        self._lock = threading.Lock()
        self._items: list[Item] = []
        self._finished = threading.Event()
        self._has_thread = False

    def add(self, item: Item) -> threading.Event:
        """The event is set once the item has been written, or given up."""
        with self._lock:
            self._items.append(item)
            if not self._has_thread:
                threading.Thread(target=self._write_until_idle, daemon=True).start()
                self._has_thread = True
            return self._finished

    def flush(self) -> None:
        """Write what has been gathered, with one try. A batch already under way is left to end."""
        self._write_gathered(lambda write: write())

    def _write_until_idle(self) -> None:
        while True:
            time.sleep(self._gather_seconds)
            try:
                self._write_gathered(keep_trying)
            except Exception:
                log.exception("could not write a batch to Redis")
            with self._lock:
                if not self._items:
                    self._has_thread = False
                    return

    def _write_gathered(self, run: Callable[[Callable[[], None]], None]) -> None:
        with self._lock:
            items, finished = self._items, self._finished
            self._items, self._finished = [], threading.Event()
        try:
            if items:
                run(partial(self._write, items))
        finally:
            finished.set()


def keep_trying(write: Callable[[], None]) -> None:
    give_up_at = time.monotonic() + KEEP_TRYING_SECONDS
    while time.monotonic() < give_up_at:
        with suppress(RedisError):
            write()
            return
        time.sleep(RETRY_SECONDS)
