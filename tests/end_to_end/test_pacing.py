"""SMS_PER_SECOND is the rate of all workers together."""

import time

from rq import Worker

from service.model.segments import segments
from tests.end_to_end.steps import all_sent
from tests.support.deployment import Deployment
from tests.support.programs import wait_for

PER_SECOND = 20
CLOCK_ROUNDING = 0.002


def senders_at_work(deployment):
    workers = Worker.all(deployment.redis.client)
    senders = [worker for worker in workers if worker.queue_names() == ["bluffline:texts"]]
    return sum(sender.get_state() == "busy" for sender in senders)


def test_two_workers_share_one_pace(tmp_path):
    with Deployment(tmp_path, {"SMS_PER_SECOND": str(PER_SECOND)}, workers=2) as deployment:
        phones, began = [deployment.phone() for _ in range(20)], time.time()
        for phone in phones:
            phone.send("RULES")
        wait_for(lambda: senders_at_work(deployment) == 2, "both workers to send")
        all_sent(deployment)

    assert [len(phone.texts) for phone in phones] == [1] * len(phones)
    (size,) = {segments(phone.texts[0]) for phone in phones}
    assert size > 1
    for earlier, at in enumerate(sorted(call.at for call in deployment.sandbox.sends)):
        assert at - began >= earlier * size / PER_SECOND - CLOCK_ROUNDING


def test_telegram_and_whatsapp_are_paced_for_each_phone(tmp_path):
    settings = {"TELEGRAM_PER_SECOND": "1000", "WHATSAPP_PER_SECOND": "1000"}
    with Deployment(tmp_path, settings, channels=("whatsapp", "telegram")) as deployment:
        began = time.time()
        telegram, whatsapp = deployment.phone("telegram"), deployment.phone("whatsapp")
        for phone, count in ((telegram, 3), (whatsapp, 44)):
            for text in ["NEW", *["STATUS" if n % 2 else "SCORE" for n in range(count)]]:
                phone.send(text)
        all_sent(deployment)

    assert len(telegram.received) >= 3
    assert all(text.at - began >= earlier for earlier, text in enumerate(telegram.received))
    assert whatsapp.received[45].at - began >= 6
