"""A worker in the test's own process. RQ's job timeouts need the main thread."""

import threading

from tests.support.programs import wait_for
from workers import jobs
from workers.runner import Worker
from workers.sender_pool import SenderPool


def work_until(is_done, service, queue):
    """With no poller, the alarm is rung for it."""
    with SenderPool(service) as senders:
        context = jobs.JobContext(service, senders, threading.Event())
        jobs.CONTEXT.set(context)

        def watch():
            try:
                wait_for(lambda: is_done() or context.alarm.set(0), "the worker")
            finally:
                context.stop.set()

        threading.Thread(target=watch).start()
        Worker(queue, context).work()
