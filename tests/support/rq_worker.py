"""A stock worker in the test's own process. RQ's job timeouts need the main thread."""

import signal
from contextlib import ExitStack, closing
from unittest.mock import patch

from rq import SimpleWorker
from rq.serializers import JSONSerializer

from service.store import keys
from workers import jobs
from workers.process import STOP_SIGNALS
from workers.sender_pool import SenderPool


def run_queued_jobs(service, redis_server):
    """Those of both queues, with this service, until their sends have ended."""
    with ExitStack() as stack:
        senders = stack.enter_context(closing(SenderPool(service)))
        own = {"own_service": lambda: service, "_senders": lambda: senders, "JOB_SECONDS": 0.5}
        stack.enter_context(patch.multiple(jobs, **own))
        stack.callback(jobs._announcements.cache_clear)
        for number in STOP_SIGNALS:
            stack.callback(signal.signal, number, signal.getsignal(number))
        queues = [keys.QUEUE + queue for queue in jobs.JOBS]
        worker = SimpleWorker(queues, connection=redis_server.client, serializer=JSONSerializer)
        worker.work(burst=True)
