"""/metrics, read with Prometheus's own parser."""

import pytest
from prometheus_client.parser import text_string_to_metric_families

from service.model.messages import Fault, SendError
from service.store import timings
from tests.service.admin.in_process_app import ANN, InProcessApp
from tests.service.channels.examples import message, telegram_update, twilio_text


def scrape(app):
    families = text_string_to_metric_families(app.ask("GET", "/metrics").text)
    return {
        " ".join([sample.name.removeprefix("bluffline_"), *sample.labels.values()]): sample.value
        for family in families
        for sample in family.samples
    }


def test_any_process_reports_what_the_others_did(app):
    code = app.deal()
    group = app.group(code)
    app.text(group.seats[group.view().turn].address, "one ace")
    app.service.ledger.count_error(SendError(Fault.BUSY, "20429", "Too many requests"))
    other, waiting = InProcessApp(app.redis), len(app.waiting_for(ANN))
    before = scrape(other)
    assert (before["groups"], before["moves_total"]) == (1, 1)
    assert (before["outbox_phones sms"], before["outbox_texts sms"]) == (1, waiting)
    assert before["outbox_oldest_seconds sms"] > 0
    assert (before["send_errors_total 20429"], before["worker_up texts"]) == (1, 0)

    app.send_everything(code)
    after = scrape(other)
    assert (before["segments_total sms out"], after["outbox_texts sms"]) == (0, 0)
    assert after["segments_total sms out"] >= waiting
    charted = after["cost_dollars_total sms"] + after["cost_dollars_total whatsapp"]
    assert charted == pytest.approx(after["month_dollars"])
    assert 0 < after["month_dollars"] < after["month_cap_dollars"] == 50


def test_lateness_is_a_cumulative_histogram(app):
    for seconds in (0.004, 0.2, 9):
        app.service.timings.observe(timings.DEADLINE, seconds)
    read, name = scrape(app), "deadline_lateness_seconds"
    buckets = [read[f"{name}_bucket {bound}"] for bound in ("0.001", "0.005", "5.0", "+Inf")]
    assert buckets == [0, 1, 2, 3]
    assert (read[f"{name}_count"], read[f"{name}_sum"]) == (3, 9.204)


def test_inbound_webhooks_are_timed_unless_refused(app):
    text = twilio_text(Body="hello")
    posts = [text, telegram_update(message=message(text="hello")), text | {"headers": {}}]
    assert [app.client.post(**each).status_code for each in posts] == [200, 200, 403]
    read = scrape(app)
    assert read["webhook_seconds_count"] == 2
    assert read["webhook_seconds_sum"] > 0


def test_no_hook_or_session_runs_on_a_webhook(app):
    web = app.flask
    for hooks in (web.before_request_funcs, web.after_request_funcs, web.teardown_request_funcs):
        assert not any(hooks.get(scope) for scope in (None, "twilio", "telegram"))
    assert web.secret_key is None
