"""`python -m workers`: keeps a poller running, and an RQ worker for each queue.

An RQ worker does one job at a time, so timeouts and texts get one each: slow sending must never
delay a deadline. Where the system can fork, they start with our imports already made, so one that
ends is replaced at once.
"""

import gc
import logging
import os
import signal
import threading
from collections.abc import Callable
from functools import partial
from multiprocessing import Process, parent_process

from service.logs import set_up_logs
from service.settings import load_settings
from service.supervisor import Supervisor
from workers import poller, rq_worker, telegram
from workers.jobs import JOBS
from workers.process import STOP_SIGNALS, own_service, run_until_stopped

log = logging.getLogger("workers")


class _Child(Process):
    def __init__(self, work: Callable[[], None]) -> None:
        super().__init__(target=_run_child, args=[work])
        self.start()

    def poll(self) -> int | None:
        return self.exitcode


def _run_child(work: Callable[[], None]) -> None:
    for number in STOP_SIGNALS:  # a fork inherits the supervisor's handlers, which only count
        signal.signal(number, signal.SIG_DFL)
    set_up_logs(own_service().settings)
    gc.freeze()  # or a full collection would walk every imported module, and delay a deadline
    threading.Thread(target=_stop_with_supervisor, daemon=True).start()
    work()


def _stop_with_supervisor() -> None:
    if supervisor := parent_process():
        supervisor.join()  # which returns even if it is killed outright
        os.kill(os.getpid(), signal.SIGTERM)


def main() -> None:
    settings = load_settings()
    set_up_logs(settings)
    kinds: dict[str, Callable[[], None]] = {
        "the poller": partial(run_until_stopped, poller.poll),
        **{queue: partial(rq_worker.work, queue) for queue in JOBS},
    }
    if settings.polls_telegram:
        kinds["Telegram's updates"] = partial(run_until_stopped, telegram.poll)

    supervisor = Supervisor()
    children = {kind: _Child(work) for kind, work in kinds.items()}
    while kind := supervisor.first_to_end(children):
        log.warning("the process for %s ended with %s; restarting it", kind, children[kind].poll())
        children[kind] = _Child(kinds[kind])
    supervisor.stop(children.values())


if __name__ == "__main__":
    main()
