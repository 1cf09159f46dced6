"""Keeps a pool of threads sending from every waiting outbox."""

import logging
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from redis import RedisError

from service.channels.network import MOST_SENDS_AT_ONCE
from service.model.messages import Text
from service.model.units import SECOND
from service.store.batcher import Batcher, keep_trying
from service.store.outbox import LEASE, Lease
from service.wiring import Service

log = logging.getLogger(__name__)

RENEW_SECONDS = LEASE / SECOND / 4
GATHER_SENT_SECONDS = 0.03


class SenderPool:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._pool = ThreadPoolExecutor(MOST_SENDS_AT_ONCE, "send")
        self._in_flight: dict[str, Lease] = {}
        self._sent = Batcher[Lease](service.outbox.sent, GATHER_SENT_SECONDS)
        self._closed = threading.Event()
        threading.Thread(target=self._renew_leases, daemon=True).start()

    def close(self) -> None:
        """Wait for the sends in flight. Python waits for them anyway when a process exits."""
        self._pool.shutdown()
        self._closed.set()

    def step(self) -> int | None:
        """Start what can be sent now. Returns the milliseconds until more can be, if any waits."""
        waits: list[int | None] = []
        for name, channel in self._service.channels.items():
            if (room := MOST_SENDS_AT_ONCE - len(self._in_flight)) <= 0:
                return 0
            trusted_until = time.monotonic() + LEASE / SECOND
            leases, wait = self._service.outbox.claim(
                name, channel.per_second, room, channel.traits
            )
            waits.append(wait)
            for lease in leases:
                self._in_flight[lease.token + lease.phone] = lease
                self._pool.submit(self._deliver, lease, trusted_until)
        return min((wait for wait in waits if wait is not None), default=None)

    def _deliver(self, lease: Lease, trusted_until: float) -> None:
        deliveries = self._service.deliveries
        try:
            if time.monotonic() > trusted_until:
                return  # we were frozen, and another worker may have sent it and more since
            result = deliveries.attempt(lease)
            if isinstance(result, Text):
                self._sent.add(lease).wait()
            else:
                keep_trying(lambda: deliveries.conclude(lease, result))
        except Exception:
            log.exception("could not deliver a text; it will be tried again")
        finally:
            del self._in_flight[lease.token + lease.phone]

    def _renew_leases(self) -> None:
        while not self._closed.wait(RENEW_SECONDS):
            if leases := list(self._in_flight.values()):
                with suppress(RedisError):
                    self._service.outbox.renew(leases)
