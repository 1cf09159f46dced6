"""A key of the wrong type, or one that holds rubbish, harms nobody but its owner."""

import pytest

from service.model.addresses import phone_key
from service.model.inputs import Disband
from service.model.messages import Fault, SendError
from service.store import keys
from service.store.admin_queries import AdminQueries
from tests.support.in_process_service import ANN, BO, CY, DI, InProcessService

OF_A_PHONE = (keys.SENDING, keys.OUTBOX, keys.RECENT, keys.PHONE_PACE, keys.BUTTONS)
OF_A_GROUP = (keys.SEND_REPORTS, keys.PAGE_REQUESTS, keys.JOURNAL)
DAMAGE = {
    "a set": lambda redis, key: redis.sadd(key, "rubbish"),
    "a string": lambda redis, key: redis.set(key, "rubbish"),
    "a list": lambda redis, key: redis.rpush(key, "rubbish"),
    "a hash": lambda redis, key: redis.hset(key, "rubbish", "rubbish"),
}


@pytest.fixture
def redis(redis_server):
    return redis_server.client


@pytest.fixture(params=DAMAGE)
def damage(request, redis):
    def damage(key):
        redis.delete(key)
        DAMAGE[request.param](redis, key)

    return damage


@pytest.fixture
def service(redis):
    service = InProcessService(redis, public_url="https://games.example.com").start_game()
    service.text(ANN, "link")
    service.work()
    return service


@pytest.mark.parametrize("prefix", OF_A_PHONE + OF_A_GROUP)
def test_a_move_is_saved_and_everybody_is_told(service, damage, prefix):
    damage(prefix + (phone_key(BO) if prefix in OF_A_PHONE else service.code))
    AdminQueries(service.redis).backlog("sms")
    service.play()
    service.text(DI, "rules")
    service.work()
    assert service.group.view().plays == 1 and service.group.running.clock.ends_at
    assert all(service.texts_to(address) for address in (BO, CY, DI))


@pytest.mark.parametrize("prefix", OF_A_GROUP)
def test_the_operator_can_delete_the_group(service, damage, prefix):
    code = service.code
    damage(prefix + code)
    service.wired.processor.apply(Disband(), code=code)
    assert not service.redis.exists(keys.GROUP + code)


@pytest.mark.parametrize("prefix", (*OF_A_PHONE, keys.PLAYER))
def test_a_failure_is_still_recorded(service, damage, prefix):
    service.text(BO, "hand")
    service.work()
    damage(prefix + phone_key(BO))
    service.report(service.channel.sent[-1].id, BO, SendError(Fault.REJECTED, "30007", "Filtered"))
    assert [failure.code for failure in service.wired.ledger.failures()] == ["30007"]


def test_the_backlog_is_read_past_a_damaged_outbox(service, damage):
    service.play()
    damage(keys.OUTBOX + phone_key(BO))
    assert AdminQueries(service.redis).backlog("sms").outboxes == 3
