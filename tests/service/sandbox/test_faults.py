import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from twilio.base.exceptions import TwilioRestException

from service.sandbox import Faults
from tests.support.programs import wait_for

ANN, BO = "+12025550101", "+12025550102"


@pytest.mark.parametrize(
    ("scripted", "status", "code"),
    [(429, 429, 20429), (20429, 429, 20429), (503, 503, 20503), (21614, 400, 21614)],
)
def test_scripted_failures_hit_one_address_so_many_times(sandbox, text, scripted, status, code):
    sandbox.faults.fail_next(scripted, times=2, to=ANN)
    text(BO)
    for _ in range(2):
        with pytest.raises(TwilioRestException) as refused:
            text(ANN, "lost")
        assert (refused.value.status, refused.value.code) == (status, code)
    text(ANN, "through")
    assert sandbox.phone(ANN).texts == ["through"]
    assert len(sandbox.calls) == 4


def test_a_failure_can_come_by_callback(sandbox, text, listener):
    sandbox.faults.fail_next(30005, by_callback=True)
    text(ANN)
    [form] = wait_for(listener.forms, "the callback")
    assert (form["MessageStatus"], form["ErrorCode"]) == ("undelivered", "30005")
    assert sandbox.phone(ANN).received == []


@pytest.mark.parametrize("delivered", [True, False])
def test_a_send_can_go_unanswered(sandbox, text, delivered):
    sandbox.faults.hang_seconds = 0.05
    sandbox.faults.hang_next(delivered=delivered)
    with pytest.raises(requests.ConnectionError):
        text(ANN)
    assert len(sandbox.phone(ANN).received) == delivered


@pytest.mark.parametrize(
    ("switch", "delivered"),
    [("busy", 0), ("server_error", 0), ("accepted_then_error", 1), ("accepted_then_timeout", 1)],
)
def test_each_rate_fails_a_send(sandbox, text, switch, delivered):
    sandbox.faults.hang_seconds = 0
    setattr(sandbox.faults, switch, 1)
    with pytest.raises((TwilioRestException, requests.ConnectionError)):
        text(ANN)
    assert len(sandbox.phone(ANN).received) == delivered


def test_rates_hold():
    faults = Faults(seed=1, busy=0.1, server_error=0.2)
    outcomes = Counter(faults.failure_for(ANN) for _ in range(5000))
    shares = {failure and failure.code: count / 5000 for failure, count in outcomes.items()}
    assert shares == pytest.approx({None: 0.7, 429: 0.1, 500: 0.2}, abs=0.02)


def test_a_seed_gives_a_phone_the_same_faults_whatever_others_do():
    def failures(seed, others):
        faults = Faults(seed=seed, busy=0.5)
        return [faults.failure_for(to) for _ in range(40) for to in (ANN, *others)]

    assert failures(1, []) == failures(1, [BO])[::2] != failures(2, [])


def test_slow_sends_overlap(sandbox):
    sandbox.faults.latency = 0.05
    all_in_flight = threading.Barrier(20, timeout=30)
    sandbox.on_delivery(lambda _: all_in_flight.wait())
    account = sandbox.twilio

    def send(_):
        url = f"{sandbox.url}/2010-04-01/Accounts/{account.sid}/Messages.json"
        form = {"To": ANN, "From": account.number, "Body": "hi"}
        return requests.post(url, form, auth=(account.sid, account.auth_token)).status_code

    with ThreadPoolExecutor(20) as pool:
        assert set(pool.map(send, range(20))) == {201}
    assert sandbox.phone(ANN).received[0].at - sandbox.calls[0].at >= 0.04


def test_webhooks_can_come_twice(sandbox, text, listener):
    sandbox.faults.duplicate_webhooks = 1
    sandbox.phone(ANN).send("hi")
    text(ANN)
    wait_for(lambda: len(listener.webhooks) == 6, "a text and two callbacks, twice each")
    assert set(Counter(webhook.body for webhook in listener.webhooks).values()) == {2}


def test_callbacks_can_be_lost_or_late():
    assert Faults().callback_delays(ANN) == [0]
    assert Faults(lost_callbacks=1).callback_delays(ANN) == []
    [delay] = Faults(reordered_callbacks=1, reorder_seconds=2).callback_delays(ANN)
    assert 0 < delay <= 2


def test_texts_can_overtake_each_other(sandbox, text):
    sandbox.faults.reordered_deliveries, sandbox.faults.reorder_seconds = 1, 1
    bodies = [str(number) for number in range(10)]
    for body in bodies:
        text(ANN, body)
    phone = sandbox.phone(ANN)
    wait_for(lambda: len(phone.received) == 10, "every text")
    assert sorted(phone.texts) == bodies != phone.texts


def test_a_text_held_past_its_validity_expires(sandbox, text, listener):
    held = Faults(reordered_deliveries=1, reorder_seconds=1).delivery_delay(ANN)
    sandbox.faults.reordered_deliveries, sandbox.faults.reorder_seconds = 1, 1.1 / held
    text(ANN, validity_period=1)
    assert wait_for(listener.forms, "the callback")[0]["ErrorCode"] == "30036"
    assert sandbox.phone(ANN).received == []
