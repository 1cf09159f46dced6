"""Listening on Redis's pub/sub, through restarts and failovers."""

from typing import NamedTuple

from redis import Redis

from service.store.connections import is_outdated


class Heard(NamedTuple):
    topic: str
    message: str | None  # None says that we have just subscribed, and may have missed some


class Subscription:
    """It holds one of its client's connections, from the first `hear` until `close`."""

    def __init__(self, redis: Redis, *topics: str) -> None:
        self._pubsub = redis.pubsub()  # type: ignore[no-untyped-call]
        self._topics = topics

    def hear(self, seconds: float) -> Heard | None:
        """The next message, or None if there is none in that time."""
        if is_outdated(self._pubsub):
            self.close()
        if not self._pubsub.subscribed:
            self._pubsub.subscribe(*self._topics)
        if not (heard := self._pubsub.get_message(timeout=max(seconds, 0))):
            return None
        message = heard["data"].decode() if heard["type"] == "message" else None
        return Heard(heard["channel"].decode(), message)

    def close(self) -> None:
        self._pubsub.close()
