"""When to check the provider's lists for missed webhooks.

A check comes soon after a gap in service or a text of ours, and ever more seldom after that.
"""

import threading
from time import monotonic

from service.model.units import MINUTE, SECOND
from service.pipeline.missed_webhooks import YOUNGEST_ACTED_ON
from service.store import keys
from service.wiring import Service
from workers.alarm import Alarm

AFTER_A_GAP_SECONDS = YOUNGEST_ACTED_ON / SECOND + 1
SHORTEST_SECONDS = keys.LIST_CHECKED_LIFETIME / SECOND
LONGEST_SECONDS = 10 * MINUTE / SECOND
STOP_WITHIN_SECONDS = 1


class ListChecker:
    """Run it on a thread of its own, so that a slow list delays no job."""

    def __init__(self, service: Service, stop: threading.Event) -> None:
        self._service = service
        self._stop = stop
        self._alarm = Alarm()
        self._stirred_at = monotonic()

    def after_gap(self) -> None:
        self._stir(AFTER_A_GAP_SECONDS)

    def after_send(self) -> None:
        """An answer is likely, and a broken tunnel would lose it without any gap that we see."""
        self._stir(SHORTEST_SECONDS)

    def run(self) -> None:
        self._service.missed_webhooks.begin()
        while not self._stop.is_set():
            if self._alarm.wait(STOP_WITHIN_SECONDS):
                self._check()

    def _stir(self, seconds: float) -> None:
        self._stirred_at = monotonic()
        self._alarm.set(seconds)

    def _check(self) -> None:
        try:
            if self._service.list_checks.claim():
                self._service.missed_webhooks.recover()
        finally:
            quiet_for = monotonic() - self._stirred_at
            self._alarm.set(min(max(quiet_for, SHORTEST_SECONDS), LONGEST_SECONDS))
