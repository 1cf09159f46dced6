"""Counters and failures that all processes share.

The month's cost is counted as texts enter the outbox, so that a backlog cannot hide from the cap,
and is refunded for those that are dropped. A day's segments are counted as they really come and go.
lua/billing.lua does both for the texts that we send.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import cast

import msgspec
from phonenumbers import SUPPORTED_REGIONS
from redis import Redis

from service.model.addresses import channel_of, masked, phone_key
from service.model.messages import Fault, SendError
from service.model.units import DOLLAR
from service.store import keys

MOVES = "moves"


def today() -> str:
    return time.strftime("%Y-%m-%d", time.gmtime())


def month_counters() -> tuple[str, str]:
    """This month's whole cost, and the part of it that does not count towards the cap."""
    month = today()[:7]
    return f"month:{month}", f"excess:{month}"


def faults_counter() -> str:
    """The texts that a fault of ours has kept from being handled this month."""
    return f"faults:{today()[:7]}"


def inbound_counts(channel: str, segments: int, cost: int) -> dict[str, int]:
    day = f"day:{today()}:{channel}"
    return {f"{day}:in": segments, f"{day}:cost": cost}


def under(prefix: str, counters: Mapping[str, int]) -> dict[str, int]:
    """The counters whose names start with this, by the rest of their names."""
    return {k.removeprefix(prefix): n for k, n in sorted(counters.items()) if k.startswith(prefix)}


class Day(msgspec.Struct, frozen=True):
    """One channel's traffic on one day, in UTC. A chat message counts as one segment."""

    date: str
    channel: str
    segments_in: int
    segments_out: int
    dollars: float


class Failure(msgspec.Struct, frozen=True):
    at: int
    to: str  # masked
    group: str
    code: str
    reason: str
    fault: Fault
    dropped: bool  # or else still being tried


class Ignored(msgspec.Struct, frozen=True):
    """Texts from a region that may not play."""

    region: str
    senders: int
    texts: int


class TurnedAway(msgspec.Struct, frozen=True):
    """A phone in such a region, and when it last wrote."""

    at: int
    sender: str  # masked
    region: str


class Ledger:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    def add(self, counts: Mapping[str, int]) -> None:
        with self._redis.pipeline(transaction=False) as adding:
            for counter, amount in counts.items():
                adding.hincrby(keys.LEDGER, counter, amount)
            adding.execute()

    def counters(self) -> dict[str, int]:
        """`moves`, `month:`, `excess:`, `faults:`, `day:`, `error:`, `ignored:`, and timings."""
        counters = cast(dict[bytes, bytes], self._redis.hgetall(keys.LEDGER))
        return {name.decode(): int(count) for name, count in counters.items()}

    def days(self) -> list[Day]:
        figures = defaultdict[tuple[str, str], dict[str, int]](dict)
        for name, count in under("day:", self.counters()).items():
            date, channel, figure = name.split(":")
            figures[date, channel][figure] = count
        return [
            Day(date, channel, day.get("in", 0), day.get("out", 0), day.get("cost", 0) / DOLLAR)
            for (date, channel), day in sorted(figures.items())
        ]

    def record_failure(self, to: str, group: str, error: SendError, *, dropped: bool) -> None:
        with self._redis.pipeline() as recording:
            recording.lpush(keys.FAILURES, _failure(to, group, error, dropped))
            recording.ltrim(keys.FAILURES, 0, keys.FAILURES_KEPT - 1)
            recording.execute()

    def mark_failing(self, to: str, error: SendError) -> None:
        """The mark goes when the address's channel next takes a text: see lua/settle.lua."""
        self._redis.hset(keys.FAILING, channel_of(to), _failure(to, "", error, dropped=False))

    def mark_undelivered(self, to: str, error: SendError) -> None:
        """A suspended account may go on taking texts, so only a delivery shows that it is well."""
        self._redis.hset(keys.UNDELIVERED, channel_of(to), _failure(to, "", error, dropped=True))

    def mark_delivered(self, channel: str) -> None:
        self._redis.hdel(keys.UNDELIVERED, channel)

    def failing_channels(self) -> dict[str, Failure]:
        return {
            name.decode(): msgspec.json.decode(failure, type=Failure)
            for key in (keys.FAILING, keys.UNDELIVERED)
            for name, failure in cast(dict[bytes, bytes], self._redis.hgetall(key)).items()
        }

    def count_ignored(self, address: str, region: str) -> None:
        """The counts keep nothing of a number, and the list of phones only its last digits."""
        bucket = f"{today()[:7]}:{region}"
        with self._redis.pipeline() as counting:
            counting.hincrby(keys.LEDGER, f"ignored:{bucket}", 1)
            counting.pfadd(keys.IGNORED + bucket, phone_key(address))
            counting.pexpire(keys.IGNORED + bucket, keys.IGNORED_LIFETIME)
            counting.execute()
        if region in SUPPORTED_REGIONS:  # no setting could let in a short code, for instance
            self._record_turned_away(address, region)

    def ignored(self, counters: Mapping[str, int]) -> list[Ignored]:
        """This month's, with the most texts first."""
        month = f"{today()[:7]}:"
        return [
            Ignored(region, self._redis.pfcount(keys.IGNORED + month + region), count)
            for region, count in Counter(under(f"ignored:{month}", counters)).most_common()
        ]

    def _record_turned_away(self, address: str, region: str) -> None:
        # Old entries are removed only on a write, and the key expires after the last write. Each
        # step gets half of the lifetime, so that no entry outlasts the whole of it.
        now, half = _now(), keys.TURNED_AWAY_LIFETIME // 2
        with self._redis.pipeline() as recording:
            recording.zadd(keys.TURNED_AWAY, {f"{region} {masked(address)}": now})
            recording.zremrangebyscore(keys.TURNED_AWAY, 0, now - half)
            recording.zremrangebyrank(keys.TURNED_AWAY, 0, -keys.TURNED_AWAY_KEPT - 1)
            recording.pexpire(keys.TURNED_AWAY, half)
            recording.execute()

    def turned_away(self) -> list[TurnedAway]:
        """The latest first."""
        entries = self._redis.zrevrange(keys.TURNED_AWAY, 0, -1, withscores=True)
        phones = []
        for entry, at in cast(list[tuple[bytes, float]], entries):
            region, sender = entry.decode().split()
            phones.append(TurnedAway(int(at), sender, region))
        return phones

    def is_first_report(self, message_id: str) -> bool:
        """Callbacks can be repeated, and a failure should be listed once."""
        key = keys.REPORTED + message_id
        return bool(self._redis.set(key, 1, nx=True, px=keys.REPORTED_LIFETIME))

    def was_reported(self, message_id: str) -> bool:
        return bool(self._redis.exists(keys.REPORTED + message_id))

    def count_error(self, error: SendError) -> None:
        self._redis.hincrby(keys.LEDGER, f"error:{error.code}", 1)

    def failures(self) -> list[Failure]:
        """The latest first."""
        entries = cast(list[bytes], self._redis.lrange(keys.FAILURES, 0, -1))
        return [msgspec.json.decode(entry, type=Failure) for entry in entries]


def _failure(to: str, group: str, error: SendError, dropped: bool) -> bytes:
    failure = Failure(_now(), masked(to), group, error.code, error.reason, error.fault, dropped)
    return msgspec.json.encode(failure)


def _now() -> int:
    return time.time_ns() // 1_000_000
