"""`python -m workers`: keeps one process running for each kind of job.

An RQ worker does one job at a time, so timeouts and texts get one each: slow sending must never
delay a deadline.
"""

import logging
import signal
import subprocess
import sys
import threading

from service.logs import set_up_logs
from service.settings import load_settings
from service.store.heartbeat import QUEUES

log = logging.getLogger("workers")

CHECK_SECONDS = 0.2


def main() -> None:
    settings = load_settings()
    set_up_logs(settings)
    commands: list[tuple[str, ...]] = [("workers.runner", queue) for queue in QUEUES]
    if settings.polls_telegram:
        commands.append(("workers.telegram",))

    stop = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stop.set())
    children = {command: _start(command) for command in commands}
    while not stop.wait(CHECK_SECONDS):
        for command, child in children.items():
            if child.poll() is not None and not stop.is_set():
                log.warning("%s ended with %s; restarting it", " ".join(command), child.returncode)
                children[command] = _start(command)
    for child in children.values():
        child.terminate()
    for child in children.values():
        child.wait()


def _start(command: tuple[str, ...]) -> subprocess.Popen[bytes]:
    # The pipe closes even if we are killed outright, and the child takes that as its cue to stop.
    return subprocess.Popen([sys.executable, "-m", *command], stdin=subprocess.PIPE)


if __name__ == "__main__":
    main()
