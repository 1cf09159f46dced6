"""From a window's deadline to its texts entering the outbox, with 10,000 groups.

Every group has a window open with a play held behind it, and the deadlines fall evenly over 45 s.
Redis itself reports the push, and the time is taken as that report arrives, so every sample errs
on the late side.
"""

import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import quantiles

from redis import Redis

from service.model.addresses import phone_key
from service.model.inputs import Tick
from service.sandbox.faults import Faults
from service.store import keys
from tests.benchmarks.figures import Figure
from tests.benchmarks.tables import deal_tables, forget_texts, service_of, text
from tests.support.deployment import Deployment

GROUPS, SPREAD_SECONDS = 10_000, 45
WINDOW_SECONDS = 60  # time enough to open them all, and to start the worker


def measure(folder):
    settings = {"CHALLENGE_SECONDS": str(WINDOW_SECONDS)}
    with Deployment(folder, settings, faults=Faults(latency=0.25)) as deployment:
        service = service_of(deployment)
        deployment.sandbox.twilio.callbacks = False
        deployment.workers[0].stop()
        tables = deal_tables(service, GROUPS)
        forget_texts(service.redis)
        for table in tables:
            text(service, *table.play())
            text(service, *table.play())
        deadlines = _start_clocks(service, tables)
        deployment.start()

        # In a process of its own, where the sandbox's threads cannot delay the timing.
        with ProcessPoolExecutor(1, get_context("spawn")) as listener:
            pushes = listener.submit(_first_pushes, deployment.redis.url, deadlines).result()
    late = [(pushes[outbox] - deadline) * 1000 for outbox, deadline in deadlines.items()]
    yield Figure("Deadline to outbox", late, "{:.0f} ms")
    yield Figure("Deadline to outbox, p99", [quantiles(late, n=100)[98]], "{:.0f} ms", at_most=50)
    yield Figure("Deadlines fired early", [sum(ms < 0 for ms in late)], "{:.0f}", at_most=0)


def _start_clocks(service, tables):
    """Record the prompts as sent, since no one worker could send them all within a window.

    Returns when each window ends, by the outbox of somebody who will be told.
    """
    while leases := service.outbox.claim("sms", 0, 100)[0]:
        service.outbox.sent(leases)
    deadlines, began = {}, time.monotonic()
    for place, table in enumerate(tables):
        time.sleep(max(0, began + place * SPREAD_SECONDS / len(tables) - time.monotonic()))
        service.processor.apply(Tick(), code=table.code)
        clock = service.store.load(code=table.code).group(table.code).table.clock
        deadlines[keys.OUTBOX + phone_key(table.addresses[3])] = clock.ends_at / 1000
    return deadlines


def _first_pushes(redis_url, deadlines):
    with Redis.from_url(redis_url) as redis, redis.pubsub() as events:
        redis.config_set("notify-keyspace-events", "El")
        events.subscribe("__keyevent@0__:rpush")
        assert time.time() < min(deadlines.values()), "the first window closed too soon"
        pushes = {}
        while len(pushes) < len(deadlines):
            event = events.get_message(timeout=WINDOW_SECONDS)
            assert event, "a window never closed"
            if event["type"] == "message" and (outbox := event["data"].decode()) in deadlines:
                pushes.setdefault(outbox, time.time())
        return pushes
