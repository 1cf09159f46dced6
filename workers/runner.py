"""`python -m workers.runner timeouts|texts`: one RQ worker, and the poller that wakes it."""

import logging
import sys
import threading
from contextlib import suppress

import redis
from redis import RedisError
from rq import Queue, SimpleWorker
from rq.exceptions import DequeueTimeout, StopRequested
from rq.job import Job
from rq.serializers import JSONSerializer

from service.store import keys
from service.wiring import Service, connect
from workers import jobs
from workers.lifetime import keep_running, run_until_stopped
from workers.poller import Poller
from workers.sender_pool import SenderPool

LISTEN_SECONDS = 1


class Worker(SimpleWorker):
    """Runs jobs without forking, and returns when it is stopped, suspended or loses Redis.

    RQ's own loop would back off for up to a minute, deaf to our signals.
    """

    def __init__(self, queue: Queue, stop: threading.Event) -> None:
        super().__init__(
            [queue], connection=queue.connection, serializer=JSONSerializer, worker_ttl=15
        )
        self._stop = stop
        self.log.addFilter(_is_not_about_losing_redis)

    def dequeue_job_and_maintain_ttl(
        self, timeout: int | None, max_idle_time: int | None = None
    ) -> tuple[Job, Queue] | None:
        # Given two queues RQ pops with BLPOP. Its BLMOVE for one would only guard against a lost
        # job, which is harmless here, and in the demo's store it returns at once and spins.
        queues = self.queues * 2
        with suppress(RedisError):
            while not self._stop.is_set():
                with suppress(DequeueTimeout):
                    return Queue.dequeue_any(
                        queues, LISTEN_SECONDS, self.connection, serializer=JSONSerializer
                    )
                self.heartbeat()
        raise StopRequested

    def check_for_suspension(self, burst: bool) -> None:
        super().check_for_suspension(burst=True)

    def subscribe(self) -> None:
        """We take no commands over pub/sub, whose thread would outlive a lost connection."""

    def _install_signal_handlers(self) -> None:
        """The process's own handlers set the event."""


def _is_not_about_losing_redis(_: logging.LogRecord) -> bool:
    """RQ would log a traceback and say that it is quitting, when we only wait for Redis."""
    return not isinstance(sys.exception(), redis.ConnectionError | redis.TimeoutError)


def work(service: Service, stop: threading.Event, name: str) -> None:
    # RQ lengthens its connection's timeout, so it gets one of its own.
    connection = connect(service.settings.redis_url)
    queue = Queue(keys.QUEUE + name, connection=connection, serializer=JSONSerializer)
    with SenderPool(service) as senders:
        context = jobs.JobContext(service, senders, stop)
        jobs.CONTEXT.set(context)
        poller = Poller(context, name, queue)
        threading.Thread(target=keep_running, args=[poller.run, stop], daemon=True).start()
        keep_running(lambda: Worker(queue, stop).work(logging_level="WARNING"), stop)


if __name__ == "__main__":
    run_until_stopped(lambda service, stop: work(service, stop, sys.argv[1]))
