"""The poller, on a real Redis and against the sandbox, with a processor that only listens."""

import threading
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from redis import ConnectionError

from service.channels import open_channels
from service.model.addresses import phone_key
from service.sandbox import Sandbox
from service.store import keys
from service.store.errors import Unavailable
from service.wiring import wire
from tests.service.channels.examples import settings_for
from tests.support.programs import wait_for
from workers.telegram import poll


class Processor:
    def __init__(self):
        self.bodies = []
        self.troubles = {}

    def receive(self, inbound):
        if self.troubles.get(inbound.body):
            raise self.troubles[inbound.body].pop()
        self.bodies.append(inbound.body)

    def hears(self, body):
        wait_for(lambda: body in self.bodies, body)
        return self.bodies


@pytest.fixture
def zoe(sandbox):
    return sandbox.phone("telegram:42", "Zoë")


@pytest.fixture
def processor():
    return Processor()


@pytest.fixture
def service(sandbox, redis_server, processor):
    settings = settings_for(sandbox.url, telegram_bot_token=sandbox.telegram.token)
    channels = open_channels(settings)
    return SimpleNamespace(
        settings=settings, channels=channels, redis=redis_server.client, processor=processor
    )


@contextmanager
def polling(service):
    stopping = threading.Event()
    poller = threading.Thread(target=poll, args=[service, stopping])
    poller.start()
    try:
        yield stopping
    finally:
        stopping.set()
        poller.join()


def test_a_restart_neither_loses_nor_repeats_an_update(service, zoe, processor):
    for body in ("one", "two", "three"):
        zoe.send(body)
    stopping = threading.Event()
    stops_at_once = SimpleNamespace(receive=lambda text: (processor.receive(text), stopping.set()))
    poll(SimpleNamespace(**vars(service) | {"processor": stops_at_once}), stopping)
    assert processor.bodies == ["one"]
    assert not service.redis.exists(keys.TELEGRAM_LEASE)
    with polling(service):
        assert processor.hears("three") == ["one", "two", "three"]


def test_an_update_waits_out_a_redis_failure(service, zoe, processor):
    processor.troubles["two"] = [ConnectionError()]
    for body in ("one", "two", "three"):
        zoe.send(body)
    with pytest.raises(ConnectionError):
        poll(service, threading.Event())
    with polling(service):
        assert processor.hears("three") == ["one", "two", "three"]


def test_a_failure_between_commit_and_confirmation_repeats_nothing(service, zoe):
    real, answers = wire(service.settings, redis=service.redis), []

    def commit_then_fail(inbound):
        real.processor.receive(inbound)
        answers.append(service.redis.llen(keys.OUTBOX + phone_key(zoe.address)))
        raise ConnectionError

    service.processor = SimpleNamespace(receive=commit_then_fail)
    zoe.send("/commands")
    for _ in range(2):
        with pytest.raises(ConnectionError):
            poll(service, threading.Event())
    assert answers[0] == answers[1] > 0


def test_a_bad_update_is_skipped_and_a_busy_group_is_tried_again(service, zoe, processor, caplog):
    processor.troubles = {
        "poison": [ValueError("the player's words")],
        "busy": [Unavailable()],
        "broken": [Unavailable()] * 100,
    }
    for body in ("poison", "busy", "broken", "malformed"):
        zoe.send(body)
    del zoe.last_webhook["message"]["chat"]
    zoe.send("fine")
    with polling(service):
        assert processor.hears("fine") == ["busy", "fine"]
    assert caplog.text.count("Skipped") == 3
    assert "the player's words" not in caplog.text


def test_of_two_workers_one_polls_and_the_other_takes_over(service, zoe, processor, caplog):
    with polling(service) as stop_first:
        zoe.send("one")
        processor.hears("one")
        other_processor = Processor()
        with polling(SimpleNamespace(**vars(service) | {"processor": other_processor})):
            for body in ("two", "three"):
                zoe.send(body)
                processor.hears(body)
            stop_first.set()
            zoe.send("four")
            assert other_processor.hears("four") == ["four"]
    assert processor.bodies == ["one", "two", "three"]
    assert "409" not in caplog.text


def test_a_dead_workers_lease_is_waited_out(service, zoe, processor):
    service.redis.set(keys.TELEGRAM_LEASE, "dead", px=500)
    zoe.send("one")
    with polling(service):
        processor.hears("one")
        assert service.redis.get(keys.TELEGRAM_LEASE) not in (b"dead", None)


def test_a_worker_whose_lease_was_taken_neither_keeps_it_alive_nor_frees_it(
    service, zoe, processor
):
    with polling(service):
        zoe.send("one")
        processor.hears("one")
        service.redis.set(keys.TELEGRAM_LEASE, "dead", px=keys.TELEGRAM_LEASE_LIFETIME)
        zoe.send("two")
        processor.hears("two")
        service.redis.set(keys.TELEGRAM_LEASE, "another")
    assert service.redis.get(keys.TELEGRAM_LEASE) == b"another"


def test_a_webhook_is_left_in_place_and_polling_resumes_without_it(
    service, sandbox, zoe, processor, caplog
):
    sandbox.telegram.webhook_url = webhook = f"{sandbox.url}/elsewhere"
    with polling(service):
        wait_for(lambda: "bluffline doctor" in caplog.text, "the advice")
        assert sandbox.telegram.webhook_url == webhook
        sandbox.telegram.webhook_url = ""
        zoe.send("one")
        assert processor.hears("one") == ["one"]
    assert sandbox.telegram.token not in caplog.text


def test_another_bot_does_not_inherit_the_offset(service, zoe, processor):
    zoe.send("to the old bot")
    with polling(service):
        processor.hears("to the old bot")
    with Sandbox() as other:
        other.telegram.token = "99:another"
        other.phone("telegram:42").send("to the new bot")
        service.settings = settings_for(other.url, telegram_bot_token=other.telegram.token)
        service.channels = open_channels(service.settings)
        with polling(service):
            assert processor.hears("to the new bot") == ["to the old bot", "to the new bot"]
