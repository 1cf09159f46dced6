import pytest

from tests.support.deployment import Deployment
from tests.support.simulated_players import SimulatedGroup

WINDOW_SECONDS = 3
MAX_PLAYS = 200
TOKEN = "a-token-for-the-tests"


@pytest.fixture(scope="package")
def _two_of_each(tmp_path_factory):
    with Deployment(
        tmp_path_factory.mktemp("deployment"),
        {
            "CHALLENGE_SECONDS": str(WINDOW_SECONDS),
            "MAX_PLAYS": str(MAX_PLAYS),
            "ADMIN_TOKEN": TOKEN,
        },
        webs=2,
        workers=2,
        channels=("sms", "whatsapp", "telegram"),
        durable=True,
    ) as deployment:
        yield deployment


@pytest.fixture
def deployment(_two_of_each):
    """Shared, since starting one takes seconds. Whatever the last test stopped is started again."""
    faults = _two_of_each.sandbox.faults
    faults.latency = faults.lost_callbacks = faults.duplicate_webhooks = 0
    faults.clear_script()
    _two_of_each.start()
    return _two_of_each


@pytest.fixture
def deal(deployment):
    """Seats these players at new phones, and deals."""
    groups = []

    def deal(new, players, channels=None):
        phones = [deployment.phone(channel) for channel in channels or ["sms"] * len(players)]
        groups.append(SimulatedGroup(deployment.sandbox, players, phones, new))
        return groups[-1].gather().deal()

    yield deal
    for group in groups:
        group.stop()
