"""Enqueues a job whenever work is due. Any number of pollers may run; there is no leader.

A script that schedules something soon announces it, and the poller looks for the rest now and then.
RQ's own scheduler fires up to a second early or late, and stalls after a crash.
"""

import threading
from contextlib import closing
from time import monotonic

from rq import Queue
from rq.serializers import JSONSerializer

from service.model.units import SECOND
from service.store import heartbeat, keys
from service.store.scripts import Scripts
from service.store.subscription import Subscription
from service.wiring import Service
from workers.jobs import JOB_SECONDS, JOBS
from workers.list_checker import ListChecker
from workers.process import keep_running

# Soon enough to find in good time whatever was too far off to be announced.
POLL_SECONDS = keys.LONGEST_SLEEP / SECOND - 1
# Work that a running job leaves this late gets another job: its worker is dead, or needs help.
PATIENCE_SECONDS = 0.1
STUCK_SECONDS = 2 * JOB_SECONDS  # no live worker leaves a job waiting for so long
JOB_TIMEOUT_SECONDS = 30
# Not 0: RQ records a job's end again if Redis's reply is lost, and fails the job if it is gone.
FINISHED_JOB_SECONDS = 1
FAILED_JOB_SECONDS = 600
STOP_WITHIN_SECONDS = 0.25


class Feeder:
    """Keeps one queue supplied. It adds a job only when none is waiting.

    RQ's `unique` would not do that. It refuses an id for as long as a killed worker's job has it.
    """

    def __init__(self, service: Service, name: str) -> None:
        self._redis = service.redis
        self._scripts = Scripts(service.redis)
        self._name = name
        self._queue = Queue(keys.QUEUE + name, service.redis, serializer=JSONSerializer)
        outboxes = [keys.WAITING + channel for channel in service.channels]
        self._schedules = outboxes if name == keys.TEXTS else [keys.DEADLINES]
        self.look_at = 0.0
        self._job_ends_at = 0.0  # the latest job should run at least until then
        self._waiting: list[str] = []  # the ids of the jobs that no worker had taken at last look
        self._waiting_since = 0.0

    def expect(self, milliseconds: float) -> None:
        """Work is due in that time, or is that far overdue."""
        due_at = monotonic() + milliseconds / SECOND
        left_to_job_until = min(due_at + PATIENCE_SECONDS, self._job_ends_at)
        self.look_at = min(self.look_at, max(due_at, left_to_job_until))

    def look(self) -> None:
        self.look_at = monotonic() + POLL_SECONDS
        self.expect(self._scripts.run("next_due", self._name, *self._schedules))
        if self.look_at > monotonic():
            self._waiting = []
            return
        now, waiting = monotonic(), self._queue.get_job_ids()
        if waiting != self._waiting:
            self._waiting, self._waiting_since = waiting, now
        if not waiting:
            self._queue.enqueue(
                JOBS[self._name],
                job_timeout=JOB_TIMEOUT_SECONDS,
                result_ttl=FINISHED_JOB_SECONDS,
                failure_ttl=FAILED_JOB_SECONDS,
            )
        self._job_ends_at, self.look_at = now + JOB_SECONDS, now + PATIENCE_SECONDS

    def beat(self) -> None:
        """Say that the queue has a worker, unless its jobs are not being taken."""
        if not self._waiting or monotonic() < self._waiting_since + STUCK_SECONDS:
            heartbeat.beat(self._redis, self._name)


def poll(service: Service, stop: threading.Event) -> None:
    checker = ListChecker(service, stop)
    if service.missed_webhooks.lists:
        threading.Thread(target=keep_running, args=[checker.run, stop], daemon=True).start()
    keep_running(lambda: _feed_queues(service, checker, stop), stop)


def _feed_queues(service: Service, checker: ListChecker, stop: threading.Event) -> None:
    """A heartbeat is a write, so after a failover it leads the subscription to the new primary."""
    feeders = {keys.WAKE + name: Feeder(service, name) for name in JOBS}
    beat_at = 0.0
    with closing(Subscription(service.redis, keys.GAP, *feeders)) as announcements:
        while not stop.is_set():
            if monotonic() >= beat_at:
                beat_at = monotonic() + heartbeat.BEAT_SECONDS
                for feeder in feeders.values():
                    feeder.beat()
            for feeder in feeders.values():
                if monotonic() >= feeder.look_at:
                    feeder.look()

            wait = min(feeder.look_at for feeder in feeders.values()) - monotonic()
            match announcements.hear(min(wait, STOP_WITHIN_SECONDS)):
                case (keys.GAP, None):  # we have just started or found Redis again, as web may have
                    service.list_checks.announce_gap()
                case (keys.GAP, _):
                    checker.after_gap()
                case (topic, milliseconds):
                    feeders[topic].expect(float(milliseconds or 0))
                    if milliseconds and topic == keys.WAKE + keys.TEXTS:
                        checker.after_send()
