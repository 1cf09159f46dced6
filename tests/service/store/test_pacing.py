"""Each phone's own pace, and pacing when Redis's clock has been wrong."""

import pytest
from msgspec.structs import replace

from service.model.addresses import phone_key
from service.model.units import HOUR, MINUTE
from service.store import keys
from service.store.scripts import Scripts
from tests.support.in_process_service import ANN, BO, InProcessService


@pytest.fixture
def service(redis_server):
    service = InProcessService(redis_server.client)
    service.channel.per_second = 1e9
    service.channel.traits = replace(service.channel.traits, phone_gap_ms=MINUTE, phone_burst=2)
    return service


def now(service):
    return service.wired.store.load().now


def test_a_phone_gets_a_burst_and_then_waits_and_delays_no_other(service):
    for address, text in [(ANN, "hi"), (ANN, "commands"), (ANN, "new"), (BO, "hi")]:
        service.text(address, text)
    for _ in range(100):
        service.work()
    assert (len(service.texts_to(ANN)), len(service.texts_to(BO))) == (2, 1)
    due_at = service.redis.zscore(keys.WAITING + "sms", phone_key(ANN))
    assert MINUTE / 2 < due_at - now(service) <= MINUTE


def test_paces_that_were_set_an_hour_ahead_hold_nothing_up(service):
    for key in (keys.PACE + "sms", keys.PHONE_PACE + phone_key(ANN)):
        service.redis.set(key, now(service) + HOUR)
    service.text(ANN, "hi")
    service.work()
    assert len(service.texts_to(ANN)) == 1


def test_what_was_scheduled_an_hour_ahead_is_put_back_with_the_clock(service):
    ahead, waiting = now(service) + HOUR, keys.WAITING + "sms"
    service.redis.set(keys.CLOCK_SEEN + keys.TEXTS, ahead)
    service.redis.zadd(waiting, {"due": ahead, "backing off": ahead + MINUTE})
    for _ in range(2):
        assert Scripts(service.redis).run("next_due", keys.TEXTS, waiting) == 0
    assert MINUTE / 2 < service.redis.zscore(waiting, "backing off") - now(service) <= MINUTE
