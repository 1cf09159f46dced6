"""WhatsApp's buttons, through Twilio's own SDK and the sandbox."""

import pytest
from fakeredis import FakeRedis

from service.channels.twilio import checks
from service.model.messages import Choice
from service.sandbox import Sandbox
from service.wiring import wire
from tests.service.channels.examples import posted, signed, text_to, whatsapp_settings

ANN = "whatsapp:+12025550123"
BUTTONS = ((Choice("OK", "OK", "BXTMR.1.7"), Choice("Play two Kings", "two Kings", "BXTMR.1.8")),)
PROMPT = text_to(ANN, "Your turn: Kings.\nBo: haha", buttons=BUTTONS, prompt_number=1)


@pytest.fixture
def sandbox():
    with Sandbox() as sandbox:
        sandbox.phone(ANN).send("hi")
        yield sandbox


@pytest.fixture
def service(sandbox):
    return wire(whatsapp_settings(sandbox), redis=FakeRedis())


def connect(service):
    for change in checks.changes(service.settings):
        change.apply()


def sent(service, sandbox, text=PROMPT):
    service.channels["whatsapp"].send(text)
    return sandbox.phone(ANN).received[-1]


def test_without_the_content_a_prompt_is_plain(service, sandbox):
    delivery = sent(service, sandbox)
    assert (delivery.body, delivery.buttons) == (PROMPT.body, ())


def test_a_button_comes_back_as_its_command_and_its_play(service, sandbox):
    connect(service)
    delivery, phone = sent(service, sandbox), sandbox.phone(ANN)
    assert delivery.body == "Your turn: Kings. Bo: haha"
    phone.press("Play two Kings")
    webhook = signed("/twilio/inbound", phone.last_webhook, sandbox.twilio.auth_token)
    pressed = service.channels["whatsapp"].receive(posted(webhook))
    assert (pressed.body, pressed.button_for) == ("two Kings", "BXTMR.1.8")


def test_a_text_that_is_no_prompt_keeps_its_lines(service, sandbox):
    connect(service)
    assert sent(service, sandbox, text_to(ANN, "Score\nBo 1", buttons=BUTTONS)).buttons == ()


def test_a_prompt_goes_plain_if_its_content_has_been_deleted(service, sandbox):
    connect(service)
    assert sent(service, sandbox).buttons
    sandbox.twilio.contents.clear()
    assert sent(service, sandbox).body == PROMPT.body
    assert [call.name for call in sandbox.calls].count(
        "GET Content"
    ) == 3  # connect's two, and ours
