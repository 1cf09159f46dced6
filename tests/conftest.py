import pytest
from hypothesis import settings

from service.sandbox import Sandbox
from tests.support.redis_server import RedisServer

SLOW = (
    "test_install.py",
    "test_short_run.py",
    "end_to_end/",
    "test_telegram_game.py",
    "test_play.py",
)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="rewrite the golden transcripts")


def pytest_collection_modifyitems(items):
    """The slowest go first, so that the run does not end with one worker busy and the rest idle."""
    items.sort(
        key=lambda item: next((n for n, s in enumerate(SLOW) if s in item.nodeid), len(SLOW))
    )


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
