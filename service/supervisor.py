"""Watching and stopping child processes, for `python -m workers` and for the commands."""

import signal
import time
from collections.abc import Callable, Iterable, Mapping
from typing import Protocol

POLL_SECONDS = 0.1
# A child that has only just started may miss a signal. RQ takes a second one as an order to
# abandon its job, so this is longer than a job lasts.
ASK_AGAIN_SECONDS = 5


class Child(Protocol):
    def poll(self) -> int | None:
        """Its exit status, once it has ended."""

    def terminate(self) -> None: ...


class Supervisor:
    def __init__(self) -> None:
        self.signals = 0  # how often we have been asked to stop
        is_under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        for number in (signal.SIGINT, signal.SIGTERM, *([] if is_under_nohup else [signal.SIGHUP])):
            signal.signal(number, self._count_signal)

    def first_to_end(self, children: Mapping[str, Child]) -> str | None:
        """Waits for one to end, and returns its name. None once we are asked to stop."""
        while True:
            ended = [name for name, child in children.items() if child.poll() is not None]
            if self.signals or ended:
                return None if self.signals else ended[0]
            time.sleep(POLL_SECONDS)

    def stop(self, children: Iterable[Child], give_up: Callable[[], bool] = lambda: False) -> None:
        running, ask_at = list(children), 0.0
        while (running := [child for child in running if child.poll() is None]) and not give_up():
            if time.monotonic() >= ask_at:
                ask_at = time.monotonic() + ASK_AGAIN_SECONDS
                for child in running:
                    child.terminate()
            time.sleep(POLL_SECONDS)

    def _count_signal(self, number: int, frame: object) -> None:
        self.signals += 1
