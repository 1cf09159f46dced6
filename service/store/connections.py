"""Connecting to Redis: a few connections for each process, which follow a failover."""

from redis import BlockingConnectionPool, ConnectionError, ReadOnlyError, Redis, TimeoutError
from redis.backoff import NoBackoff
from redis.retry import Retry

# Twilio gives a webhook 4 s before it retries, so a silent Redis must fail sooner.
REDIS_TIMEOUT_SECONDS = 1.5
# Small plans allow 20 connections in all. A process holds each one only for a round trip.
WEB_CONNECTIONS, WORKER_CONNECTIONS = 3, 2


def connect(url: str, connections: int = WEB_CONNECTIONS, retries: int = 1) -> Redis:
    """A retry is made on a new connection, and so reaches a restarted Redis or a new primary.

    After a failover, the old primary may keep our connections open and refuse their writes.
    """
    pool = BlockingConnectionPool.from_url(
        url,
        max_connections=connections,
        timeout=REDIS_TIMEOUT_SECONDS,
        socket_timeout=REDIS_TIMEOUT_SECONDS,
        socket_connect_timeout=REDIS_TIMEOUT_SECONDS,
        retry=Retry(NoBackoff(), retries, (ConnectionError, TimeoutError, ReadOnlyError)),
    )
    return Redis.from_pool(pool)
