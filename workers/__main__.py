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
from service.supervisor import Supervisor
from workers import runner, telegram
from workers.lifetime import Work, run_until_stopped

log = logging.getLogger("workers")


class _Child(Process):
    def __init__(self, work: Work) -> None:
        super().__init__(target=run_until_stopped, args=[work])
        self.start()

    def poll(self) -> int | None:
        return self.exitcode


def main() -> None:
    settings = load_settings()
    set_up_logs(settings)
    kinds: dict[str, Work] = {queue: partial(runner.work, name=queue) for queue in QUEUES}
    if settings.polls_telegram:
        kinds["Telegram's updates"] = telegram.poll

    supervisor = Supervisor()
    children = {kind: _Child(work) for kind, work in kinds.items()}
    while kind := supervisor.first_to_end(children):
        log.warning("the process for %s ended with %s; restarting it", kind, children[kind].poll())
        children[kind] = _Child(kinds[kind])
    supervisor.stop(children.values())


if __name__ == "__main__":
    main()
