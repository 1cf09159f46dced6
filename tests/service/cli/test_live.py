"""`doctor --live` beside a running service. Each test breaks one step, and doctor must name it."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from urllib.parse import urlsplit

import pytest
from werkzeug.serving import make_server

from service.settings import Settings
from service.store import heartbeat, keys, trace
from service.web.app import create_app
from service.wiring import wire
from tests.support.programs import wait_for
from tests.support.redis_server import RedisServer
from workers.sender_pool import SenderPool

SMS = "+12025550101"
STEPS = ("Arrival", "Signature", "Commit", "Send", "Delivery report")


@contextmanager
def running(environment, sends):
    given = {name.lower(): value for name, value in environment.items() if value}
    service, stop = wire(Settings(_env_file=None, **given)), threading.Event()
    port = urlsplit(environment["PUBLIC_URL"]).port

    def work():
        with closing(SenderPool(service)) as senders:
            while sends and not stop.wait(0.02):
                senders.step()

    for queue in heartbeat.QUEUES:
        service.redis.set(keys.HEARTBEAT + queue, 1)

    with ExitStack() as stack:
        web = stack.enter_context(
            make_server("127.0.0.1", port, create_app(service), threaded=True)
        )
        threads = stack.enter_context(ThreadPoolExecutor())
        stack.callback(web.shutdown)
        stack.callback(stop.set)
        threads.submit(web.serve_forever, 0.02)
        threads.submit(work)
        yield threads


@pytest.fixture
def live(bluffline, environment, sandbox, tmp_path, monkeypatch):
    """Returns each step's mark, and the whole output."""
    monkeypatch.setattr(trace, "QUIET_SECONDS", 0)
    bluffline("connect", "--yes")

    def run(address=SMS, first=(), wait=30, sends=True, **in_service):
        def text_when_asked():
            wait_for(lambda: redis.client.pubsub_numsub(keys.TRACE)[0][1], "doctor to listen")
            sandbox.phone("+12025550177").send("rules")  # a stranger's, which is not followed
            sandbox.phone(address).send("Commands. ")

        with running(environment | {"REDIS_URL": redis.url} | in_service, sends) as threads:
            for body in first:
                sandbox.phone(address).send(body)
            if address:
                threads.submit(text_when_asked)
            result = bluffline("doctor", "--live", "--wait", str(wait), REDIS_URL=redis.url)
        lines = (line.partition(":")[0].split(maxsplit=1) for line in result.output.splitlines())
        marks = {line[1]: line[0] for line in lines if line[1:] and line[1] in STEPS}
        assert result.exit_code == ("FAIL" in marks.values()), result.output
        return marks, result.output

    with RedisServer(tmp_path, durable=True) as redis:
        yield run


def failing_at(step):
    return dict.fromkeys(STEPS[1 : STEPS.index(step)], "ok") | {step: "FAIL"}


@pytest.mark.parametrize(
    ("address", "report"), [(SMS, "ok"), (f"whatsapp:{SMS}", "ok"), ("telegram:4200101", "note")]
)
def test_a_text_is_followed_all_the_way(live, sandbox, address, report):
    marks, output = live(address)
    assert marks == dict.fromkeys(STEPS[1:], "ok") | {"Delivery report": report}
    assert "+1 202-555-0100 by SMS" in output and f"@{sandbox.telegram.username} by" in output
    assert "101 is properly signed" in output and address not in output
    assert "SOLO" in sandbox.phone(address).texts[0]


def test_no_text_comes(live):
    assert live(address=None, wait=1)[0] == {"Arrival": "FAIL"}


def test_the_service_has_another_auth_token(live):
    marks, output = live(TWILIO_AUTH_TOKEN="stale", sends=False)
    assert (marks, "primary TWILIO_AUTH_TOKEN" in output) == (failing_at("Signature"), True)


@pytest.mark.parametrize(
    ("address", "first", "why"), [("+18762101234", (), "region is JM"), (SMS, ["STOP"], "START")]
)
def test_the_text_gets_no_answer(live, address, first, why):
    marks, output = live(address, first)
    assert (marks, why in output) == (failing_at("Commit"), True)


def test_no_worker_sends(live):
    assert live(sends=False, wait=4)[0] == failing_at("Send")


def test_the_provider_refuses_the_answer(live, sandbox):
    sandbox.faults.fail_next(21408, to=SMS)
    marks, output = live()
    assert (marks, "geo permissions" in output) == (failing_at("Send"), True)


def test_the_carrier_refuses_the_answer(live, sandbox):
    sandbox.faults.fail_next(30034, to=SMS, by_callback=True)
    marks, output = live()
    assert (marks, "not registered" in output) == (failing_at("Delivery report"), True)


def test_no_report_comes(live, sandbox):
    sandbox.twilio.callbacks = False
    assert live(wait=4)[0] == failing_at("Delivery report")
