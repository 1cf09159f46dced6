"""Running a worker process: it waits out Redis's restarts, and stops when its supervisor does."""

import gc
import logging
import signal
import threading
from collections.abc import Callable
from multiprocessing import parent_process

from redis import RedisError

from service.logs import set_up_logs
from service.settings import load_settings
from service.store.connections import WORKER_CONNECTIONS, connect
from service.wiring import Service, wire

log = logging.getLogger(__name__)

RECONNECT_SECONDS = 0.25

Work = Callable[[Service, threading.Event], None]


def run_until_stopped(work: Work) -> None:
    """`work` should finish what it has in hand, and return, once the event is set."""
    stop = _stop_on_signals()
    settings = load_settings()
    set_up_logs(settings)
    service = wire(settings, redis=connect(settings.redis_url, WORKER_CONNECTIONS))
    gc.freeze()  # or a full collection would walk every imported module, and delay a deadline
    threading.Thread(target=_stop_with_supervisor, args=[stop], daemon=True).start()
    keep_running(lambda: work(service, stop), stop)
    service.timings.flush()


def _stop_on_signals() -> threading.Event:
    stop = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stop.set())
    return stop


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


def _stop_with_supervisor(stop: threading.Event) -> None:
    if supervisor := parent_process():
        supervisor.join()  # which returns even if it is killed outright
        stop.set()
