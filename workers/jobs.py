"""The RQ jobs. They take no arguments and claim their own work, so a lost or spare one is harmless.

Queued jobs name these functions, so the names are part of the stored format.
"""

import logging
import math
import os
from collections.abc import Callable
from functools import cache, lru_cache
from time import monotonic

from redis import RedisError
from rq import get_current_job
from rq.suspension import is_suspended

from service.model.inputs import Tick
from service.model.units import SECOND
from service.store import heartbeat, keys, timings
from service.store.connections import has_reconnected
from service.store.subscription import Subscription
from service.wiring import Service
from workers.process import own_service
from workers.sender_pool import SenderPool

log = logging.getLogger(__name__)

JOBS = {keys.TIMEOUTS: "workers.jobs.fire_deadlines", keys.TEXTS: "workers.jobs.send_texts"}
# A job costs RQ about 70 commands, so each stays for whatever falls due in this time. RQ stops or
# suspends a worker only between jobs, so the time is short.
JOB_SECONDS = 2
STEP_SECONDS = 0.01  # a busy job takes steps no faster, so that each finds more to do
GROUPS_PER_CLAIM = 20
RETRY_BAD_GROUP = 30 * SECOND

# Does what is due. Returns the milliseconds until more will be, or None if nothing is waiting.
Step = Callable[[], int | None]


def fire_deadlines() -> None:
    service = own_service()
    _repeat(lambda: wake_due_groups(service), keys.TIMEOUTS)
    service.timings.flush()


def send_texts() -> None:
    senders = _senders()
    _repeat(senders.step, keys.TEXTS)
    if "RQ_JOB_ID" in os.environ:  # RQ's default worker forked for this job, and ends with it
        senders.close()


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


def _repeat(step: Step, queue: str) -> None:
    redis = own_service().redis
    try:
        # Only a write shows that Redis has failed over, and moves us to the new primary.
        heartbeat.check_writable(redis)
        if not is_suspended(redis):  # a worker that was idle takes one more job before it notices
            _take_steps(step, queue)
        heartbeat.check_writable(redis)
    except RedisError as error:
        log.warning("lost Redis during a job: %s", type(error).__name__)
    if has_reconnected(redis) and (job := get_current_job()):
        # RQ's own connections would go on reading from an old primary, or wait for a dead one.
        job.connection.connection_pool.disconnect(inuse_connections=False)


def _take_steps(step: Step, queue: str) -> None:
    ends_at = monotonic() + JOB_SECONDS
    while (began := monotonic()) < ends_at:
        wait = step()
        due_at = math.inf if wait is None else began + wait / SECOND
        _sleep(min(due_at, ends_at), queue, not_before=began + STEP_SECONDS)


def _sleep(until: float, queue: str, not_before: float) -> None:
    """Wake sooner if a script announces work that is due sooner."""
    while heard := _announcements(queue).hear(max(until, not_before) - monotonic()):
        until = min(until, monotonic() + float(heard.message or 0) / SECOND)


@lru_cache(maxsize=1)
def _announcements(queue: str) -> Subscription:
    """Kept from one job to the next, since each new one needs a new connection.

    A process has only one connection to spare, even if it serves both queues.
    """
    return Subscription(own_service().redis, keys.WAKE + queue)


@cache
def _senders() -> SenderPool:
    """Kept from one job to the next, so that a send that hangs never delays the next job."""
    return SenderPool(own_service())
