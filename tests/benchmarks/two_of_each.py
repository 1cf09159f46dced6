"""Two web and two worker processes on one Redis: nothing is doubled, and how far that Redis goes.

Tables play by SMS through the sandbox, with its status callbacks. In each round one play is left
to its deadline, with the next held behind it, and that one is called.
"""

import time
from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks import cpu
from tests.benchmarks.figures import Figure
from tests.benchmarks.tables import (
    assert_told_once,
    deal_tables,
    making_moves,
    service_of,
    wait_until_sent,
)
from tests.support.deployment import Deployment

TABLES, WINDOW_SECONDS = 30, 3
MOVES_A_ROUND = 3  # by players. The ledger also counts the closing of the window
CALLBACK_SECONDS = 1  # for the last ones to be answered


def measure(folder, size):
    rounds = size(5, 18)
    settings = {"CHALLENGE_SECONDS": str(WINDOW_SECONDS)}
    with Deployment(folder, settings, webs=2, workers=2) as deployment:
        service = service_of(deployment)
        tables = deal_tables(service, TABLES)
        before = _work_so_far(deployment)
        seconds = _play(deployment, service, tables, rounds)
        after = _work_so_far(deployment)

        deployment.sandbox.faults.duplicate_webhooks = 1  # a round with every webhook posted twice
        _play(deployment, service, tables, rounds=1)

    moves = TABLES * rounds * MOVES_A_ROUND
    commands, redis_cpu, python_cpu = ((b - a) / moves for a, b in zip(before, after, strict=True))
    yield Figure("Moves a second, as paced here: none lost or doubled", [moves / seconds], "{:.0f}")
    yield Figure("Redis commands for a move, its texts and their callbacks", [commands], "{:.0f}")
    yield Figure("Redis's CPU for that", [redis_cpu * 1000], "{:.2f} ms")
    yield Figure("The web and worker processes' CPU for that", [python_cpu * 1000], "{:.2f} ms")
    yield Figure("Redis's share of the two", [redis_cpu / (redis_cpu + python_cpu)], "{:.0%}")
    yield Figure("Moves a second that would fill one Redis core", [1 / redis_cpu], "{:.0f}")


def _work_so_far(deployment):
    """Redis's commands, its CPU seconds, and those of the other processes."""
    wait_until_sent(deployment)
    time.sleep(CALLBACK_SECONDS)
    info = deployment.redis.client.info()
    redis_cpu = info["used_cpu_sys"] + info["used_cpu_user"]
    return info["total_commands_processed"], redis_cpu, cpu.seconds_used(deployment.processes)


def _play(deployment, service, tables, rounds):
    """Returns how long it took."""
    began, moves = time.monotonic(), len(tables) * rounds * (MOVES_A_ROUND + 1)
    with making_moves(service, moves), ThreadPoolExecutor(len(tables)) as threads:
        games = []
        for table in tables:
            games.append(threads.submit(_play_rounds, deployment.sandbox, table, rounds))
            time.sleep(WINDOW_SECONDS / len(tables))  # or they would all move in step
        for game in games:
            game.result()
    assert_told_once(deployment, tables)
    return time.monotonic() - began


def _play_rounds(sandbox, table, rounds):
    for _ in range(rounds):
        played_at = time.time()
        player = _send(sandbox, *table.play())
        _send(sandbox, *table.play())
        waited = player.expect(rf"#{table.plays} \w+ played").at - played_at
        assert waited >= WINDOW_SECONDS, f"a window closed early, after {waited:.2f} s"
        without_call = table.owed.copy()
        answer = _send(sandbox, *table.call()).expect(rf"#{table.plays} You called BS|Too late")
        if answer.body.startswith("Too late"):  # on a machine so busy that this window closed too
            assert answer.at - played_at >= 2 * WINDOW_SECONDS, "a call in time was refused"
            table.owed = without_call


def _send(sandbox, address, body):
    phone = sandbox.phone(address)
    status = phone.send(body)
    assert status == 200, f"a webhook was answered {status}"
    return phone
