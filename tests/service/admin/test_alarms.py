"""When an alarm about sending ends. tests/browser shows them beginning."""

import time

import pytest

from service.model.addresses import phone_key
from service.model.messages import Fault, SendError
from service.model.text_ids import new_text_id
from tests.service.admin.in_process_app import DI

TEXT_ID = new_text_id(phone_key(DI), 1)


def alarms(app):
    return [alarm for alarm in app.get("/admin/stats")["alarms"] if "texts are failing" in alarm]


@pytest.mark.parametrize("fault", [Fault.ACCOUNT, Fault.REJECTED])
def test_a_suspension_or_a_filter_outlasts_taken_texts_and_ends_with_a_delivery(app, fault):
    report, flush = app.service.deliveries.report, app.service.deliveries.successes.flush
    report(TEXT_ID, DI, None, delivered=True)  # an earlier delivery says nothing of it
    report(TEXT_ID, DI, SendError(fault, "30002", "Suspended"))
    app.send_everything(app.host(DI))
    report(TEXT_ID, DI, None)
    flush()
    assert len(alarms(app)) == 1
    report(TEXT_ID, DI, None, delivered=True)
    flush()
    assert alarms(app) == []


def test_a_provider_outage_alarm_ends_after_an_hour_but_an_account_alarm_stays(app, monkeypatch):
    an_hour_ago = time.time_ns() - 3601 * 10**9
    with monkeypatch.context() as patch:
        patch.setattr(time, "time_ns", lambda: an_hour_ago)
        app.service.ledger.mark_failing(DI, SendError(Fault.BUSY, "20429", "Busy"))
        app.service.ledger.mark_failing("telegram:1", SendError(Fault.ACCOUNT, "401", "Bad token"))
    [alarm] = alarms(app)
    assert "Bad token" in alarm
