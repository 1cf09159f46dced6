"""Announcing the steps that texts take, for as long as `bluffline doctor --live` listens.

Nothing is stored. A process whose announcement nobody heard makes no more for a second, so the
trace costs a busy service one command a second.
"""

import string
import time
from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum
from itertools import chain

import msgspec
from redis import Redis, RedisError
from redis.client import PubSub

from service.model.addresses import PhoneKey, masked, phone_key
from service.model.messages import Fault
from service.store import keys

QUIET_SECONDS = 1.0
FOLLOWED_TEXT = "COMMANDS"  # it always has an answer, and changes nothing
_AROUND_A_WORD = string.punctuation + string.whitespace + "“”"


class Step(StrEnum):
    BAD_SIGNATURE = "bad_signature"
    IGNORED = "ignored"
    NOT_COMMITTED = "not_committed"
    NOT_ANSWERED = "not_answered"  # committed, with no text for its sender
    COMMITTED = "committed"
    NOT_SENT = "not_sent"
    SENT = "sent"
    NOT_DELIVERED = "not_delivered"
    DELIVERED = "delivered"


class Traced(msgspec.Struct, frozen=True):
    step: Step
    phone: PhoneKey
    address: str  # masked
    detail: str
    fault: Fault | None


class Trace:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._quiet_until = 0.0

    def announce(
        self, step: Step, address: str = "", detail: str = "", fault: Fault | None = None
    ) -> None:
        if (now := time.monotonic()) < self._quiet_until:
            return
        traced, listeners = Traced(step, phone_key(address), masked(address), detail, fault), 0
        with suppress(RedisError):
            listeners = self._redis.publish(keys.TRACE, msgspec.json.encode(traced))
        if not listeners:
            self._quiet_until = now + QUIET_SECONDS


class Listener:
    """Hears the announced steps. All are kept, since they can arrive out of order."""

    def __init__(self, subscription: PubSub, seconds: float) -> None:
        """Returns once every process would announce its next step."""
        self._subscription = subscription
        self._seconds = seconds
        self._heard: list[Traced] = []
        subscription.subscribe(keys.TRACE)
        time.sleep(1.2 * QUIET_SECONDS)

    def wait_for(self, *wanted: Step, phone: str = "") -> Traced | None:
        for traced in chain(self._heard, self._listen()):
            if traced.step in wanted and phone in ("", traced.phone):
                return traced
        return None

    def _listen(self) -> Iterator[Traced]:
        give_up_at = time.monotonic() + self._seconds
        while (left := give_up_at - time.monotonic()) > 0:
            heard = self._subscription.get_message(ignore_subscribe_messages=True, timeout=left)
            if heard:
                self._heard.append(msgspec.json.decode(heard["data"], type=Traced))
                yield self._heard[-1]


def is_followed(body: str) -> bool:
    return body.strip(_AROUND_A_WORD).upper() == FOLLOWED_TEXT
