"""Counters and failures that all processes share.

The month's cost is counted as texts enter the outbox, so that a backlog cannot hide from the cap,
and is refunded for those that are dropped. A day's segments are counted as they really come and go.
lua/billing.lua does both for the texts that we send.
"""

import time
from collections import defaultdict
from collections.abc import Mapping
from typing import cast

import msgspec
from redis import Redis

from service.model.addresses import masked
from service.model.messages import Fault, SendError
from service.store import keys

MOVES = "moves"


def today() -> str:
    return time.strftime("%Y-%m-%d", time.gmtime())


def month_counters() -> tuple[str, str]:
    """This month's whole cost, and the part of it that does not count towards the cap."""
    month = today()[:7]
    return f"month:{month}", f"excess:{month}"


def month_counter() -> str:
    return month_counters()[0]


def inbound_counts(channel: str, segments: int, cost: int) -> dict[str, int]:
    day = f"day:{today()}:{channel}"
    return {f"{day}:in": segments, f"{day}:cost": cost}


class Day(msgspec.Struct):
    """One channel's traffic on one day, in UTC. A chat message counts as one segment."""

    date: str
    channel: str
    segments_in: int = 0
    segments_out: int = 0
    cost: int = 0  # millionths of a dollar


class Failure(msgspec.Struct, frozen=True):
    at: int
    to: str  # masked
    group: str
    code: str
    reason: str
    fault: Fault
    dropped: bool  # or else still being tried


class Ledger:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    def add(self, counts: Mapping[str, int]) -> None:
        with self._redis.pipeline(transaction=False) as adding:
            for counter, amount in counts.items():
                adding.hincrby(keys.LEDGER, counter, amount)
            adding.execute()

    def counters(self) -> dict[str, int]:
        """`moves`, `month:`, `excess:`, `day:`, `error:` and the histograms of `timings`."""
        counters = cast(dict[bytes, bytes], self._redis.hgetall(keys.LEDGER))
        return {name.decode(): int(count) for name, count in counters.items()}

    def days(self) -> list[Day]:
        figures = defaultdict[tuple[str, str], dict[str, int]](dict)
        for name, count in self.counters().items():
            if name.startswith("day:"):
                _, date, channel, figure = name.split(":")
                figures[date, channel][figure] = count
        return [
            Day(date, channel, day.get("in", 0), day.get("out", 0), day.get("cost", 0))
            for (date, channel), day in sorted(figures.items())
        ]

    def record_failure(self, to: str, group: str, error: SendError, *, dropped: bool) -> None:
        at = time.time_ns() // 1_000_000
        failure = Failure(at, masked(to), group, error.code, error.reason, error.fault, dropped)
        with self._redis.pipeline() as recording:
            recording.lpush(keys.FAILURES, msgspec.json.encode(failure))
            recording.ltrim(keys.FAILURES, 0, keys.FAILURES_KEPT - 1)
            recording.execute()

    def is_first_report(self, text_id: str) -> bool:
        """Callbacks can be repeated, and a failure should be listed once."""
        return bool(self._redis.set(keys.REPORTED + text_id, 1, nx=True, px=keys.REPORTED_LIFETIME))

    def count_error(self, error: SendError) -> None:
        self._redis.hincrby(keys.LEDGER, f"error:{error.code}", 1)

    def failures(self) -> list[Failure]:
        """The latest first."""
        entries = cast(list[bytes], self._redis.lrange(keys.FAILURES, 0, -1))
        return [msgspec.json.decode(entry, type=Failure) for entry in entries]
