"""Which processes are alive: a worker on each queue, and whatever receives players' texts.

RQ's own registry keeps a killed worker for over a minute.
"""

from redis import Redis

from service.store import keys
from service.store.scripts import Scripts

QUEUES = (keys.TIMEOUTS, keys.TEXTS)
BEAT_SECONDS = 3
LISTENING_BEAT_SECONDS = 2


def beat(redis: Redis, queue: str) -> None:
    redis.set(keys.HEARTBEAT + queue, 1, px=keys.HEARTBEAT_LIFETIME)


def workers(redis: Redis) -> dict[str, bool]:
    """Whether each queue has a live worker."""
    return {queue: bool(redis.exists(keys.HEARTBEAT + queue)) for queue in QUEUES}


def beat_listening(redis: Redis) -> bool:
    """Say that players' texts can reach us. Without this, no turn or window runs out.

    Returns False if the beat before had lapsed.
    """
    if not (was_beating := redis.set(keys.LISTENING, 1, px=keys.LISTENING_LIFETIME, xx=True)):
        Scripts(redis).run("start_listening")
    return bool(was_beating)


def is_listening(redis: Redis) -> bool:
    return bool(redis.exists(keys.LISTENING))


def check_writable(redis: Redis) -> None:
    """Raises unless Redis takes a write. A replica, or a full Redis, still answers PING."""
    redis.set(keys.HEALTH_CHECK, 1, px=keys.HEALTH_CHECK_LIFETIME)
