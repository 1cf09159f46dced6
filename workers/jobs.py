"""The RQ jobs. They take no arguments and claim their own work, so a lost or spare one is harmless.

Queued jobs name these functions, so the names are part of the stored format.
"""

import logging
import threading
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from time import monotonic

from redis import RedisError

from service.model.inputs import Tick
from service.model.units import SECOND
from service.store import keys, timings
from service.wiring import Service
from workers.alarm import Alarm
from workers.sender_pool import SenderPool

log = logging.getLogger(__name__)

JOBS = {keys.TIMEOUTS: "workers.jobs.fire_deadlines", keys.TEXTS: "workers.jobs.send_texts"}
# Starting a job costs RQ about 30 commands, so one stays for whatever falls due in this time.
JOB_SECONDS = 30
STEP_SECONDS = 0.01  # a busy worker takes steps no faster, so that each finds more to do
STOP_WITHIN_SECONDS = 0.25
GROUPS_PER_CLAIM = 20
RETRY_FAILED_STEP = SECOND // 4
RETRY_BAD_GROUP = 30 * SECOND


@dataclass
class JobContext:
    """What a worker process shares with its jobs."""

    service: Service
    senders: SenderPool
    stop: threading.Event
    alarm: Alarm = field(default_factory=Alarm)

    def repeat(self, step: Callable[[], int | None]) -> None:
        """Take a step whenever the alarm rings. Each returns the milliseconds until the next."""
        end = monotonic() + JOB_SECONDS
        self.alarm.set(0)
        try:
            while not self.stop.is_set() and monotonic() < end:
                if self.alarm.wait(STOP_WITHIN_SECONDS):
                    self._take(step)
        except RedisError as error:
            log.warning("lost Redis during a job: %s", type(error).__name__)

    def _take(self, step: Callable[[], int | None]) -> None:
        began = monotonic()
        wait: int | None = RETRY_FAILED_STEP
        try:
            wait = step()
        finally:
            if wait is not None:
                self.alarm.set(began + wait / SECOND - monotonic())
        self.stop.wait(began + STEP_SECONDS - monotonic())


CONTEXT = ContextVar[JobContext]("context")


def fire_deadlines() -> None:
    context = CONTEXT.get()
    context.repeat(lambda: wake_due_groups(context.service))


def send_texts() -> None:
    context = CONTEXT.get()
    context.repeat(context.senders.step)


def wake_due_groups(service: Service) -> int | None:
    """Returns the milliseconds until another group is due, if there is one."""
    codes, wait = service.store.claim_due_groups(GROUPS_PER_CLAIM)
    for code in codes:
        try:
            found = service.processor.apply(Tick(), code=code)
        except RedisError:
            raise
        except Exception:
            # One group's trouble must hold up no other.
            log.exception("could not wake group %s", code)
            service.store.postpone(code, RETRY_BAD_GROUP)
            continue
        group = found.group(code)
        if code in found.damaged:
            service.store.postpone(code, RETRY_BAD_GROUP)
        elif group and group.due_at and group.due_at <= found.now:
            service.timings.observe(timings.DEADLINE, (found.now - group.due_at) / SECOND)
    return wait
