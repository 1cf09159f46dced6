"""Histograms of how long things take, added up across processes in the ledger."""

from bisect import bisect_left
from collections import Counter
from contextlib import suppress

from redis import RedisError

from service.store.batcher import Batcher
from service.store.ledger import Ledger

WEBHOOK, DEADLINE = "webhook", "deadline"
BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, float("inf"))
GATHER_SECONDS = 1.0


class Timings:
    """Gathers for a second before writing, so that measuring a request adds no round trip to it.

    The counters are `<name>:le:<bound>`, each bucket alone, and `<name>:sum` in microseconds.
    """

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._batcher = Batcher(self._write, GATHER_SECONDS)

    def observe(self, name: str, seconds: float) -> None:
        self._batcher.add((name, seconds))

    def flush(self) -> None:
        self._batcher.flush()

    def _write(self, timings: list[tuple[str, float]]) -> None:
        counts = Counter[str]()
        for name, seconds in timings:
            counts[f"{name}:le:{BOUNDS[bisect_left(BOUNDS, seconds)]}"] += 1
            counts[f"{name}:sum"] += round(seconds * 1e6)
        with suppress(RedisError):  # a second of timings is not worth a retry
            self._ledger.add(counts)
