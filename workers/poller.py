"""Turns what is due in Redis into RQ jobs. Every worker has one; there is no leader.

RQ's own scheduler fires up to a second early or late, and stalls after a crash.
"""

import time

from rq import Queue

from service.model.units import SECOND
from service.store import heartbeat, keys
from workers.jobs import JOBS, LONGEST_JOB_SECONDS, JobContext

POLL_SECONDS = 0.025
BEAT_SECONDS = 1
FAILED_JOB_SECONDS = 600


class Poller:
    def __init__(self, context: JobContext, name: str, queue: Queue) -> None:
        self._context = context
        self._name = name
        self._queue = queue
        waiting = [keys.WAITING + channel for channel in context.service.channels]
        self._watched = waiting if name == heartbeat.TEXTS else [keys.DEADLINES]

    def run(self) -> None:
        next_beat = 0.0
        while not self._context.stop.wait(POLL_SECONDS):
            if time.monotonic() >= next_beat:
                heartbeat.beat(self._context.service.redis, self._name)
                next_beat = time.monotonic() + BEAT_SECONDS
            self.poll()

    def poll(self) -> None:
        """A job at work finds what is due itself, and one waiting in the queue soon will."""
        if not self._context.busy and self._is_due() and self._queue.is_empty():
            self._queue.enqueue(
                JOBS[self._name],
                job_timeout=LONGEST_JOB_SECONDS * 4,
                result_ttl=0,
                failure_ttl=FAILED_JOB_SECONDS,
            )

    def _is_due(self) -> bool:
        with self._context.service.redis.pipeline(transaction=False) as asking:
            asking.time()
            for key in self._watched:
                asking.zrange(key, 0, 0, withscores=True)
            (seconds, micros), *earliest = asking.execute()
        now = seconds * SECOND + micros // 1000
        return any(due_at <= now for found in earliest for _, due_at in found)
