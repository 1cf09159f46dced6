"""Nobody loses time, and no text is wasted, while a provider or our own web is down."""

import pytest

from service.model.addresses import phone_key
from service.model.inputs import Listening, Note, Tick
from tests.support.fake_conversation import FakeConversation

HANDS = {"Ann": "A 7 9 9 9", "Bo": "2 2 K K K", "Cy": "3 4 5 6 6"}


def dealt(deal="deal"):
    conversation = FakeConversation().deal(deal, **HANDS)
    conversation.wait(10)
    return conversation


def report_failure(conversation, who, **more):
    phone, now = phone_key(conversation.address(who)), conversation.now
    note = Note(phone, now, stalled=True, queued_at=now, **more)
    conversation.apply(Tick(), code=conversation.group.code, notes=[note])


def report_success(conversation, who):
    note = Note(phone_key(conversation.address(who)), conversation.now)
    conversation.apply(Tick(), code=conversation.group.code, notes=[note])


def test_a_provider_that_is_down_through_a_turn_costs_one_reminder_and_no_time():
    conversation = dealt()
    conversation.wait(110)
    report_failure(conversation, "Ann")
    conversation.wait(3_000)
    report_success(conversation, "Ann")
    conversation.wait(179)

    assert [text[:8] for texts in conversation.inbox.values() for text in texts] == ["60s left"]
    conversation.wait(1)
    assert "Time ran out" in conversation.last("Ann")


def test_a_window_waits_while_nobody_can_be_reached():
    conversation = dealt()
    conversation.stuck = set(HANDS)
    conversation.text("Ann", "a")
    for who in HANDS:
        report_failure(conversation, who)
    conversation.wait(3_000)
    conversation.stuck = set()
    conversation.deliver()
    conversation.wait(44)
    assert "You called BS" in conversation.text("Cy", "bs")


def test_one_failing_phone_does_not_stop_the_game():
    conversation = dealt()
    conversation.stuck = {"Bo"}
    conversation.text("Ann", "a")
    report_failure(conversation, "Bo")
    conversation.wait(30 + 45 + 30 + 180)
    assert "Bo played" in conversation.last("Cy")


def test_a_friend_who_asks_is_told_why_and_their_answer_shows_that_the_provider_works():
    conversation = dealt()
    report_failure(conversation, "Ann")
    conversation.wait(600)
    assert "aren't reaching Ann" in conversation.text("Bo", "status")
    conversation.wait(180)
    assert "Ann played" in conversation.last("Bo")


def test_friends_on_other_channels_wait_an_hour_for_one_that_is_down():
    conversation = FakeConversation()
    conversation.addresses["Ann"] = "telegram:7"
    conversation.deal(**HANDS)
    for expected in (False, False, True):
        report_failure(conversation, "Ann")
        assert bool(conversation.group.due_at) is expected
        conversation.now += 1_800_000


@pytest.mark.parametrize("in_game", [True, False])
def test_one_player_is_tried_and_then_everyone_is_caught_up(in_game):
    conversation = dealt() if in_game else FakeConversation().gather(*HANDS)
    conversation.wait(0 if in_game else 10)  # for the host's list of who is in
    conversation.inbox.clear()
    for who in HANDS:
        report_failure(conversation, who, given_up=True)
    conversation.wait(14)
    assert not any(conversation.inbox.values())
    conversation.wait(1)
    for who in HANDS:
        (text,) = conversation.inbox[who]
        assert "in the last 15s" in text or "failed for 15s" in text
        assert ("Hand: " if in_game else conversation.group.code) in text
    assert conversation.group.outage is None


def test_tries_grow_rare_and_stop_until_someone_writes():
    conversation = dealt()
    conversation.stuck = set(HANDS)
    names = {address: who for who, address in conversation.addresses.items()}
    for who in HANDS:
        report_failure(conversation, who, given_up=True)
    tries = []
    while conversation.group.due_at:
        conversation.wait_for_deadline()
        (text,) = conversation.give_up_on_waiting_texts()
        tries.append(text)
        report_failure(conversation, names[text.to], given_up=True)
    assert 10 < len(tries) < 20
    assert all(text.one_try for text in tries)

    conversation.stuck = set()
    conversation.text("Bo", "ok")
    assert all("Hand: " in conversation.last(who) for who in HANDS)


@pytest.mark.parametrize("is_window", [False, True])
def test_no_clock_runs_out_while_we_cannot_be_reached_and_its_time_is_given_back(is_window):
    conversation = dealt()
    if is_window:
        conversation.text("Ann", "a")
    before, sent = conversation.group.table.state, len(conversation.sent)
    conversation.listening = lambda now: Listening(since=0, last_beat=None)
    conversation.wait(1_000)
    assert len(conversation.sent) == sent

    back_at = conversation.now
    conversation.listening = lambda now: Listening(back_at, last_beat=now)
    conversation.wait(44 if is_window else 179)
    assert conversation.group.table.state == before
    conversation.wait(1)
    assert conversation.group.table.state != before


def test_a_short_outage_adds_nothing_to_a_slow_turn_that_has_hours_left():
    conversation = dealt("deal slow")
    conversation.text("Ann", "quiet off")
    back_at = conversation.now + 10_000
    conversation.listening = lambda now: Listening(back_at, last_beat=now)
    conversation.wait(12 * 3_600)
    assert "Time ran out" in conversation.last("Ann")


def test_a_clock_and_a_limit_that_were_set_an_hour_ahead_are_put_right():
    conversation = FakeConversation(texts_per_minute=5).deal(**HANDS)
    conversation.now += 3_600_000
    conversation.text("Ann", "a")
    conversation.now -= 3_600_000
    conversation.apply(Tick(), code=conversation.group.code)
    for body in ["hand", "cards"] * 5:
        assert "Hand: " in conversation.text("Ann", body)
        conversation.wait(20)
    assert conversation.group.view().window is None


@pytest.mark.parametrize("is_listening", [False, True])
def test_a_turn_that_was_extended_an_hour_ahead_is_put_right(is_listening):
    conversation = dealt()
    for jump in (3_600_000, -3_600_000):
        conversation.now += jump
        since = conversation.now + max(0, -jump)
        beats = is_listening or jump < 0
        conversation.listening = lambda now, s=since, b=beats: Listening(s, now if b else None)
        conversation.apply(Tick(), code=conversation.group.code)
    conversation.wait(180)
    assert "Time ran out" in conversation.last("Ann")


@pytest.mark.parametrize(("ends", "then"), [(False, "Text BACK"), (True, "That game is over")])
def test_a_whatsapp_reaction_brings_news_of_a_stand_in_or_of_the_end(ends, then):
    conversation = FakeConversation(max_plays=1 if ends else 500)
    conversation.addresses["Bo"] = "whatsapp:+12025550002"
    conversation.deal(**HANDS)
    conversation.group.seats[1].timeouts = 1
    conversation.now += 2 * 86_400_000
    conversation.text("Ann", "a")
    conversation.wait(45 + 180)
    assert then in conversation.text("Bo", "Liked “Hand: 2 2 K K K.”")


@pytest.mark.parametrize("text", ["Liked “#1 Ann played 1 Ace”", "👍", "", "I'm driving right now"])
def test_any_whatsapp_text_after_a_day_catches_its_sender_up(text):
    conversation = FakeConversation()
    conversation.addresses["Bo"] = "whatsapp:+12025550002"
    conversation.deal(**HANDS)
    conversation.now += 2 * 86_400_000
    conversation.text("Ann", "a")
    assert conversation.inbox["Bo"] == []
    assert "Your turn" in conversation.text("Bo", text)


def test_bots_left_alone_finish_the_game_a_few_moves_at_a_time():
    conversation = FakeConversation().gather("Ann")
    for text in ["bot hard"] * 6 + ["deal"]:
        conversation.text("Ann", text)
    conversation.text("Bo", f"join {conversation.group.code}")
    conversation.text("Ann", "leave")
    moves = [conversation.change.moves]
    while conversation.group.table:
        conversation.apply(Tick(), code=conversation.group.code)
        moves.append(conversation.change.moves)
        assert not conversation.group.table or conversation.group.due_at == conversation.now
    assert max(moves) <= 6 < len(moves)
    assert " wins" in conversation.last("Bo")
