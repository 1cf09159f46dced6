"""A nudge, from the outbox to a WhatsApp phone whose 24 hours have lapsed. No callback comes."""

from random import Random

import pytest
from fakeredis import FakeRedis

from service.channels import open_channels
from service.model.addresses import phone_key
from service.model.inputs import Change
from service.model.messages import Fault, Text
from service.model.text_ids import new_text_id, random_serial
from service.sandbox.twilio.account import Approval
from service.store import keys
from service.wiring import wire
from tests.service.channels.examples import settings_for, whatsapp_settings

ANN, LONDON = "whatsapp:+12025550123", "whatsapp:+447400123456"


@pytest.fixture
def sid(sandbox):
    sandbox.twilio.callbacks = False
    return sandbox.twilio.add_approved_template("Come back.")


def nudge(sandbox, sid, to=ANN):
    """Queues one, and does all that the workers would. Returns the failures that are listed."""
    service = wire(whatsapp_settings(sandbox, whatsapp_nudge_sid=sid), redis=FakeRedis())
    service.missed_webhooks.begin()
    sandbox.twilio.lapse(to)
    snapshot = service.store.load(phone=phone_key(to))
    text_id = new_text_id(snapshot.phone, random_serial(Random(1)))
    text = Text(text_id, to, "Not these words.", snapshot.now, 60, 1, code="BXTMR", is_nudge=True)
    change = Change(None, {}, [text], moves=0, void_game_texts=(), silence_phone=False)
    assert service.store.commit(snapshot, change, {})
    for _ in range(4):
        service.redis.zadd(keys.WAITING + "whatsapp", {snapshot.phone: 0}, xx=True)
        for lease in service.outbox.claim("whatsapp", 0, 1)[0]:
            service.deliveries.conclude(lease, service.deliveries.attempt(lease))
        service.missed_webhooks.recover()
    assert not service.redis.keys(keys.OUTBOX + "*")
    assert service.ledger.failing_channels() == {}
    return service.ledger.failures()


@pytest.mark.parametrize(("sid", "can"), [(None, []), ("HX" + "a" * 32, ["whatsapp"])])
def test_only_whatsapp_with_a_template_can_nudge(sid, can):
    channels = open_channels(settings_for(whatsapp_nudge_sid=sid))
    assert [name for name, channel in channels.items() if channel.traits.can_nudge] == can


def test_it_goes_as_its_template_alone(sandbox, sid):
    assert nudge(sandbox, sid) == []
    [send] = sandbox.sends
    assert set(send.fields) == {"To", "From", "ContentSid", "StatusCallback", "ValidityPeriod"}
    assert sandbox.phone(ANN).texts == ["Come back."]


@pytest.mark.parametrize(
    ("approval", "code"),
    [
        (Approval("pending"), "63016"),
        (Approval("rejected"), "63040"),
        (Approval("paused"), "63041"),
        (Approval("disabled"), "63042"),
        (Approval("approved", "MARKETING"), "63049"),
    ],
)
def test_one_that_whatsapp_withholds_is_dropped_and_listed_once(sandbox, sid, approval, code):
    sandbox.twilio.approvals[sid] = approval
    [failure] = nudge(sandbox, sid)
    assert (failure.code, failure.fault, failure.group) == (code, Fault.ASLEEP, "BXTMR")
    assert (failure.dropped, len(sandbox.sends), sandbox.phone(ANN).texts) == (True, 1, [])


def test_marketing_reaches_other_countries(sandbox, sid):
    sandbox.twilio.approvals[sid].category = "MARKETING"
    assert (nudge(sandbox, sid, LONDON), sandbox.phone(LONDON).texts) == ([], ["Come back."])


@pytest.mark.parametrize(("sid", "sends"), [("HX" + "0" * 32, 1), (None, 0)])
def test_with_no_template_it_never_goes_as_free_text(sandbox, sid, sends):
    [failure] = nudge(sandbox, sid)
    assert (failure.fault, "WHATSAPP_NUDGE_SID" in failure.reason) == (Fault.ASLEEP, True)
    assert len(sandbox.sends) == sends


@pytest.mark.parametrize("delivered", [True, False])
def test_after_a_send_with_no_answer_the_phone_gets_just_one(sandbox, sid, delivered):
    sandbox.faults.fail_next(500, delivered=delivered)
    nudge(sandbox, sid)
    assert sandbox.phone(ANN).texts == ["Come back."]
