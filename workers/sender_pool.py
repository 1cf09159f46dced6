"""Keeps a pool of threads sending from every waiting outbox."""

import logging
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Self

from redis import RedisError

from service.channels.network import MOST_SENDS_AT_ONCE
from service.model.units import SECOND
from service.store.outbox import LEASE, Lease
from service.wiring import Service

log = logging.getLogger(__name__)

POLL_SECONDS = 0.02
RENEW_SECONDS = LEASE / SECOND / 3
# A result that is never recorded becomes a repeated text, so it waits out a Redis restart.
RECORD_WITHIN_SECONDS = 20


class SenderPool:
    """It outlives each job, so that a send that hangs never keeps the next job from starting."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._pool = ThreadPoolExecutor(MOST_SENDS_AT_ONCE, "send")
        self._in_flight: dict[str, Lease] = {}
        self._one_finished = threading.Event()
        self._closed = threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self._renew_leases, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.shutdown()
        self._closed.set()

    def step(self) -> bool:
        """Start what can be sent now, and wait a moment. False if there is nothing to wait for."""
        self._one_finished.clear()
        paced: list[float] = []
        started, outbox = False, self._service.outbox
        for name, channel in self._service.channels.items():
            if (room := MOST_SENDS_AT_ONCE - len(self._in_flight)) <= 0:
                break
            trusted_until = time.monotonic() + LEASE / SECOND
            leases, wait = outbox.claim(name, channel.per_second, room, channel.traits)
            for lease in leases:
                self._in_flight[lease.token + lease.phone] = lease
                self._pool.submit(self._deliver, lease, trusted_until)
                started = True
            if wait is not None:
                paced.append(wait / SECOND)
        if not (started or self._in_flight or paced):
            return self._one_finished.is_set()
        self._one_finished.wait(min([POLL_SECONDS, *paced]))
        return True

    def _deliver(self, lease: Lease, trusted_until: float) -> None:
        deliveries = self._service.deliveries
        try:
            if time.monotonic() > trusted_until:
                return  # we were frozen, and another worker may have sent it and more since
            result = deliveries.attempt(lease)
            give_up_at = time.monotonic() + RECORD_WITHIN_SECONDS
            while time.monotonic() < give_up_at:
                with suppress(RedisError):
                    deliveries.conclude(lease, result)
                    return
                time.sleep(0.1)
        except Exception:
            log.exception("could not deliver a text; it will be tried again")
        finally:
            self._one_finished.set()
            del self._in_flight[lease.token + lease.phone]

    def _renew_leases(self) -> None:
        while not self._closed.wait(RENEW_SECONDS):
            if leases := list(self._in_flight.values()):
                with suppress(RedisError):
                    self._service.outbox.renew(leases)
