"""One RQ worker, for timeouts or for texts, and the poller that wakes it."""

import logging
import sys
import threading
import time
from contextlib import suppress

import redis
from redis import RedisError
from rq import Queue, SimpleWorker
from rq.exceptions import StopRequested
from rq.job import Job
from rq.serializers import JSONSerializer

from service.store import keys
from service.store.connections import WORKER_CONNECTIONS, connect
from service.wiring import Service
from workers import jobs
from workers.lifetime import keep_running
from workers.poller import Poller
from workers.sender_pool import SenderPool

REGISTER_SECONDS = 45  # RQ forgets a worker a minute after its `worker_ttl`
FAILED_JOB_SECONDS = 600


class Worker(SimpleWorker):
    """Runs jobs without forking, and returns when it is stopped, suspended or loses Redis.

    RQ's own loop would back off for up to a minute, deaf to our signals.
    """

    def __init__(self, name: str, context: jobs.JobContext) -> None:
        connection = context.service.redis
        queue = Queue(keys.QUEUE + name, connection, serializer=JSONSerializer)
        super().__init__([queue], connection=connection, serializer=JSONSerializer, worker_ttl=15)
        self._job_name = jobs.JOBS[name]
        self._context = context
        self.log.addFilter(_is_not_about_losing_redis)

    @property
    def connection_timeout(self) -> int:
        """We never block on Redis, so RQ need not lengthen the timeout of the shared pool."""
        return 0

    def dequeue_job_and_maintain_ttl(
        self, timeout: int | None, max_idle_time: int | None = None
    ) -> tuple[Job, Queue] | None:
        """Waits for our alarm and not on Redis, which saves a connection and idle commands."""
        register_at = time.monotonic() + REGISTER_SECONDS
        with suppress(RedisError):
            while not self._context.stop.is_set():
                if self._context.alarm.wait(jobs.STOP_WITHIN_SECONDS):
                    return self._next_job()
                if time.monotonic() > register_at:
                    self.heartbeat()
                    register_at = time.monotonic() + REGISTER_SECONDS
        raise StopRequested

    def _next_job(self) -> tuple[Job, Queue]:
        """One that is already queued, or else a new one. Another worker may take ours first."""
        # Given two queues RQ pops with LPOP. Its LMOVE for one would only guard against a lost
        # job, which is harmless here.
        queues = self.queues * 2
        while not (
            found := Queue.dequeue_any(queues, None, self.connection, serializer=JSONSerializer)
        ):
            queues[0].enqueue(
                self._job_name,
                job_timeout=jobs.JOB_SECONDS * 4,
                result_ttl=0,
                failure_ttl=FAILED_JOB_SECONDS,
            )
        return found

    def check_for_suspension(self, burst: bool) -> None:
        super().check_for_suspension(burst=True)

    def subscribe(self) -> None:
        """We take no commands over pub/sub, whose thread would outlive a lost connection."""

    def _install_signal_handlers(self) -> None:
        """The process's own handlers set the event."""


def _is_not_about_losing_redis(_: logging.LogRecord) -> bool:
    """RQ would log a traceback and say that it is quitting, when we only wait for Redis."""
    return not isinstance(sys.exception(), redis.RedisError)


def work(service: Service, stop: threading.Event, name: str) -> None:
    with SenderPool(service) as senders:
        context = jobs.JobContext(service, senders, stop)
        jobs.CONTEXT.set(context)
        own_redis = connect(service.settings.redis_url, WORKER_CONNECTIONS, retries=0)
        poller = Poller(context, name, own_redis)
        threading.Thread(target=keep_running, args=[poller.run, stop], daemon=True).start()
        keep_running(lambda: _run_worker(name, context), stop)


def _run_worker(name: str, context: jobs.JobContext) -> None:
    try:
        Worker(name, context).work(logging_level="WARNING")
    finally:
        context.alarm.set(0)  # it may have rung for a job that never started
