"""Webhooks that arrive at the same moment, at two web processes."""

import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tests.end_to_end.steps import all_sent, opening_play, players, texts_with

COPIES = 20


def at_once(errands):
    ready = threading.Barrier(len(errands))

    def run(errand):
        ready.wait()
        return errand()

    with ThreadPoolExecutor(len(errands)) as pool:
        return list(pool.map(run, errands))


def copies_of(text, phone, deployment):
    """Twilio has no webhook while the text is written, so that no copy has a head start."""
    twilio = deployment.sandbox.twilio
    url, twilio.sms_url = twilio.sms_url, ""
    assert phone.send(text) == 0
    twilio.sms_url = url
    return [phone.resend] * COPIES


def test_copies_of_one_play_apply_once(deployment, deal):
    group = deal("NEW slow", players(4))
    opener, play = opening_play(group)
    all_sent(deployment)
    before = {name: len(phone.texts) for name, phone in group.phones.items()}

    assert at_once(copies_of(play, group.phones[opener], deployment)) == [200] * COPIES

    all_sent(deployment)
    for name, phone in group.phones.items():
        (text,) = phone.texts[before[name] :]
        assert text.startswith("Got it" if name == opener else f"#1 {opener} played")


def test_copies_of_a_strangers_first_text_open_one_group(deployment):
    phone = deployment.phone()

    assert at_once(copies_of("NEW", phone, deployment)) == [200] * COPIES

    all_sent(deployment)
    assert len(texts_with("JOIN ", phone)) == 1


def test_calls_from_every_seat_make_one_challenge(deployment, deal):
    group = deal("NEW slow", players(8))
    opener, play = opening_play(group)
    group.send(opener, play)
    phones = group.phones.values()

    assert at_once([partial(phone.send, "BS") for phone in phones]) == [200] * 8

    all_sent(deployment)
    (caller,) = (name for name, phone in group.phones.items() if texts_with("You called", phone))
    for name, phone in group.phones.items():
        (result,) = texts_with("called BS", phone)
        assert result.startswith(f"#1 {'You' if name == caller else caller} called BS")
        if name not in (caller, opener):
            assert len(texts_with("Too late to call", phone)) == 1
