"""Moves against the floor, a view that only checks the signature. No worker runs."""

import time
from contextlib import contextmanager
from statistics import median

import requests

from service.store import keys
from tests.benchmarks.figures import Figure, ratios
from tests.benchmarks.load import PATH, requests_a_second, rounds_of_moves, signed
from tests.benchmarks.tables import deal_tables, forget_texts, making_moves, service_of
from tests.support.deployment import Deployment, Web
from tests.support.programs import wait_for

# The machine's speed drifts within seconds, so runs are many and short.
GROUPS_A_RUN, WARM_UP = 100, 5
# The defaults, so that the guards and the cap are checked as they would be, but never trip.
AS_DEPLOYED = {"WEB_CONCURRENCY": "2", "TEXTS_PER_MINUTE": "1000", "MONTHLY_DOLLARS": "1000000"}


def measure(folder, size):
    with Deployment(folder, AS_DEPLOYED, workers=0) as deployment, _floor(deployment) as floor:
        service = service_of(deployment)
        tables = deal_tables(service, size(400, 1_000))
        yield from _many_at_once(deployment, service, floor, tables, runs=size(20, 100))
        yield from _one_at_a_time(deployment, service, floor, tables)


@contextmanager
def _floor(deployment):
    bare = Web(deployment.environment, deployment.folder / "bare.log")
    bare.command.append("tests.benchmarks.bare:app")
    bare.start()
    try:
        wait_for(lambda: bare.health() == 200, "the floor's server")
        yield bare
    finally:
        bare.kill_all()


def _many_at_once(deployment, service, floor, tables, runs):
    ours, theirs, repeats = [], [], []
    for run in range(WARM_UP + runs):
        shares = rounds_of_moves(deployment, next_tables(tables, run))
        theirs.append(requests_a_second(floor.url, shares))
        ours.append(moves_a_second(deployment, service, shares))
        forget_texts(service.redis)
        repeats.append(requests_a_second(deployment.webs[0].url, shares))
        assert not service.redis.exists(keys.WAITING + "sms"), "a repeated webhook was taken twice"
    del ours[:WARM_UP], theirs[:WARM_UP], repeats[:WARM_UP]
    yield Figure("Moves a second", ours, "{:.0f}")
    yield Figure("The floor's requests a second", theirs, "{:.0f}")
    yield Figure("Moves a second, against the floor", ratios(ours, theirs), at_least=0.4)
    # A repeat is only loaded and found to be one, so this is the most that a move could reach.
    yield Figure("Repeated webhooks a second, against the floor", ratios(repeats, theirs))


def _one_at_a_time(deployment, service, floor, tables):
    """Each request goes to the floor and then to us, on one connection to each.

    The times are as an ordinary client sees them, so both include the work of `requests`.
    """
    moves = [signed(deployment, *move()) for table in tables for move in (table.play, table.call)]
    ours, theirs = [], []
    forget_texts(service.redis)
    with making_moves(service, len(moves)), requests.Session() as session:
        session.trust_env = False
        for form, headers in moves:
            for web, times in ((floor, theirs), (deployment.webs[0], ours)):
                started = time.perf_counter()
                status = session.post(web.url + PATH, form, headers=headers, timeout=30).status_code
                times.append((time.perf_counter() - started) * 1000)
                assert status == 200, f"a webhook was answered {status}"
    yield Figure("One move's latency", ours, "{:.2f} ms")
    yield Figure("The floor's latency", theirs, "{:.2f} ms")
    yield Figure("The floor's against ours", [median(theirs) / median(ours)], at_least=0.55)


def next_tables(tables, run):
    return tables[run * GROUPS_A_RUN % len(tables) :][:GROUPS_A_RUN]


def moves_a_second(deployment, service, shares):
    forget_texts(service.redis)
    with making_moves(service, sum(map(len, shares))):
        return requests_a_second(deployment.webs[0].url, shares)
