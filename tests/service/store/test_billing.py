"""The month's estimate agrees with the chart, whatever becomes of a text."""

import pytest

from service.model.addresses import phone_key
from service.model.inputs import Disband, Reset
from service.model.messages import Fault, SendError
from service.model.months import end_of_month
from service.model.units import DOLLAR
from service.store import keys, ledger
from tests.support.fake_conversation import SMS
from tests.support.in_process_service import ANN, BO, InProcessService


@pytest.fixture
def service(redis_server):
    return InProcessService(redis_server.client)


def error(fault):
    return SendError(fault, "12345", "planted")


def copies_counted(service):
    (day,) = service.wired.ledger.days()
    cost = day.segments_in * SMS.price_in + day.segments_out * SMS.price_out
    assert day.dollars == cost / DOLLAR
    assert service.wired.ledger.counters()[ledger.month_counters()[0]] == cost
    return day.segments_out


def drain(service):
    while service.redis.keys(f"{keys.OUTBOX}*"):
        service.hurry()
        service.work()


@pytest.mark.parametrize(
    ("faults", "copies"),
    [
        ([Fault.BUSY] * 5, 1),
        ([Fault.REJECTED], 0),
        ([Fault.OPTED_OUT], 0),
        ([Fault.UNKNOWN], 2),
        ([Fault.UNKNOWN, Fault.REJECTED], 1),
        ([Fault.UNKNOWN, Fault.BUSY] * 9, 3),
    ],
)
def test_each_try_that_may_have_gone_is_counted(service, faults, copies):
    service.channel.errors[ANN] = list(map(error, faults))
    service.text(ANN, "hi")
    drain(service)
    assert copies_counted(service) == copies


@pytest.mark.parametrize("crashed", [False, True])
@pytest.mark.parametrize("then", ["a callback", "a retry", "stop"])
def test_a_try_with_no_outcome_is_counted_once(service, crashed, then):
    service.text(ANN, "hi")
    (lease,) = service.claim()
    if crashed:
        service.hurry()
        assert service.claim() == []
    else:
        service.wired.deliveries.conclude(lease, error(Fault.UNKNOWN))
    if then == "a callback":
        service.report(lease.text.id, ANN, None)
    elif then == "stop":
        service.text(ANN, "stop")
    drain(service)
    assert copies_counted(service) == 1 + (then == "a retry")


@pytest.mark.parametrize("in_flight", [False, True])
@pytest.mark.parametrize("event", [Reset(), Disband(), "stop"])
def test_voided_texts_are_refunded_unless_they_went(service, event, in_flight):
    already = copies_counted(service.start_game())
    service.text(service.play()[1], "bs")
    deliveries = service.wired.deliveries
    tries = [(lease, deliveries.attempt(lease)) for lease in service.claim()] if in_flight else []
    if event == "stop":
        service.text(BO, event)
    else:
        service.wired.processor.apply(event, code=service.code)
    for lease, result in tries:
        deliveries.conclude(lease, result)
    drain(service)
    assert copies_counted(service) == already + sum(t.segments for t in service.channel.sent)


def test_a_text_from_last_month_is_not_refunded_to_this_one(service):
    service.text(ANN, "hi")
    outbox = keys.OUTBOX + phone_key(ANN)
    service.redis.lset(outbox, 0, service.redis.lindex(outbox, 0).replace(b'_at":1', b'_at":'))
    service.redis.hdel(keys.LEDGER, ledger.month_counters()[0])
    service.text(ANN, "stop")
    assert service.wired.ledger.counters()[ledger.month_counters()[0]] == SMS.price_in


def test_a_game_that_the_cap_pauses_is_kept_into_next_month(service):
    service.start_game()
    service.wired.ledger.add({ledger.month_counters()[0]: 50_000_000})
    service.text(ANN, "hand")
    service.work()
    now = service.wired.store.load(code=service.code).now
    expires_at = service.redis.pexpiretime(keys.GROUP + service.code)
    assert expires_at >= end_of_month(now) + keys.GROUP_LIFETIME
    assert service.redis.zscore(keys.DEADLINES, service.code) > expires_at
