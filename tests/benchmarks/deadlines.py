"""From a window's deadline to its texts entering the outbox, with 10,000 groups.

Every group has a window open with a play held behind it, and the deadlines fall evenly over 45 s.
Redis itself reports the push, and the time is taken as that report arrives, so every sample errs
on the late side.
"""

import time
from collections import defaultdict
from statistics import quantiles

from service.model.addresses import phone_key
from service.model.inputs import Tick
from service.sandbox.faults import Faults
from service.store import keys
from tests.benchmarks.figures import Figure
from tests.benchmarks.tables import deal_tables, forget_texts, service_of, text
from tests.support.deployment import Deployment
from tests.support.programs import wait_for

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

        pushes = defaultdict(list)
        service.redis.config_set("notify-keyspace-events", "El")
        events = deployment.redis.client.pubsub()
        events.subscribe(
            **{"__keyevent@0__:rpush": lambda got: pushes[got["data"].decode()].append(time.time())}
        )
        listener = events.run_in_thread(sleep_time=1, daemon=True)
        assert time.time() < min(deadlines.values()), "the first window closed too soon"
        time.sleep(max(deadlines.values()) - time.time())
        wait_for(lambda: all(outbox in pushes for outbox in deadlines), "every window")
        listener.stop()
        listener.join()
    late = [(pushes[outbox][0] - deadline) * 1000 for outbox, deadline in deadlines.items()]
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
