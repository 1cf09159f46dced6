"""What more groups cost in time, and what one group costs in memory and Redis commands."""

import time
from contextlib import ExitStack

from service.model.addresses import phone_key
from service.store import keys
from tests.benchmarks.figures import Figure
from tests.benchmarks.load import rounds_of_moves
from tests.benchmarks.tables import deal_tables, forget_texts, service_of, text
from tests.benchmarks.webhooks import AS_DEPLOYED, moves_a_second, next_tables
from tests.support.deployment import Deployment
from tests.support.programs import wait_for

FEW, MANY, RUNS = 1_000, 10_000, 100
LONG_GAMES, PLAYS, LONE_PLAYS = 15, 100, 10


def measure(folder):
    yield from _more_groups(folder)
    yield from _long_games(folder)


def _more_groups(folder):
    with ExitStack() as stack:
        sides = []
        for groups in (FEW, MANY):
            (folder / str(groups)).mkdir()
            deployment = Deployment(folder / str(groups), AS_DEPLOYED, workers=0)
            service = service_of(stack.enter_context(deployment))
            sides.append((deployment, service, deal_tables(service, groups)))
        ratios = []
        for run in range(RUNS):
            few, many = (
                moves_a_second(site, service, rounds_of_moves(site, next_tables(tables, run)))
                for site, service, tables in sides
            )
            ratios.append(few / many)
    yield Figure("Time a move, 10,000 groups against 1,000", ratios, at_most=1.2)


def _long_games(folder):
    with Deployment(folder) as deployment:
        service, redis = service_of(deployment), deployment.redis.client
        tables = deal_tables(service, LONG_GAMES)
        forget_texts(redis)
        redis.config_resetstat()
        cpu_before = _cpu_seconds(redis.info("cpu"))
        for _ in range(PLAYS):
            for move in ("play", "call"):
                for table in tables:
                    text(service, *getattr(table, move)())
            wait_for(lambda: not redis.exists(keys.WAITING + "sms"), "the outbox to empty")
        moves, stats = 2 * PLAYS * LONG_GAMES, redis.info("all")
        cpu = _cpu_seconds(stats) - cpu_before
        assert service.ledger.counters()["moves"] == moves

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
        alone = [
            _commands_for(service, move) for move in [tables[0].play, tables[0].call] * LONE_PLAYS
        ]
    yield Figure(
        "A group, its phones and their marks after 100 plays", kept, "{:.1f} KB", at_most=8
    )
    yield Figure("Its journal, which is then full", journals, "{:.1f} KB")
    yield Figure("Its last texts, kept 10 minutes", recent, "{:.1f} KB")
    commands = stats["total_commands_processed"] / moves
    yield Figure(
        "Redis commands a move, with its texts and callbacks", [commands], "{:.0f}", at_most=80
    )
    yield Figure("Redis CPU a move, likewise", [cpu / moves * 1000], "{:.2f} ms")
    yield Figure("Redis commands for a move that shares no batch", alone, "{:.0f}")


def _commands_for(service, move):
    before = service.redis.info()["total_commands_processed"]
    text(service, *move())
    time.sleep(1)  # for its texts, their callbacks and its group's wake-up
    return service.redis.info()["total_commands_processed"] - before - 1


def _cpu_seconds(info):
    return info["used_cpu_sys"] + info["used_cpu_user"]
