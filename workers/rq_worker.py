"""One stock RQ worker, as `python -m workers` runs it. It does the same as `rq worker`."""

import logging
import signal
import sys
import threading
import time
from contextlib import suppress

from redis import Redis, RedisError
from redis.backoff import ConstantBackoff
from redis.client import PubSubWorkerThread
from redis.retry import Retry
from rq import SimpleWorker
from rq.serializers import JSONSerializer

from service.store import heartbeat, keys
from service.store.connections import REDIS_TIMEOUT_SECONDS
from workers.process import RECONNECT_SECONDS, STOP_SIGNALS, own_service

# RQ then asks for a job every 4 s, and `rq info` forgets a killed worker after about 80 s.
WORKER_TTL = 19
RETRIES, RETRY_SECONDS = 10, 0.1


def work(queue: str) -> None:
    """Returns when it is stopped, or when RQ gives up on Redis. The supervisor restarts it."""
    threading.excepthook = _report_unless_rqs
    _wait_for_redis()
    with suppress(RedisError):
        _new_worker(queue).work(logging_level="WARNING")
    for number in STOP_SIGNALS:  # RQ's handlers would cut short the sends that are still in flight
        signal.signal(number, signal.SIG_IGN)


def _wait_for_redis() -> None:
    while True:
        with suppress(RedisError):
            return heartbeat.check_writable(own_service().redis)
        time.sleep(RECONNECT_SECONDS)


def _new_worker(queue: str) -> SimpleWorker:
    url = own_service().settings.redis_url
    # A failover ends RQ's wait for a job with an error reply, on which RQ would quit.
    retry = Retry(ConstantBackoff(RETRY_SECONDS), RETRIES, (RedisError,))
    redis = Redis.from_url(url, socket_connect_timeout=REDIS_TIMEOUT_SECONDS, retry=retry)
    worker = SimpleWorker(
        keys.QUEUE + queue, connection=redis, serializer=JSONSerializer, worker_ttl=WORKER_TTL
    )
    worker.max_connection_wait_time = RECONNECT_SECONDS
    worker.log.addFilter(_is_not_about_losing_redis)
    # RQ has just allowed Redis 10 s more than its own wait, which is too long for a dead primary.
    pool = redis.connection_pool
    pool.connection_kwargs["socket_timeout"] = worker.dequeue_timeout + REDIS_TIMEOUT_SECONDS
    pool.reset()
    return worker


def _is_not_about_losing_redis(_: logging.LogRecord) -> bool:
    """RQ would log every try, with a traceback. The poller says once that Redis is away."""
    return not isinstance(sys.exception(), RedisError)


def _report_unless_rqs(failure: threading.ExceptHookArgs) -> None:
    """As it quits, RQ may close a socket under its own listening thread, which does no harm."""
    if not isinstance(failure.thread, PubSubWorkerThread):
        threading.__excepthook__(failure)
