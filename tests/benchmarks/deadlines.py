"""From a window's deadline to its texts entering the outbox, with 10,000 groups.

Every group has a window open with a play held behind it. Some windows close at a steady rate, and
the rest an hour later. Redis itself reports each push, and the time is taken as that report
arrives, so every sample errs on the late side.
"""

import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from multiprocessing import get_context

from redis import Redis

from service.model.addresses import phone_key
from service.model.units import HOUR, SECOND
from service.sandbox.faults import Faults
from service.store import keys
from tests.benchmarks import cpu
from tests.benchmarks.copies import Original
from tests.benchmarks.figures import Figure, p99
from tests.benchmarks.tables import assert_told_once, deal_tables, service_of, text, wait_until_sent
from tests.support.deployment import Deployment
from tests.support.programs import wait_for

GROUPS, ORIGINALS = 10_000, 20
A_SECOND = 60  # with their texts, this keeps two cores about half busy
# Enough for the worker's next look at the deadlines, since nothing announces a copy's.
NOTICE = keys.LONGEST_SLEEP
NEVER_SECONDS = 120  # a deadline that is found very late gives its players the whole window again


def measure(folder, size):
    seconds = size(20, 90)
    # A held play opens a window of its own, which must outlast the run.
    settings = {"CHALLENGE_SECONDS": str(seconds + 2)}
    with Deployment(folder, settings, faults=Faults(latency=0.25)) as deployment:
        deployment.sandbox.twilio.callbacks = False
        due = _fill(deployment, closing=seconds * A_SECOND)
        outboxes = {keys.OUTBOX + phone_key(table.addresses[3]): at for table, at in due}
        # In a process of its own, where the sandbox's threads cannot delay the timing.
        with ProcessPoolExecutor(1, get_context("spawn")) as listener:
            late, busy = listener.submit(_listen, deployment.redis.url, outboxes).result()
        assert min(late) >= 0, f"a deadline fired {-min(late):.0f} ms early"
        assert_told_once(deployment, [table for table, _ in due])
    yield Figure("Deadline to its texts, with 10,000 groups", late, "{:.0f} ms")
    yield Figure("The same, p99", [p99(late)], "{:.0f} ms", at_most=50)
    yield Figure(f"The cores were busy, at {A_SECOND} deadlines a second", [busy], "{:.0%}")


def _fill(deployment, closing):
    """Returns the tables whose windows will close, each with its deadline."""
    originals = _hold_plays(deployment)
    last_due_at = max(original.due_at for original in originals)
    in_turn = cycle(originals)
    for _ in range(GROUPS - ORIGINALS - closing):
        next(in_turn).copy(last_due_at + HOUR)
    first_at = max(last_due_at + SECOND, round(time.time() * SECOND) + NOTICE)
    times = [first_at + place * SECOND // A_SECOND for place in range(closing)]
    due = [(next(in_turn).copy(at), at) for at in times]
    for table, _ in due:
        player = table.addresses[1]
        table.owed.update((other, "#2 played") for other in table.addresses if other != player)
    return due


def _hold_plays(deployment):
    service = service_of(deployment)
    tables = deal_tables(service, ORIGINALS)
    for table in tables:
        text(service, *table.play())
        text(service, *table.play())
    wait_until_sent(deployment)

    def has_started(table):
        return service.store.load(code=table.code).group(table.code).table.clock.ends_at

    wait_for(lambda: all(map(has_started, tables)), "the windows' clocks to start")
    return [Original(service, table) for table in tables]


def _listen(redis_url, deadlines):
    """Returns how late each outbox got its text, in ms, and how busy the cores were meanwhile."""
    late = {}
    with Redis.from_url(redis_url) as redis, redis.pubsub() as events:
        redis.config_set("notify-keyspace-events", "El")
        events.subscribe("__keyevent@0__:rpush")
        give_up_at = max(deadlines.values()) / SECOND + NEVER_SECONDS
        while unfired := len(deadlines) - len(late):
            assert time.time() < give_up_at, f"{unfired} deadlines never fired"
            event = events.get_message(ignore_subscribe_messages=True, timeout=1)
            if event and (outbox := event["data"].decode()) in deadlines:
                late.setdefault(outbox, time.time() * SECOND - deadlines[outbox])
                if len(late) == 1:
                    busy_before, idle_before = cpu.machine_ticks()
    busy, idle = cpu.machine_ticks()
    return list(late.values()), (busy - busy_before) / (busy - busy_before + idle - idle_before)
