"""Table pages: what a game on them costs, how soon a tap is seen, and what they do to webhooks."""

import asyncio
import time
from statistics import median, quantiles
from urllib.parse import urlsplit

from tests.benchmarks.cost import bill
from tests.benchmarks.figures import Figure
from tests.benchmarks.load import requests_a_second, rounds_of_moves
from tests.benchmarks.open_pages import Table, pages_open
from tests.benchmarks.tables import deal_tables, service_of, text
from tests.end_to_end.steps import players
from tests.support.deployment import Deployment
from tests.support.fake_pages import TOKEN
from tests.support.simulated_players import SimulatedGroup

GAMES, TABLES, ROUNDS = 3, 125, 5
THINKING_SECONDS = 2  # between one table's taps, which makes a play about every 6 s
WEBHOOKS, BETWEEN_WEBHOOKS = 300, 0.04
HANDED_BACK_SECONDS = 17


def measure(folder):
    with Deployment(folder, webs=2) as deployment:
        deployment.sandbox.twilio.callbacks = False
        ports = [urlsplit(web.url).port for web in deployment.webs]
        costs = [_cost_of_a_game(deployment, ports) for _ in range(GAMES)]
        yield Figure("Cost of full Cheat on pages, for first-timers", costs, "${:.2f}", 0.4)
        yield from _under_load(deployment, ports)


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
        assert not any(task.done() for task in asking)

    asyncio.run(play())
    time.sleep(HANDED_BACK_SECONDS)  # any text that closing the pages brings is part of the bill
    typed = [sent.body for each in group.sent.values() for sent in each]
    return bill(typed, [body for phone in group.phones.values() for body in phone.texts])


def _under_load(deployment, ports):
    service, redis = service_of(deployment), deployment.redis.client
    tokens = [_tokens_of(deployment, service, table) for table in deal_tables(service, TABLES)]
    by_text = deal_tables(service, WEBHOOKS // 2)
    for web in deployment.webs:  # so that each has opened all the connections that it ever would
        requests_a_second(web.url, rounds_of_moves(deployment, by_text))
    slowed, delays, taps, more_connections = {None: [], THINKING_SECONDS: []}, [], [], []
    for _ in range(ROUNDS):
        for thinking, ratios in slowed.items():
            time.sleep(HANDED_BACK_SECONDS)
            alone, connections = _webhook_seconds(deployment, by_text), _connections(redis)
            with pages_open(ports, tokens, thinking) as seen:
                started = time.perf_counter()
                ratios.append(_webhook_seconds(deployment, by_text) / alone)
                more_connections.append(_connections(redis) - connections)
                lasted = time.perf_counter() - started
            if thinking:
                delays += [delay * 1000 for delay in seen]
                taps.append(len(seen) / 3 / lasted)
    yield Figure("Taps a second, from 500 pages", taps, "{:.0f}")
    yield Figure("Tap to another page", delays, "{:.0f} ms")
    yield Figure("Tap to another page, p99", [quantiles(delays, n=100)[-1]], "{:.0f} ms", 300)
    yield Figure("Time a webhook beside 500 open pages, against none", slowed[None], at_most=1.2)
    yield Figure("The same while they all play", slowed[THINKING_SECONDS])
    yield Figure("More Redis connections for 500 pages", [max(more_connections)], "{:.0f}", 0)


def _tokens_of(deployment, service, table):
    phones = [deployment.sandbox.phone(address) for address in table.addresses]
    for phone in phones:
        text(service, phone.address, "link")
    return [TOKEN.search(phone.expect(TOKEN).body)[1] for phone in phones]


def _webhook_seconds(deployment, tables):
    """The median time to answer a move, at a steady pace."""
    times = []
    for table in tables:
        for request in rounds_of_moves(deployment, [table])[0]:
            times.append(1 / requests_a_second(deployment.webs[0].url, [[request]]))
            time.sleep(BETWEEN_WEBHOOKS)
    return median(times)


def _connections(redis):
    return redis.info()["connected_clients"]
