"""The switches that make a provider slow or unreliable. All may be changed while it runs."""

import threading
from dataclasses import dataclass, field
from random import Random


@dataclass(frozen=True)
class Failure:
    """What happens to one send instead of a plain success."""

    code: int | None  # None: no answer comes
    to: str | None = None
    by_callback: bool = False
    delivered: bool = False
    retry_after: int = 1


@dataclass(slots=True)
class Faults:
    """Rates run from 0 to 1.

    Each address has its own random generators, so a seed gives the same faults in any thread order.
    """

    seed: int = 0
    latency: float = 0  # seconds before a send is answered
    busy: float = 0  # rate of sends refused with 429
    server_error: float = 0  # rate of sends lost with a 500
    accepted_then_error: float = 0  # rate of sends delivered, yet answered with a 500
    accepted_then_timeout: float = 0  # rate of sends delivered, and never answered
    hang_seconds: float = 11  # how long an unanswered request is held before it is dropped
    duplicate_webhooks: float = 0  # rate of inbound texts and callbacks posted twice
    lost_webhooks: float = 0  # rate of Twilio's inbound texts that are listed but never posted
    lost_callbacks: float = 0
    reordered_deliveries: float = 0  # rate of texts held back, so that later ones overtake
    reordered_callbacks: float = 0
    reorder_seconds: float = 0.5  # the longest that one is held back

    _script: list[Failure] = field(default_factory=list, init=False, repr=False)
    _generators: dict[str, Random] = field(default_factory=dict, init=False, repr=False)
    _lock: threading.Lock = field(default_factory=threading.Lock, init=False, repr=False)

    def fail_next(
        self,
        code: int,
        *,
        times: int = 1,
        to: str | None = None,
        by_callback: bool = False,
        delivered: bool = False,
        retry_after: int = 1,
    ) -> None:
        """Fail the next sends with a Twilio error code, or an HTTP status on any channel."""
        with self._lock:
            self._script += [Failure(code, to, by_callback, delivered, retry_after)] * times

    def hang_next(self, *, times: int = 1, to: str | None = None, delivered: bool = True) -> None:
        """Leave the next sends unanswered for `hang_seconds`, then drop the connection."""
        with self._lock:
            self._script += [Failure(None, to, delivered=delivered)] * times

    def clear_script(self) -> None:
        with self._lock:
            self._script.clear()

    def failure_for(self, address: str) -> Failure | None:
        with self._lock:
            for index, failure in enumerate(self._script):
                if failure.to in (None, address):
                    return self._script.pop(index)
        roll = self._roll(f"send {address}")
        for rate, failure in (
            (self.busy, Failure(429)),
            (self.server_error, Failure(500)),
            (self.accepted_then_error, Failure(500, delivered=True)),
            (self.accepted_then_timeout, Failure(None, delivered=True)),
        ):
            if roll < rate:
                return failure
            roll -= rate
        return None

    def duplicates_text(self, address: str) -> bool:
        return self._roll(f"text {address}") < self.duplicate_webhooks

    def loses_text(self, address: str) -> bool:
        return self._roll(f"lost text {address}") < self.lost_webhooks

    def delivery_delay(self, address: str) -> float:
        return self._delay(self.reordered_deliveries, f"delivery {address}")

    def callback_delays(self, address: str) -> list[float]:
        """The delay before each post of one callback. Usually it is posted once, with no delay."""
        stream = f"callback {address}"
        if self._roll(stream) < self.lost_callbacks:
            return []
        posts = 2 if self._roll(stream) < self.duplicate_webhooks else 1
        return [self._delay(self.reordered_callbacks, stream) for _ in range(posts)]

    def _delay(self, rate: float, stream: str) -> float:
        return self._roll(stream) * self.reorder_seconds if self._roll(stream) < rate else 0

    def _roll(self, stream: str) -> float:
        with self._lock:
            if stream not in self._generators:
                self._generators[stream] = Random(f"{self.seed} {stream}")
            return self._generators[stream].random()
