"""How far each provider's list of texts has been read for missed webhooks, and any failure."""

from typing import NamedTuple

from redis import Redis

from service.store import keys
from service.store.admin_queries import AdminQueries
from service.store.scripts import Scripts


class Progress(NamedTuple):
    now: int
    since: int  # every text from before this has been dealt with
    idle: range  # the latest spell in which no worker was sending from this Redis


class ListChecks:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._scripts = Scripts(redis)
        # A new process may have missed a text, even in a restart too quick for a heartbeat to show.
        self.has_a_gap = True

    def announce_gap(self) -> None:
        self._redis.delete(keys.LIST_CHECKED)
        self._redis.publish(keys.GAP, 0)
        self.has_a_gap = False

    def claim(self) -> bool:
        """False if another poller has just begun a check."""
        return bool(self._redis.set(keys.LIST_CHECKED, 1, nx=True, px=keys.LIST_CHECKED_LIFETIME))

    def progress(self, number: str) -> Progress:
        """A number that is new to this Redis starts from now, so its old texts are never read."""
        now, field = AdminQueries(self._redis).now(), f"since:{number}"
        self._scripts.run("call", "HSETNX", keys.LIST_CHECKS, field, now)
        stored = self._redis.hmget(keys.LIST_CHECKS, [field, "idle_from", "idle_until"])
        since, idle_from, idle_until = (int(each or 0) for each in stored)
        # `since` is ahead of now only if Redis's clock has been put back.
        return Progress(now, min(since, now), range(idle_from, idle_until))

    def advance(self, number: str, since: int) -> None:
        self._redis.hset(keys.LIST_CHECKS, f"since:{number}", since)

    def note_failure(self, why: str) -> None:
        """An empty reason clears it."""
        self._redis.hset(keys.LIST_CHECKS, "failure", why)

    def failure(self) -> str:
        why: bytes = self._scripts.run("call", "HGET", keys.LIST_CHECKS, "failure") or b""
        return why.decode()
