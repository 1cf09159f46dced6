"""Read-only queries for the operator. Each costs the same however much is stored."""

from collections.abc import Collection
from contextlib import suppress
from enum import StrEnum
from typing import Any, cast

from msgspec import Struct
from redis import Redis

from service.model.addresses import PhoneKey
from service.model.records import Group
from service.model.units import SECOND
from service.store import formats, keys
from service.store.errors import Damaged, NewerFormat

OUTBOXES_READ = 100  # from each end of a channel's queue


class Unreadable(StrEnum):
    DAMAGED = "damaged"
    NEWER_FORMAT = "newer_format"


class Backlog(Struct, frozen=True):
    channel: str
    outboxes: int
    texts: int
    oldest_seconds: float
    exact: bool  # or else not every outbox was read, and the texts and their age are at least this


class AdminQueries:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    def now(self) -> int:
        seconds, microseconds = self._redis.time()
        return seconds * SECOND + microseconds // 1000

    def count_groups(self) -> int:
        return self._redis.zcard(keys.CODES)

    def codes_after(self, code: str, limit: int) -> list[str]:
        codes = self._redis.zrangebylex(keys.CODES, f"({code}" if code else "-", "+", 0, limit)
        return [code.decode() for code in cast(list[bytes], codes)]

    def groups(self, codes: list[str]) -> dict[str, Group | Unreadable]:
        """Groups that do not exist are left out."""
        stored = self._redis.mget([keys.GROUP + code for code in codes])
        found: dict[str, Group | Unreadable] = {}
        for code, data in zip(codes, cast(list[bytes | None], stored), strict=True):
            if data is not None:
                found[code] = _read_group(code, data)
            # MGET answers for a key of another type as it does for no key.
            elif self._redis.type(keys.GROUP + code) not in (b"none", b"string"):
                found[code] = Unreadable.DAMAGED
        return found

    def codes_of(self, phones: Collection[PhoneKey]) -> list[str]:
        """The groups that these phones' records point to. Raises `NewerFormat`."""
        codes: list[str] = []
        for data in filter(None, self._redis.mget([keys.PLAYER + phone for phone in phones])):
            with suppress(Damaged):
                codes += formats.decode_player(cast(bytes, data)).record.codes
        return list(dict.fromkeys(codes))

    def backlog(self, channel: str) -> Backlog:
        """Old texts gather at the queue's ends: the longest due, and those backing off."""
        waiting = keys.WAITING + channel
        with self._redis.pipeline() as reading:
            reading.zcard(waiting)
            reading.zrange(waiting, 0, OUTBOXES_READ - 1)
            reading.zrange(waiting, -OUTBOXES_READ, -1)
            outboxes, front, back = reading.execute()
        phones = {phone.decode() for phone in front + back}
        with self._redis.pipeline() as reading:
            for phone in phones:
                reading.llen(keys.OUTBOX + phone)
                reading.lindex(keys.OUTBOX + phone, 0)
            answers = reading.execute(raise_on_error=False)  # an outbox may be damaged
        replies: list[Any] = [0 if isinstance(each, Exception) else each for each in answers]
        oldest = now = self.now()
        for first in filter(None, replies[1::2]):
            with suppress(Damaged, NewerFormat):
                oldest = min(oldest, formats.decode_text(first).queued_at)
        unread = outboxes - len(phones)
        texts = sum(replies[::2]) + unread
        return Backlog(channel, outboxes, texts, (now - oldest) / SECOND, exact=not unread)


def _read_group(code: str, data: bytes) -> Group | Unreadable:
    try:
        group = formats.decode_group(data).record
    except NewerFormat:
        return Unreadable.NEWER_FORMAT
    except Damaged:
        return Unreadable.DAMAGED
    # A change is saved under the record's own code, which would be another group's key.
    return group if group.code == code else Unreadable.DAMAGED
