"""Table pages: how soon a tap is seen, what they do to webhooks, and what a game on them costs."""

import asyncio
import time
from itertools import pairwise
from statistics import mean, median
from urllib.parse import urlsplit

from tests.benchmarks.cost import bill
from tests.benchmarks.figures import Figure, p99, ratios
from tests.benchmarks.load import requests_a_second, rounds_of_moves
from tests.benchmarks.open_pages import Table, pages_open
from tests.benchmarks.tables import assert_told_once, deal_tables, service_of, text, wait_until_sent
from tests.end_to_end.steps import players
from tests.support.deployment import Deployment
from tests.support.fake_pages import TOKEN
from tests.support.simulated_players import SimulatedGroup

TABLES, TEXTING_TABLES = 125, 50
THINKING_SECONDS = 2  # between one table's taps, which makes a play about every 6 s
BETWEEN_WEBHOOKS = 0.04
PLAYING_PASSES = 4  # over the texting tables, since a p99 needs more samples than a median
HANDED_BACK_SECONDS = 16


def measure(folder, size):
    with Deployment(folder, webs=2) as deployment:
        deployment.sandbox.twilio.callbacks = False
        ports = [urlsplit(web.url).port for web in deployment.webs]
        if costs := [_cost_of_a_game(deployment, ports) for _ in range(size(0, 3))]:
            yield Figure("Cost of full Cheat on pages, for first-timers", costs, "${:.2f}", 0.4)
        yield from _under_load(deployment, ports, rounds=size(1, 5))


def _cost_of_a_game(deployment, ports):
    group = SimulatedGroup(deployment.sandbox, players(4), [deployment.phone() for _ in range(4)])
    for name in group.gather().phones:
        group.send(name, "LINK")
    tokens = [TOKEN.search(phone.expect(TOKEN).body)[1] for phone in group.phones.values()]

    async def play():
        table = Table(ports, tokens)
        asking = [asyncio.create_task(page.keep_asking()) for page in table.pages]
        await table.until(lambda: all(page.view for page in table.pages))
        await table.pages[0].tap("DEAL")
        await asyncio.wait_for(table.play(0.01, []), 300)
        await table.until(lambda: all(page.view["ending"] for page in table.pages))
        await asyncio.sleep(0.5)  # for each page to say that it has shown the ending
        assert not any(task.done() for task in asking), "a page stopped asking"

    asyncio.run(play())
    time.sleep(HANDED_BACK_SECONDS)  # any text that closing the pages brings is part of the bill
    typed = [sent.body for each in group.sent.values() for sent in each]
    return bill(typed, [body for phone in group.phones.values() for body in phone.texts])


def _under_load(deployment, ports, rounds):
    """A round is compared with the webhooks before and after it, as the machine's speed drifts."""
    service = service_of(deployment)
    tokens = _tokens_of(deployment, service, deal_tables(service, TABLES))
    texting = deal_tables(service, TEXTING_TABLES)
    for web in deployment.webs:  # so that each has opened all the connections that it ever would
        requests_a_second(web.url, rounds_of_moves(deployment, texting))
    wait_until_sent(deployment)
    alone, idle, busy = [_webhook_ms(deployment, texting)], [], []
    delays, taps, more_connections = [], [], []
    for _ in range(rounds):
        connections = _connections(deployment)
        with pages_open(ports, tokens, THINKING_SECONDS) as playing:
            idle.append(_webhook_ms(deployment, texting))
            started = time.perf_counter()
            with playing() as seen:
                busy.append(_webhook_ms(deployment, texting * PLAYING_PASSES))
                more_connections.append(_connections(deployment) - connections)
            taps.append(len(seen) / 3 / (time.perf_counter() - started))
            delays += [delay * 1000 for delay in seen]
        time.sleep(HANDED_BACK_SECONDS)
        wait_until_sent(deployment)
        alone.append(_webhook_ms(deployment, texting))
    assert_told_once(deployment, texting)
    around = list(map(mean, pairwise(alone)))
    yield Figure("A webhook with no pages", alone, "{:.1f} ms")
    yield Figure("Beside 500 idle pages, against that", ratios(idle, around), at_most=1.2)
    yield Figure("Beside 500 playing pages, against that", ratios(busy, around), at_most=1.5)
    yield Figure("Taps a second from those pages", taps, "{:.0f}")
    yield Figure("Tap to another page", delays, "{:.0f} ms")
    yield Figure("The same, p99", [p99(delays)], "{:.0f} ms", at_most=300)
    yield Figure("More Redis connections for the pages", [max(more_connections)], "{:.0f}", 0)


def _tokens_of(deployment, service, tables):
    seated = [list(map(deployment.sandbox.phone, table.addresses)) for table in tables]
    for phones in seated:
        for phone in phones:
            text(service, phone.address, "link")
    return [[TOKEN.search(phone.expect(TOKEN).body)[1] for phone in phones] for phones in seated]


def _webhook_ms(deployment, tables):
    """The median time to answer a move, at a steady pace."""
    times = []
    for table in tables:
        for request in rounds_of_moves(deployment, [table])[0]:
            times.append(1000 / requests_a_second(deployment.webs[0].url, [[request]]))
            time.sleep(BETWEEN_WEBHOOKS)
    return median(times)


def _connections(deployment):
    return deployment.redis.client.info()["connected_clients"]
