"""Nobody loses time, and no text is wasted, while a provider or our own web is down."""

import pytest

from service.model.addresses import phone_key
from service.model.inputs import Listening, SendReport, Tick, Undelivered
from service.model.messages import Fault
from service.model.text_ids import cursor_of
from tests.support.fake_conversation import FakeConversation

HANDS = {"Ann": "A 7 9 9 9", "Bo": "2 2 K K K", "Cy": "3 4 5 6 6"}


def dealt(deal="deal"):
    conversation = FakeConversation().deal(deal, **HANDS)
    conversation.wait(10)
    return conversation


def report_failure(conversation, who):
    report = SendReport(phone_key(conversation.address(who)), conversation.now, stalled=True)
    conversation.apply(Tick(), code=conversation.group.code, send_reports=[report])


def test_a_provider_that_is_down_through_a_turn_costs_no_time_and_no_seat():
    conversation = dealt()
    conversation.stuck = set(HANDS)
    conversation.wait(120)  # for the reminder
    conversation.stall("Ann")
    conversation.wait(30)  # for the word to her friends
    conversation.stall("Bo"), conversation.stall("Cy")
    conversation.wait(3_000)
    conversation.stuck = set()
    conversation.deliver()
    conversation.wait(179)

    assert [text[:8] for text in conversation.inbox["Ann"]] == ["60s left"]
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


def test_one_failing_phone_stops_the_clock_and_then_a_stand_in_takes_its_seat():
    conversation = dealt()
    conversation.failing = {"Bo": Fault.FLAKY}
    conversation.text("Ann", "a")
    conversation.text("Cy", "ok")
    conversation.wait(31)
    assert conversation.last("Cy") == (
        "My texts aren't reaching Bo. The clock is stopped. "
        "A stand-in takes over in 3 min, unless you text PAUSE."
    )
    assert "aren't reaching Bo" in conversation.text("Cy", "status")
    conversation.wait(178)
    assert conversation.group.view().window and conversation.group.table.clock.ends_at is None
    conversation.wait(1)
    assert "Bo is out of reach, so a stand-in plays their cards." in "".join(
        conversation.inbox["Cy"]
    )

    conversation.failing = {}
    conversation.wait(240)
    assert "missed texts" in conversation.inbox["Bo"][0] and "Text BACK" in conversation.last("Bo")


def test_friends_who_pause_keep_the_seat_of_a_player_who_is_out_of_reach():
    conversation = dealt()
    conversation.failing = {"Bo": Fault.REJECTED}
    conversation.text("Ann", "a")
    conversation.text("Cy", "pause")
    conversation.wait(3_600)
    conversation.failing = {}
    assert "#1 Ann played" in conversation.text("Bo", "hello")
    assert conversation.group.present == [0, 1, 2]


@pytest.mark.parametrize("in_game", [True, False])
def test_one_player_is_tried_and_then_everyone_is_caught_up(in_game):
    conversation = dealt() if in_game else FakeConversation().gather(*HANDS)
    conversation.wait(10)  # for the host's list of who is in
    conversation.inbox.clear()
    for who in HANDS:
        conversation.apply(Undelivered(Fault.REJECTED), who=who)
    conversation.wait(14)
    assert not any(conversation.inbox.values())
    conversation.wait(1)
    assert sum(map(len, conversation.inbox.values())) == 1
    conversation.wait(5)
    for who in HANDS:
        (text,) = conversation.inbox[who]
        assert "in the last" in text or "failed for" in text
        assert ("Hand: " if in_game else conversation.group.code) in text
    assert not any(route.is_failing for route in conversation.group.routes)


def test_tries_grow_rare_and_stop_until_someone_writes():
    conversation = dealt()
    conversation.failing = dict.fromkeys(HANDS, Fault.REJECTED)
    conversation.text("Ann", "a")
    cost = conversation.cost
    conversation.wait(30 * 86_400)
    assert conversation.due_at is None
    assert 10 < conversation.transcript.count("fails") < 20
    assert conversation.cost - cost < 400_000

    conversation.failing = {}
    conversation.text("Bo", "ok")
    conversation.wait(5)
    assert all(["Hand: " in text for text in conversation.inbox[who]] == [True] for who in HANDS)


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


@pytest.mark.parametrize(("ends", "then"), [(False, "Text BACK"), (True, "wins")])
def test_a_whatsapp_reaction_brings_news_of_a_stand_in_or_of_the_end(ends, then):
    conversation = FakeConversation(max_plays=1 if ends else 500)
    conversation.addresses["Bo"] = "whatsapp:+12025550002"
    conversation.deal(**HANDS)
    conversation.now += 2 * 86_400_000
    conversation.text("Ann", "a")
    conversation.wait(30 + 180 + 45)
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


@pytest.mark.parametrize("seconds_late", [1, 125, 3_600])
def test_tries_grow_rare_however_late_their_failures_are_reported(seconds_late):
    conversation = FakeConversation().gather("Ann", "Bo")
    bo, end, tries = conversation.address("Bo"), conversation.now + 5 * 86_400_000, 0
    while conversation.now < end:
        latest = [text for text in conversation.sent if text.to == bo][-1]
        conversation.wait(seconds_late)
        conversation.apply(Undelivered(Fault.FLAKY, cursor_of(latest.id)), who="Bo")
        if conversation.due_at is None:
            break
        while [text for text in conversation.sent if text.to == bo][-1] is latest:
            conversation.wait_for_deadline()
        tries += 1
    assert 5 < tries < 17


def test_friends_are_warned_again_after_a_pause():
    conversation = dealt()
    conversation.failing = {"Bo": Fault.REJECTED}
    conversation.text("Ann", "a")
    conversation.wait(40)
    conversation.text("Ann", "pause")
    conversation.wait(600)
    conversation.text("Ann", "resume")
    conversation.wait(170)
    assert "A stand-in takes over" in conversation.last("Ann")
    assert conversation.group.present == [0, 1, 2]


@pytest.mark.parametrize("has_stalled", [False, True])
def test_a_lost_text_is_not_tried_again_for_somebody_who_has_left(has_stalled):
    conversation = dealt()
    conversation.stuck = {"Cy"}
    conversation.text("Cy", "leave")
    if has_stalled:
        conversation.stall("Cy")
    conversation.give_up("Cy")
    conversation.stuck = set()
    conversation.wait(900)
    assert not conversation.inbox["Cy"]


def test_news_behind_a_text_that_is_being_retried_gets_its_own_retries():
    conversation = dealt()
    conversation.stuck = {"Cy"}
    conversation.text("Ann", "7")
    conversation.stall("Cy")
    conversation.text("Bo", "bs")
    assert [text.one_try for text in conversation.waiting_for("Cy")] == [False, False]
