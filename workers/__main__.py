"""`python -m workers`: keeps one process running for each kind of job.

An RQ worker does one job at a time, so timeouts and texts get one each: slow sending must never
delay a deadline. Where the system can fork, they start with our imports already made, so one that
dies is replaced at once.
"""

import logging
from functools import partial
from multiprocessing import Process

from service.logs import set_up_logs
from service.settings import load_settings
from service.store.heartbeat import QUEUES
from workers import runner, telegram
from workers.lifetime import Work, run_until_stopped, stop_on_signals

log = logging.getLogger("workers")

CHECK_SECONDS = 0.2


def main() -> None:
    settings = load_settings()
    set_up_logs(settings)
    kinds: dict[str, Work] = {queue: partial(runner.work, name=queue) for queue in QUEUES}
    if settings.polls_telegram:
        kinds["Telegram's updates"] = telegram.poll

    stop = stop_on_signals()
    children = {kind: _start(work) for kind, work in kinds.items()}
    while not stop.wait(CHECK_SECONDS):
        for kind, child in children.items():
            if not (child.is_alive() or stop.is_set()):
                log.warning("the process for %s ended with %s; restarting it", kind, child.exitcode)
                children[kind] = _start(kinds[kind])
    # More than once, since a child that has only just started may not be listening for it yet.
    while alive := [child for child in children.values() if child.is_alive()]:
        for child in alive:
            child.terminate()
        alive[0].join(1)


def _start(work: Work) -> Process:
    child = Process(target=run_until_stopped, args=[work])
    child.start()
    return child


if __name__ == "__main__":
    main()
