"""Which queues have a live worker. RQ's own registry keeps a killed one for minutes."""

from redis import Redis

from service.store import keys

TIMEOUTS, TEXTS = "timeouts", "texts"
QUEUES = (TIMEOUTS, TEXTS)


def beat(redis: Redis, queue: str) -> None:
    redis.set(keys.HEARTBEAT + queue, 1, px=keys.HEARTBEAT_LIFETIME)


def live_queues(redis: Redis) -> set[str]:
    return {queue for queue in QUEUES if redis.exists(keys.HEARTBEAT + queue)}
