import gc

import pytest
from hypothesis import settings

from service.sandbox import Sandbox
from tests.support.redis_server import RedisServer

# Tests that start the service's processes or a browser, or fail Redis over. `make test` leaves them
# to `make test-all`. A new one belongs in one of these folders.
SLOW = (
    "tests/test_install.py",
    "tests/chaos/test_short_run.py",
    "tests/end_to_end/",
    "tests/workers/test_telegram_game.py",
    "tests/test_play.py",
    "tests/browser/",
    "tests/deploy/",
    "tests/service/demo/test_command.py",
    "tests/test_serve.py",
    "tests/service/admin/test_limits.py",
    "tests/workers/test_poller.py",
    "tests/service/store/test_connections.py",
    "tests/service/cli/test_live.py",
)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="rewrite the golden transcripts")


def pytest_collection():
    gc.disable()  # importing the tests makes many objects, and little garbage


def pytest_itemcollected(item):
    if item.nodeid.startswith(SLOW):
        item.add_marker("slow")


def pytest_collection_modifyitems(items):
    """The slowest go first, so that the run does not end with one worker busy and the rest idle."""
    items.sort(
        key=lambda item: next((n for n, s in enumerate(SLOW) if s in item.nodeid), len(SLOW))
    )


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk thousands of tests
    gc.enable()


@pytest.fixture
def redis_server(tmp_path):
    with RedisServer(tmp_path) as server:
        yield server


@pytest.fixture
def redis_url(redis_server):
    return redis_server.url


@pytest.fixture
def sandbox():
    with Sandbox() as sandbox:
        yield sandbox
