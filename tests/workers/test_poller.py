"""The poller, on a real redis-server."""

import threading

from service.store import keys
from service.store.connections import connect
from tests.support.in_process_service import ANN, InProcessService
from tests.support.programs import wait_for
from workers.jobs import JobContext
from workers.lifetime import keep_running
from workers.poller import Poller
from workers.sender_pool import SenderPool


def test_a_sender_with_nothing_to_write_follows_a_failover(redis_server):
    worker, stop = InProcessService(connect(redis_server.url)), threading.Event()
    context = JobContext(worker.wired, SenderPool(worker.wired), stop)
    poller = Poller(context, keys.TEXTS, connect(redis_server.url, retries=0))
    polling = threading.Thread(target=keep_running, args=[poller.run, stop])
    polling.start()
    try:
        wait_for(lambda: redis_server.client.exists(keys.CLOCK_SEEN + keys.TEXTS), "a first poll")
        assert worker.claim() == []

        redis_server.fail_over()
        InProcessService(redis_server.client).text(ANN, "new")

        assert context.alarm.wait(30)
        assert {lease.text.to for lease in worker.claim()} == {ANN}
    finally:
        stop.set()
        polling.join()
