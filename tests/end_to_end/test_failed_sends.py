"""Failures that Twilio reports only after it has taken a text."""

from service.store.ledger import Ledger
from tests.end_to_end.steps import all_sent, opening_play, players, texts_with
from tests.support.programs import wait_for


def test_a_suspended_account_pauses_the_game(deployment, deal):
    group, ledger = deal("NEW quick slow", players(3)), Ledger(deployment.redis.client)
    opener, play = opening_play(group)
    all_sent(deployment)
    for phone in group.phones.values():
        deployment.sandbox.faults.fail_next(30002, to=phone.address, by_callback=True)

    group.send(opener, play)

    wait_for(lambda: sum(f.group == group.code for f in ledger.failures()) == 3, "the callbacks")
    group.send(opener, "STATUS")
    assert "paused" in group.phones[opener].expect().body
    group.send(opener, "RESUME")
    group.send("Bo" if opener == "Ann" else "Ann", "BS")
    group.phones[opener].expect("called BS")


def test_a_text_that_the_carrier_lost_is_sent_once_more(deployment):
    phone = deployment.phone()
    deployment.sandbox.faults.duplicate_webhooks = 1
    deployment.sandbox.faults.fail_next(30003, to=phone.address, by_callback=True)

    phone.send("hello")

    phone.expect("SOLO")
    all_sent(deployment)
    assert len(texts_with("SOLO", phone)) == 1
