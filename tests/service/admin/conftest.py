import pytest
from fakeredis import FakeRedis

from tests.service.admin.in_process_app import InProcessApp


@pytest.fixture
def app():
    return InProcessApp(FakeRedis())
