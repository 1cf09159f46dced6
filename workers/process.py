"""What every worker process needs: its service, and patience while Redis is away."""

import logging
import signal
import threading
from collections.abc import Callable
from functools import cache

from redis import RedisError

from service.settings import load_settings
from service.store.connections import WORKER_CONNECTIONS, connect
from service.wiring import Service, wire

log = logging.getLogger(__name__)

RECONNECT_SECONDS = 0.25
STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)

# It should finish what it has in hand, and return, once the event is set.
Work = Callable[[Service, threading.Event], None]


@cache
def own_service() -> Service:
    """A job has no arguments, so each process wires its own service, on first use."""
    settings = load_settings()
    return wire(settings, redis=connect(settings.redis_url, WORKER_CONNECTIONS))


def run_until_stopped(work: Work) -> None:
    stop = threading.Event()
    for number in STOP_SIGNALS:
        signal.signal(number, lambda *_: stop.set())
    keep_running(lambda: work(own_service(), stop), stop)


def keep_running(work: Callable[[], object], stop: threading.Event) -> None:
    """Call `work` again whenever it returns or loses Redis, until the event is set."""
    complained = False
    while not stop.is_set():
        try:
            work()
            complained = False
        except RedisError as error:
            if not complained:
                log.warning("waiting for Redis: %s", type(error).__name__)
            complained = True
        stop.wait(RECONNECT_SECONDS)
