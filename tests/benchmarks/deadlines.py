"""From a window's deadline to its texts entering the outbox, with 1,000 groups at live pace.

Each window closes on a held play. Redis itself reports the push, and the time is taken as that
report arrives, so every sample errs on the late side.
"""

import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from statistics import quantiles

from service.model.addresses import phone_key
from service.sandbox.faults import Faults
from service.store import keys
from tests.benchmarks.figures import Figure
from tests.benchmarks.tables import deal_tables, forget_texts, service_of
from tests.support.deployment import Deployment
from tests.support.programs import wait_for

GROUPS, WINDOW = 1_000, 45


def measure(folder):
    with Deployment(folder, faults=Faults(latency=0.25)) as deployment:
        service, sandbox = service_of(deployment), deployment.sandbox
        sandbox.twilio.callbacks = False
        deployment.workers[0].stop()
        tables = deal_tables(service, GROUPS)
        forget_texts(service.redis)
        deployment.start()

        pushes, deadlines = defaultdict(list), {}
        service.redis.config_set("notify-keyspace-events", "El")
        events = deployment.redis.client.pubsub()
        events.subscribe(
            **{"__keyevent@0__:rpush": lambda got: pushes[got["data"].decode()].append(time.time())}
        )
        listener = events.run_in_thread(sleep_time=1, daemon=True)

        def play(table):
            address, body = table.play()
            assert sandbox.phone(address).send(body) == 200

        def read_deadline(table):
            clock = service.store.load(code=table.code).group(table.code).table.clock
            deadlines[table.code] = clock.ends_at / 1000

        # A play, the next one held, and after the window another, so the load never lets up.
        _in_turn(tables, [(0, play), (2, play), (20, read_deadline), (WINDOW + 3, play)])
        outboxes = {t.code: keys.OUTBOX + phone_key(t.addresses[3]) for t in tables}
        wait_for(lambda: all(len(pushes[key]) >= 2 for key in outboxes.values()), "every window")
        listener.stop()
        listener.join()
    late = [(pushes[key][1] - deadlines[code]) * 1000 for code, key in outboxes.items()]
    yield Figure("Deadline to outbox", late, "{:.0f} ms")
    yield Figure("Deadline to outbox, p99", [quantiles(late, n=100)[98]], "{:.0f} ms", at_most=250)
    yield Figure("Deadlines fired early", [sum(ms < 0 for ms in late)], "{:.0f}", at_most=0)


def _in_turn(tables, steps):
    """Take each table through the steps, with their starts spread evenly over one window."""
    tasks = [
        (place * WINDOW / len(tables) + after, step, table)
        for place, table in enumerate(tables)
        for after, step in steps
    ]
    start, running = time.monotonic(), []
    with ThreadPoolExecutor(8) as pool:
        for at, step, table in sorted(tasks, key=lambda task: task[0]):
            time.sleep(max(0, start + at - time.monotonic()))
            running.append(pool.submit(step, table))
    for task in running:
        task.result()
