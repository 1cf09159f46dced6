"""Turns what is due in Redis into RQ jobs. Every worker has one; there is no leader.

It sleeps until the next thing is due, or until a script announces something sooner. RQ's own
scheduler fires up to a second early or late, and stalls after a crash.
"""

from time import monotonic

from redis import Redis
from rq import Queue
from rq.serializers import JSONSerializer

from service.model.units import SECOND
from service.store import heartbeat, keys
from service.store.scripts import Scripts
from workers.jobs import JOBS, LONGEST_JOB_SECONDS, JobContext

RECHECK_SECONDS = 0.025  # once something is due, until a job has claimed it
STOP_WITHIN_SECONDS = 0.25
FAILED_JOB_SECONDS = 600


def job_queue(name: str, redis: Redis) -> Queue:
    return Queue(keys.QUEUE + name, connection=redis, serializer=JSONSerializer)


class Poller:
    """Give it a Redis client that never retries.

    After a failover its subscription may be left on the old primary, where it would hear nothing.
    The heartbeat's write then fails, and `run` raises and is started again on new connections.
    """

    def __init__(self, context: JobContext, name: str, redis: Redis) -> None:
        self._context = context
        self._name = name
        self._redis = redis
        self._scripts = Scripts(redis)
        self._queue = job_queue(name, redis)
        waiting = [keys.WAITING + channel for channel in context.service.channels]
        self._watched = waiting if name == heartbeat.TEXTS else [keys.DEADLINES]

    def run(self) -> None:
        with self._redis, self._redis.pubsub() as announcements:
            announcements.subscribe(keys.WAKE + self._name)
            announcements.get_message(timeout=STOP_WITHIN_SECONDS)  # Redis confirms it
            beat_at = poll_at = 0.0
            while not self._context.stop.is_set():
                if monotonic() >= beat_at:
                    heartbeat.beat(self._redis, self._name)
                    beat_at = monotonic() + heartbeat.BEAT_SECONDS
                if monotonic() >= poll_at:
                    poll_at = self.poll() + monotonic()
                timeout = min(poll_at - monotonic(), STOP_WITHIN_SECONDS)
                heard = announcements.get_message(timeout=max(0, timeout))
                # A job at work finds what is due itself, so then there is no hurry.
                if heard and heard["type"] == "message":
                    soonest = RECHECK_SECONDS if self._context.busy else 0
                    delay = max(soonest, float(heard["data"]) / SECOND)
                    poll_at = min(poll_at, monotonic() + delay)

    def poll(self) -> float:
        """See that a job is at work on whatever is due. Returns the seconds until the next poll."""
        wait: int = self._scripts.run("next_due", self._name, *self._watched)
        if wait:
            return (wait if 0 < wait < keys.LONGEST_SLEEP else keys.LONGEST_SLEEP) / SECOND
        if not self._context.busy:
            if self._queue.is_empty():
                self._queue.enqueue(
                    JOBS[self._name],
                    job_timeout=LONGEST_JOB_SECONDS * 4,
                    result_ttl=0,
                    failure_ttl=FAILED_JOB_SECONDS,
                )
            self._context.job_is_queued.set()
        return RECHECK_SECONDS
