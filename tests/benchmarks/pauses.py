"""The longest that play stands still: after a failover, and while bots alone finish a game."""

import time

from service.model.addresses import phone_key
from service.model.inputs import Tick
from tests.benchmarks.figures import Figure
from tests.benchmarks.tables import service_of, text
from tests.chaos.recovery import SETTINGS, endless_game, longest_silence
from tests.support.deployment import Deployment


def measure(folder, size):
    silences = _failovers(folder, size(2, 8))
    yield Figure("Longest silence after a failover", [max(silences)], "{:.1f} s", at_most=10)
    inputs = _bot_inputs(folder, size(3, 20))
    yield Figure("Slowest input, six hard bots", [max(inputs)], "{:.0f} ms", at_most=100)


def _failovers(folder, count):
    with Deployment(folder, SETTINGS) as deployment, endless_game(deployment) as group:
        for _ in range(count):
            time.sleep(2)
            deployment.redis.fail_over()
            yield longest_silence([group])


def _bot_inputs(folder, games):
    """The last person leaves while another waits to join, so the bots play on to the end."""
    with Deployment(folder, workers=0) as deployment:
        service = service_of(deployment)
        for _ in range(games):
            host, friend = deployment.phone().address, deployment.phone().address
            for body in ["new", *["bot hard"] * 6, "deal"]:
                text(service, host, body)
            code = service.store.load(phone=phone_key(host)).code
            text(service, friend, f"join {code}")
            yield _milliseconds(text, service, host, "leave")
            while service.store.load(code=code).group(code).table:
                yield _milliseconds(service.processor.apply, Tick(), code=code)


def _milliseconds(step, *arguments, **options):
    began = time.perf_counter()
    step(*arguments, **options)
    return (time.perf_counter() - began) * 1000
