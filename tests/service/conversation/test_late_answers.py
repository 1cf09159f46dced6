"""Answers that cross our texts in the air, or are sent twice."""

import pytest

from tests.support.fake_conversation import FakeConversation

HANDS = {"Ann": "A A 3 7 K", "Bo": "2 2 5 9 Q", "Cy": "3 4 4 8 J"}
SMS, WHATSAPP, TELEGRAM = "+12025550199", "whatsapp:+12025550199", "telegram:7"


def table(deal="deal", cy=SMS, late_ms=8_000):
    conversation = FakeConversation(late_ms=late_ms)
    conversation.addresses["Cy"] = cy
    return conversation.deal(deal, **HANDS)


def is_open(conversation):
    return conversation.group.view().window is not None


def missed_window(cy=SMS):
    """Cy never answered play 1, and play 2 has just been announced."""
    conversation = table(cy=cy)
    conversation.text("Ann", "a")
    conversation.text("Bo", "9")
    conversation.wait(45)
    return conversation


def test_a_late_ok_is_dropped():
    conversation = missed_window()
    conversation.text("Cy", "ok")
    assert 2 in conversation.group.awaited()
    conversation.wait(3)
    conversation.text("Cy", "ok")
    assert 2 not in conversation.group.awaited()


def test_a_late_call_leaves_time_for_a_second():
    conversation = missed_window()
    conversation.wait(7)
    assert "too late" in conversation.text("Cy", "bs")
    conversation.wait(44)
    assert "called BS" in conversation.text("Cy", "bs")


@pytest.mark.parametrize(("wait", "call"), [(8, "bs"), (0, "bs bo"), (0, "bs twos")])
def test_a_timely_or_named_call_counts(wait, call):
    conversation = missed_window()
    conversation.wait(wait)
    assert "called BS" in conversation.text("Cy", call)


def test_a_call_that_names_the_old_play_costs_nothing():
    conversation = missed_window()
    assert "no cost" in conversation.text("Cy", "bs ann")
    assert is_open(conversation)


def test_whoever_made_the_last_play_is_never_late():
    assert "called BS" in missed_window().text("Ann", "bs")


@pytest.mark.parametrize("cy", [WHATSAPP, TELEGRAM])
@pytest.mark.parametrize(("wait", "answer"), [(1.9, "Which play?"), (2, "called BS")])
def test_in_a_chat_a_call_can_be_late_for_two_seconds(cy, wait, answer):
    conversation = missed_window(cy)
    conversation.wait(wait)
    assert answer in conversation.text("Cy", "bs")


def test_a_button_names_its_play():
    conversation = missed_window(TELEGRAM)
    assert "called BS" in conversation.text("Cy", "BS", button_for=conversation.group.play_id(2))


@pytest.mark.parametrize("cy", [SMS, WHATSAPP, TELEGRAM])
def test_no_answer_lands_on_a_play_whose_announcement_is_in_the_outbox(cy):
    conversation = table(cy=cy)
    conversation.stuck = {"Cy"}
    conversation.text("Ann", "a")
    conversation.wait(60)
    for body in ("ok", "bs", "bs"):
        conversation.text("Cy", body)
    assert 2 in conversation.group.awaited()
    conversation.stuck.clear()
    conversation.deliver()
    assert [body[:11] for body in conversation.inbox["Cy"]] == ["#1 Ann play", "Which play?"]
    assert "called BS" in conversation.text("Cy", "bs")


def solo_windows(address, first, late_ms=8_000):
    """Games in which a lone player has answered one bot's play, and the next bot's is open."""
    for seed in range(40):
        conversation = FakeConversation(seed, late_ms=late_ms)
        conversation.addresses["Ann"] = address
        conversation.text("Ann", "solo")
        conversation.wait(5)
        if conversation.group.view().window:
            conversation.text("Ann", first)
            if conversation.group.view(0).can_call:
                yield conversation


@pytest.mark.parametrize("address", [SMS, WHATSAPP, TELEGRAM])
@pytest.mark.parametrize(("first", "answer"), [("bs", ""), ("ok", "Which play?")])
def test_a_second_answer_within_moments_does_not_call_the_next_play(address, first, answer):
    games = list(solo_windows(address, first))
    assert len(games) >= 12
    for conversation in games:
        state = conversation.group.table.state
        conversation.wait(0.5)
        assert conversation.text("Ann", "bs")[:11] == answer
        assert conversation.group.table.state == state
        conversation.wait(3)
        assert "You called BS" in conversation.text("Ann", "bs")


def test_a_repeated_call_with_no_play_open_gets_no_answer():
    conversation = table()
    conversation.text("Ann", "7")
    assert "called BS" in conversation.text("Cy", "bs")
    assert conversation.text("Cy", "bs") == ""
    conversation.wait(3)
    assert "no play is open" in conversation.text("Cy", "bs")


def test_a_change_of_mind_about_the_open_play_counts():
    conversation = table()
    conversation.text("Ann", "7")
    conversation.text("Cy", "ok")
    assert "called BS" in conversation.text("Cy", "bs")


def test_with_no_late_time_every_answer_lands():
    conversation = next(solo_windows(SMS, "bs", late_ms=0))
    assert "You called BS" in conversation.text("Ann", "bs")


@pytest.mark.parametrize("wait", [0, 6])
def test_a_play_that_crosses_a_challenge_stands_if_it_is_now_its_senders_turn(wait):
    conversation = table("deal clockwise")
    conversation.text("Ann", "a")
    conversation.text("Cy", "bs")
    conversation.wait(wait)
    assert conversation.text("Bo", "2 2").startswith("Got it")


def test_a_play_that_crosses_a_challenge_is_void_if_the_turn_has_moved():
    conversation = table()
    conversation.text("Ann", "a")
    conversation.text("Cy", "bs")
    assert "void" in conversation.text("Bo", "2 2")
