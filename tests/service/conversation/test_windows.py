"""The challenge window and the turn's clock."""

import pytest

from service.model.addresses import phone_key
from service.model.inputs import SendReport, Tick
from tests.support.fake_conversation import FakeConversation

HANDS = {"Ann": "A A 3 7 K", "Bo": "2 2 5 9 Q", "Cy": "3 4 4 8 J"}


def table(deal="deal", **policy):
    return FakeConversation(**policy).deal(deal, **HANDS)


def is_open(conversation):
    return conversation.group.view().window is not None


def stall(conversation, who):
    report = SendReport(phone_key(conversation.address(who)), conversation.now, stalled=True)
    conversation.apply(Tick(), code=conversation.group.code, send_reports=[report])


def test_a_window_starts_when_its_last_announcement_is_out():
    conversation = table()
    conversation.stuck = {"Cy"}
    conversation.text("Ann", "a")
    conversation.wait(600)
    conversation.stuck.clear()
    conversation.deliver()
    conversation.wait(44.999)
    assert is_open(conversation)
    conversation.wait(0.001)
    assert not is_open(conversation)


def test_a_quiet_close_sends_nothing():
    conversation = table()
    conversation.text("Ann", "a")
    sent = len(conversation.sent)
    conversation.wait(45)
    assert (len(conversation.sent), conversation.group.view().turn) == (sent, 1)


def test_a_window_closes_once_everyone_has_answered():
    conversation = table()
    conversation.text("Ann", "a")
    assert conversation.text("Cy", "ok") == ""
    assert is_open(conversation)
    assert conversation.text("Bo", "2 2").startswith("Got it: 2 2 as 2 Twos. You have 3 left")
    assert conversation.last("Cy").startswith("#2 Bo played 2 Twos")


def test_whoever_sent_ok_may_still_call():
    conversation = table()
    conversation.text("Ann", "7")
    conversation.text("Cy", "ok")
    assert "called BS" in conversation.text("Cy", "bs")


def test_a_new_play_replaces_a_held_one_unannounced():
    conversation = table()
    conversation.text("Ann", "a")
    conversation.text("Bo", "2 2")
    conversation.text("Bo", "9")
    assert len(conversation.inbox["Cy"]) == 1
    conversation.wait(45)
    assert conversation.last("Cy").startswith("#2 Bo played 1 Two")


def test_a_last_play_is_announced_as_one_and_prompts_nobody():
    conversation = FakeConversation().deal(Ann="7", Bo="2 2", Cy="3 4")
    conversation.text("Ann", "7")
    assert "LAST" in conversation.last("Bo")
    assert "Your turn" not in conversation.last("Bo")
    assert conversation.text("Bo", "2").startswith("You can't play yet")
    conversation.wait(45)
    assert conversation.last("Bo").startswith("Ann wins")
    assert conversation.last("Ann").startswith("You win")


def test_a_call_with_no_window_costs_nothing():
    conversation = table()
    before = conversation.group.table.state
    assert "no play is open" in conversation.text("Bo", "bs")
    assert conversation.group.table.state == before


def test_bots_call_only_as_the_window_closes():
    for seed in range(20):
        conversation = FakeConversation(seed).deal(Ann="7 8 9 10 J", Bo="2 2", Cy="A A A A")
        conversation.text("Cy", "leave")
        conversation.text("Ann", "7 8 9 10")
        assert is_open(conversation)
        conversation.text("Bo", "ok")
        if "Cy called BS" in "".join(conversation.inbox["Bo"]):
            return
    pytest.fail("a stand-in that held all four Aces never called")


@pytest.mark.parametrize(("pace", "window", "turn"), [("fast", 25, 90), ("slow", 14_400, 43_200)])
def test_paces(pace, window, turn):
    conversation = table(f"deal {pace}")
    for who in HANDS:
        conversation.text(who, "quiet off")
    conversation.text("Ann", "a")
    assert conversation.group.due_at - conversation.now == window * 1000
    conversation.wait(window + turn - 1)
    assert sum("then I play for you" in body for body in conversation.inbox["Bo"]) == 1
    conversation.wait(1)
    assert conversation.last("Bo").startswith("Time ran out, so I put down 2 2 as 2 Twos")


def test_a_deadline_missed_in_an_outage_is_set_again_once():
    conversation = table()
    conversation.text("Ann", "a")
    for still_open in (True, False):
        conversation.now += 51_000
        conversation.apply(Tick(), code=conversation.group.code)
        assert is_open(conversation) is still_open


def test_an_early_tick_changes_nothing():
    conversation = table()
    conversation.text("Ann", "a")
    before = conversation.group
    conversation.now += 44_999
    conversation.apply(Tick(), code=before.code)
    assert conversation.group == before


def test_a_lone_human_has_no_turn_clock_and_an_empty_table_is_silent():
    conversation = table()
    conversation.text("Bo", "leave")
    conversation.text("Cy", "leave")
    assert conversation.group.due_at is None
    conversation.text("Ann", "leave")
    sent, state = len(conversation.sent), conversation.group.table.state
    conversation.wait(86_000)
    assert (len(conversation.sent), conversation.group.table.state) == (sent, state)
    assert "Your turn: Aces" in conversation.text("Ann", "back")


def test_nobody_is_timed_out_while_our_texts_reach_nobody():
    conversation = table()
    for who in HANDS:
        stall(conversation, who)
    conversation.wait(3_600)
    assert conversation.group.view().plays == 0


def test_a_question_lapses_with_the_turn_or_another_command():
    conversation = table()
    assert "X" in conversation.text("Ann", "play 3 as aces")
    conversation.text("Ann", "status")
    assert "has lapsed" in conversation.text("Ann", "x")
    conversation.text("Ann", "play 3 as aces")
    conversation.wait(180)
    assert conversation.group.seats[0].question is None


def test_a_lone_k_from_the_next_player_lets_the_play_go():
    conversation = FakeConversation().deal(Ann="A 7", Bo="2 K", Cy="3 4")
    conversation.text("Ann", "a")
    assert conversation.text("Bo", "k") == ""
    assert conversation.group.awaited() == [2]
