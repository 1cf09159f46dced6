"""Accepted moves a second, against a view that only checks the signature. No worker runs."""

from contextlib import ExitStack

from service.store import ledger
from tests.benchmarks.figures import Figure
from tests.benchmarks.load import requests_a_second, rounds_of_moves
from tests.benchmarks.tables import deal_tables, forget_texts, service_of
from tests.support.deployment import Deployment, Web
from tests.support.programs import wait_for

# The machine's speed drifts within seconds, so runs are many and short.
GROUPS, GROUPS_A_RUN, WARM_UP, RUNS = 1_000, 100, 20, 100
# The defaults, so that the guards and the cap are checked as they would be, but never trip.
AS_DEPLOYED = {"WEB_CONCURRENCY": "2", "TEXTS_PER_MINUTE": "1000", "MONTHLY_DOLLARS": "1000000"}


def measure(folder):
    with Deployment(folder, AS_DEPLOYED, workers=0) as deployment, ExitStack() as stack:
        bare = Web(deployment.environment, folder / "bare.log")
        bare.command.append("tests.benchmarks.bare:app")
        bare.start()
        stack.callback(bare.kill_all)
        wait_for(lambda: bare.health() == 200, "the yardstick")
        service = service_of(deployment)
        tables = deal_tables(service, GROUPS)
        ours, theirs, repeats = [], [], []
        for run in range(WARM_UP + RUNS):
            shares = rounds_of_moves(deployment, next_tables(tables, run))
            theirs.append(requests_a_second(bare.url, shares))
            ours.append(moves_a_second(deployment, service, shares))
            repeats.append(requests_a_second(deployment.webs[0].url, shares))
    del ours[:WARM_UP], theirs[:WARM_UP], repeats[:WARM_UP]
    yield Figure("Moves a second", ours, "{:.0f}")
    yield Figure("Signature checks a second", theirs, "{:.0f}")
    ratios = [moves / checks for moves, checks in zip(ours, theirs, strict=True)]
    yield Figure("Moves against signature checks", ratios, at_least=0.5)
    # A repeat is only loaded and found to be one, so this is the most that a move could reach.
    ratios = [repeated / checks for repeated, checks in zip(repeats, theirs, strict=True)]
    yield Figure("Repeated webhooks against signature checks", ratios)


def next_tables(tables, run):
    return tables[run * GROUPS_A_RUN % len(tables) :][:GROUPS_A_RUN]


def moves_a_second(deployment, service, shares):
    forget_texts(service.redis)
    before = service.ledger.counters().get(ledger.MOVES, 0)
    rate = requests_a_second(deployment.webs[0].url, shares)
    assert service.ledger.counters()[ledger.MOVES] - before == sum(map(len, shares))
    return rate
