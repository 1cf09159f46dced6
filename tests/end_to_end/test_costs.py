"""The estimate, against what the sandbox really carried."""

from collections import Counter

import pytest

from tests.end_to_end.conftest import TOKEN
from tests.end_to_end.steps import admin, all_sent, opening_play, players
from tests.support.bill import bill
from tests.support.deployment import Deployment
from tests.support.player import ENDING
from tests.support.programs import wait_for
from tests.support.simulated_players import SimulatedGroup

CHANNELS = ("sms", "whatsapp", "telegram")


def deployed(folder, **settings):
    return Deployment(folder, {"ADMIN_TOKEN": TOKEN, **settings}, channels=CHANNELS)


def dealt(deployment, new, channels=CHANNELS, **habits):
    phones = [deployment.phone(channel) for channel in channels]
    people = players(len(phones), **habits)
    return SimulatedGroup(deployment.sandbox, people, phones, new).gather().deal()


def assert_estimate_is_exact(deployment, group):
    all_sent(deployment)
    stats = admin(deployment, "stats")
    billed = sum(bill(p, [s.body for s in group.sent[name]]) for name, p in group.phones.items())
    assert stats["month"]["dollars"] == pytest.approx(billed)
    assert sum(day["dollars"] for day in stats["days"]) == pytest.approx(billed)


def test_texts_that_are_voided_while_they_wait_cost_nothing(tmp_path):
    with deployed(tmp_path) as deployment:
        group = dealt(deployment, "NEW quick")
        opener, play = opening_play(group)
        all_sent(deployment)
        deployment.workers[0].stop()
        group.send(opener, play)
        group.send("Ann", "RULES")
        group.send("Ann", "STOP")
        admin(deployment, f"groups/{group.code}/reset", "POST")
        deployment.start()

        assert_estimate_is_exact(deployment, group)
        assert not any("#1" in text for phone in group.phones.values() for text in phone.texts)


def dropped(deployment):
    return sum(failure["dropped"] for failure in admin(deployment, "stats")["failures"])


def test_sends_with_no_known_outcome_are_counted_and_limited_and_made_up_for(tmp_path):
    with deployed(tmp_path, CHALLENGE_SECONDS="900") as deployment:
        group, sandbox = dealt(deployment, "NEW quick"), deployment.sandbox
        opener, play = opening_play(group)
        all_sent(deployment)
        sandbox.twilio.callbacks, sandbox.twilio.list_error = False, 500
        sandbox.faults.accepted_then_error = 1

        group.send(opener, play)
        wait_for(lambda: dropped(deployment) == 3, "giving up", 120)
        sandbox.faults.accepted_then_error = 0

        for phone in group.phones.values():
            assert "Hand: " in phone.expect("missed texts|My texts failed", 120).body
            assert max(Counter(phone.texts).values()) == 3
        assert_estimate_is_exact(deployment, group)


def test_a_stubborn_game_is_wound_up_at_its_budget(tmp_path):
    with deployed(tmp_path, GAME_DOLLARS="0.5", CHALLENGE_SECONDS="3") as deployment:
        with dealt(deployment, "NEW", calls=0.5) as group:
            group.play().finish()
        assert_estimate_is_exact(deployment, group)
        assert 0.5 < admin(deployment, "stats")["month"]["dollars"] < 1
    for name, phone in group.phones.items():
        texts = " ".join(phone.texts)
        assert (texts.count("half its texting"), texts.count("Last round")) == (name == "Ann", 1)
        assert ENDING.search(texts)


def test_a_flood_of_texts_warns_the_operator_and_pauses_no_game(tmp_path):
    with deployed(tmp_path, MONTHLY_DOLLARS="10") as deployment:
        group, stranger = dealt(deployment, "NEW quick slow"), deployment.phone()
        opener, play = opening_play(group)
        for number in range(250):
            assert stranger.send(f"{number} " + "blah " * 300) == 200

        group.send(opener, play)

        group.phones[opener].expect("Got it")
        month = admin(deployment, "stats")["month"]
        excess = 250 * 0.108 - 2.25  # nine tenths of the allowance count towards the cap
        assert month["dollars"] > month["excess_dollars"] == pytest.approx(excess, abs=0.11)
        assert deployment.logs().count(f"***{stranger.address[-4:]} is flooding") == 1
