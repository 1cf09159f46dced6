"""The RQ jobs. They take no arguments and claim their own work, so a lost or spare one is harmless.

Queued jobs name these functions, so the names are part of the stored format.
"""

import logging
import threading
import time
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field

from redis import RedisError

from service.model.inputs import Tick
from service.model.units import SECOND
from service.store import heartbeat, timings
from service.wiring import Service
from workers.sender_pool import SenderPool

log = logging.getLogger(__name__)

JOBS = {
    heartbeat.TIMEOUTS: "workers.jobs.fire_deadlines",
    heartbeat.TEXTS: "workers.jobs.send_texts",
}
LONGEST_JOB_SECONDS = 30  # then it makes way for the next, so that RQ sees the worker alive
GROUPS_PER_CLAIM = 20
RETRY_BAD_GROUP = 30 * SECOND


@dataclass
class JobContext:
    """What a worker process shares with its jobs."""

    service: Service
    senders: SenderPool
    stop: threading.Event
    busy: bool = False
    job_is_queued: threading.Event = field(default_factory=threading.Event)

    def repeat(self, step: Callable[[], bool]) -> None:
        """Take steps for as long as they find work."""
        end = time.monotonic() + LONGEST_JOB_SECONDS
        self.busy = True
        try:
            while not self.stop.is_set() and time.monotonic() < end and step():
                pass
        except RedisError as error:
            log.warning("lost Redis during a job: %s", type(error).__name__)
        finally:
            self.busy = False


CONTEXT = ContextVar[JobContext]("context")


def fire_deadlines() -> None:
    context = CONTEXT.get()
    context.repeat(lambda: wake_due_groups(context.service))


def send_texts() -> None:
    context = CONTEXT.get()
    context.repeat(context.senders.step)


def wake_due_groups(service: Service) -> bool:
    """Returns whether any was due."""
    codes = service.store.claim_due_groups(GROUPS_PER_CLAIM)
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
    return bool(codes)
