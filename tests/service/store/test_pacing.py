"""Each phone's own pace, and pacing when Redis's clock has been wrong."""

from collections import Counter

import pytest
from msgspec.structs import replace

from service.model.addresses import phone_key
from service.model.group_chats import GroupChat
from service.model.messages import Inbound, Press
from service.model.units import HOUR, MINUTE
from service.store import keys
from service.store.scripts import Scripts
from service.wiring import wire
from tests.service.channels.examples import settings_for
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
        assert Scripts(service.redis).run("next_due", keys.TEXTS, waiting) <= 0
    assert MINUTE / 2 < service.redis.zscore(waiting, "backing off") - now(service) <= MINUTE


def test_a_shared_chat_gets_no_more_than_telegram_allows_and_answers_never_wait(redis_server):
    settings, chat = settings_for(telegram_per_second=1e9), GroupChat("telegram:-100")
    wired = wire(settings, redis=redis_server.client)
    for n, body in enumerate(["/rules", "/commands"] * 15):
        wired.processor.receive(Inbound(f"a{n}", "telegram:1", body, chat=chat))
    for n in range(3):
        wired.processor.receive(Inbound(f"b{n}", "telegram:1", "HAND", press=Press("1", "")))
    traits, sent = wired.channels["telegram"].traits, Counter()
    for _ in range(100):
        for lease in wired.outbox.claim("telegram", 1e9, 10, traits)[0]:
            sent["chat" if lease.text.chat else lease.text.form] += 1
            wired.outbox.sent([lease])
    assert sent == {"chat": traits.chat_burst, "message": 1, "toast": 3}
    assert traits.chat_burst + MINUTE / traits.chat_gap_ms <= 20
    due_at = wired.redis.zscore(keys.WAITING + "telegram", phone_key(chat.address))
    assert 0 < due_at - wired.store.load().now <= traits.chat_gap_ms
