"""Failures that Twilio reports only after it has taken a text."""

import time

import pytest

from tests.end_to_end.steps import admin, all_sent, opening_play, players, texts_with
from tests.support.programs import wait_for


@pytest.mark.parametrize("code", [30002, 30007])
def test_a_game_whose_texts_all_fail_waits_and_is_shown_to_the_operator(deployment, deal, code):
    group = deal("NEW quick", players(3))
    opener, play = opening_play(group)
    all_sent(deployment)
    time.sleep(2)  # A delivery of the deal that is recorded late would clear the alarm.
    for phone in group.phones.values():
        deployment.sandbox.faults.fail_next(code, to=phone.address, by_callback=True)

    group.send(opener, play)

    def report():
        return admin(deployment, f"groups/{group.code}")

    wait_for(lambda: all(seat["sends_failing"] for seat in report()["seats"]), "the callbacks")
    assert report()["stuck"] and report()["waiting"]["until"] is None
    assert any(str(code) in alarm for alarm in admin(deployment, "stats")["alarms"])
    group.send(opener, "STATUS")
    for name in group.phones.keys() - {opener}:
        group.phones[name].expect(f"#1 {opener} played", 10)
    wait_for(lambda: not report()["failing"], "the mark to go")


def test_a_text_that_the_carrier_lost_is_sent_once_more(deployment):
    phone = deployment.phone()
    deployment.sandbox.faults.duplicate_webhooks = 1
    deployment.sandbox.faults.fail_next(30003, to=phone.address, by_callback=True)

    phone.send("hello")

    phone.expect("SOLO")
    all_sent(deployment)
    assert len(texts_with("SOLO", phone)) == 1
