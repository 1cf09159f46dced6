"""What more groups cost in time, and what one group costs in memory."""

from contextlib import ExitStack

from service.model.addresses import phone_key
from service.store import keys
from tests.benchmarks.copies import Original
from tests.benchmarks.figures import Figure
from tests.benchmarks.load import rounds_of_moves
from tests.benchmarks.tables import (
    assert_told_once,
    deal_tables,
    service_of,
    text,
    wait_until_sent,
)
from tests.benchmarks.webhooks import AS_DEPLOYED, moves_a_second, next_tables
from tests.support.deployment import Deployment

FEW, MANY, ORIGINALS, PLAYS = 1_000, 10_000, 20, 100


def measure(folder, size):
    yield from _more_groups(folder, runs=size(10, 100))
    yield from _long_games(folder, games=size(3, 15))


def _more_groups(folder, runs):
    with ExitStack() as stack:
        sides = []
        for groups in (FEW, MANY):
            (folder / str(groups)).mkdir()
            deployment = Deployment(folder / str(groups), AS_DEPLOYED, workers=0)
            service = service_of(stack.enter_context(deployment))
            originals = [Original(service, table) for table in deal_tables(service, ORIGINALS)]
            tables = [each.copy(each.due_at) for each in originals * (groups // ORIGINALS)]
            sides.append((deployment, service, tables))
        ratios = []
        for run in range(runs):
            few, many = (
                moves_a_second(site, service, rounds_of_moves(site, next_tables(tables, run)))
                for site, service, tables in sides
            )
            ratios.append(few / many)
    yield Figure("Time a move, 10,000 groups against 1,000", ratios, at_most=1.2)


def _long_games(folder, games):
    with Deployment(folder) as deployment:
        service, redis = service_of(deployment), deployment.redis.client
        tables = deal_tables(service, games)
        for _ in range(PLAYS):
            for table in tables:
                text(service, *table.play())
                text(service, *table.call())
            wait_until_sent(deployment)
        assert_told_once(deployment, tables)

        def kilobytes(names):
            return sum(redis.memory_usage(name, samples=0) or 0 for name in names) / 1000

        def of_phones(prefix, table):
            return [prefix + phone_key(address) for address in table.addresses]

        def kept_of(table):
            marks = [key for seen in of_phones(keys.SEEN, table) for key in redis.keys(seen + "*")]
            return [keys.GROUP + table.code, *of_phones(keys.PLAYER, table), *marks]

        kept = [kilobytes(kept_of(table)) for table in tables]
        journals = [kilobytes([keys.JOURNAL + table.code]) for table in tables]
        recent = [kilobytes(of_phones(keys.RECENT, table)) for table in tables]
    yield Figure("A group, its phones and their marks after 100 plays", kept, "{:.1f} KB", 8)
    yield Figure("Its journal, which is then full", journals, "{:.1f} KB")
    yield Figure("Its last texts, kept 10 minutes", recent, "{:.1f} KB")
