"""Connecting to Redis: a few connections for each process, which follow a failover."""

from queue import Empty
from typing import Any

from redis import BlockingConnectionPool, ConnectionError, ReadOnlyError, Redis, TimeoutError
from redis.backoff import NoBackoff
from redis.client import PubSub
from redis.retry import Retry

# Twilio gives a webhook 4 s before it retries, so a silent Redis must fail sooner.
REDIS_TIMEOUT_SECONDS = 1.5
# Small plans allow 20 connections in all. One of a process's may be its subscription, and it holds
# any other only for a round trip.
WEB_CONNECTIONS, WORKER_CONNECTIONS = 3, 2


def connect(url: str, connections: int = WEB_CONNECTIONS) -> Redis:
    """A retry is made on a new connection, and so reaches a restarted Redis or a new primary."""
    pool = _Pool.from_url(
        url,
        max_connections=connections,
        socket_timeout=REDIS_TIMEOUT_SECONDS,
        socket_connect_timeout=REDIS_TIMEOUT_SECONDS,
        retry=Retry(NoBackoff(), 1, (ConnectionError, TimeoutError, ReadOnlyError)),
    )
    return Redis.from_pool(pool)


def has_reconnected(redis: Redis) -> bool:
    """Whether it has had to open a connection again, since this was last asked."""
    if not isinstance(pool := redis.connection_pool, _Pool):
        return False
    has, pool.has_reconnected = pool.has_reconnected, False
    return has


def is_outdated(subscription: PubSub) -> bool:
    """Whether it may have been left on an old primary. It never writes, so it cannot find out."""
    pool = subscription.connection_pool
    return isinstance(pool, _Pool) and subscription.connection in pool.outdated


class _Pool(BlockingConnectionPool):
    """When one connection has to be opened again, so are the others.

    After a failover the old primary may keep our connections open. A write there is refused, and
    its retry moves that connection. A read would just get old data, for ever.

    This pool also leaves out redis-py's checks on each use, which cost as much as a short command.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self.opened: set[Any] = set()
        self.outdated: set[Any] = set()
        self.has_reconnected = False

    def get_connection(self, *_: Any, **__: Any) -> Any:
        try:
            connection = self.pool.get(timeout=REDIS_TIMEOUT_SECONDS)
        except Empty:
            raise ConnectionError("no connection came free") from None
        if connection is None:  # the pool starts with a None for each connection that it may make
            connection = self.make_connection()  # type: ignore[no-untyped-call]
            connection.register_connect_callback(self._note_opening)
        elif connection in self.outdated:
            self.outdated.discard(connection)
            self.opened.discard(connection)
            connection.disconnect()
        return connection

    def release(self, connection: Any) -> None:
        self.pool.put_nowait(connection)

    def _note_opening(self, connection: Any) -> None:
        if connection in self.opened:
            self.outdated = self.opened - {connection}
            self.has_reconnected = True
        self.opened.add(connection)
