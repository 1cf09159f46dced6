"""From `bluffline demo` to its first page."""

import time
from contextlib import suppress

import requests

from tests.benchmarks.figures import Figure
from tests.support.command import Command
from tests.support.programs import wait_for


def measure(folder, size):
    starts = [_start(folder) for _ in range(size(3, 7))]
    yield Figure("Demo, start to first page", starts, "{:.2f} s", at_most=3)


def _start(folder):
    def answers():
        with suppress(requests.ConnectionError):
            return requests.get(demo.url, timeout=30).ok

    started = time.perf_counter()
    with Command("demo", folder) as demo:
        wait_for(answers, "the first page")
        return time.perf_counter() - started
