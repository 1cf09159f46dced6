"""Returning, namesakes, a new host, taking over a bot, and SKIP."""

import pytest

from tests.support.evenings import play_out
from tests.support.fake_chat import CHAT, FakeChat
from tests.support.fake_conversation import FakeConversation
from tests.support.fake_pages import FakePages

HANDS = {"Ann": "A A 3", "Bo": "2 2 5", "Cy": "3 4 4"}


def test_a_player_who_left_for_another_group_gets_their_cards_and_name_back():
    conversation = FakeConversation().deal(**HANDS)
    code = conversation.group.code
    for body in ("leave", "new", "name Bob"):
        conversation.text("Bo", body)
    assert "Hand: 2 2 5" in conversation.text("Bo", f"join {code}")
    assert [name.plain for name in conversation.groups[code].names] == list(HANDS)
    assert "Bo is back" in conversation.last("Ann")


def test_between_games_they_get_their_name_place_and_score():
    conversation = FakeConversation(max_plays=3).deal(**HANDS)
    play_out(conversation)
    code, before = conversation.group.code, conversation.group.seats
    assert before[0].wins == 1
    for body in ("leave", "new", "name Zed", f"join {code}"):
        conversation.text("Ann", body)
    conversation.text("Bo", "deal")
    after = conversation.groups[code].seats
    assert [(s.name, s.wins) for s in after] == [(s.name, s.wins) for s in before]


def test_namesakes():
    conversation = FakeConversation().gather("Alex", "José")
    join = f"join {conversation.group.code}"
    conversation.text("A2", f"{join} alex")
    conversation.text("A3", join, profile_name="Alex Morgan")
    conversation.text("A4", join, profile_name="Alex")
    conversation.text("J2", join, profile_name="José Luis")
    conversation.text("A5", join)
    conversation.text("A5", "alex")
    names = ["Alex", "José", "Alex 2", "Alex Morgan", "Alex 3", "José Luis", "Alex 4"]
    assert [name.shown for name in conversation.group.names] == names
    assert "your name" not in conversation.inbox["A2"][0]
    conversation.text("Alex", "kick alex 2")
    assert "Alex 2" not in [name.shown for name in conversation.group.names]


@pytest.mark.parametrize("body", ["host Bo", "Make Bo the host", "hand over to bo", "anfitrión Bo"])
def test_the_host_hands_over(body):
    conversation = FakeConversation().gather("Ann", "Bo", "Cy")
    assert "Only the host" in conversation.text("Cy", body)
    assert "Bo is host now" in conversation.text("Ann", body)
    assert "You are the host now" in conversation.last("Bo")
    assert conversation.group.host_seat == 1


def test_the_host_hands_over_on_the_page():
    pages = FakePages().gather("Ann", "Bo").open("Ann")
    pages.tap("Ann", next(each for each in pages.view("Ann").menu if each.label == "Make Bo host"))
    assert pages.group.host_seat == 1


@pytest.mark.parametrize("body", ["take over", "Take over Robo", "relevo"])
def test_a_latecomer_takes_over_a_bot_and_plays_to_the_end(body):
    conversation = FakeConversation(max_plays=9).gather("Ann", "Bo")
    conversation.text("Ann", "deal")
    assert "TAKE OVER" in conversation.text("Cy", f"join {conversation.group.code} Cy")
    hand = conversation.group.view(2).hand
    told = conversation.text("Cy", body)
    assert "You have Robo's cards now" in told and "Hand: " in told
    assert "Cy has Robo's cards now" in conversation.last("Ann")
    assert (conversation.group.view(2).hand, conversation.group.present) == (hand, [0, 1, 2])
    conversation.text("Di", f"join {conversation.group.code} Di")
    assert "no bot" in conversation.text("Di", "take over")
    play_out(conversation)
    assert [name.plain for name in conversation.group.result.names] == ["Ann", "Bo", "Cy"]


def test_taking_over_in_a_group_chat():
    chat = FakeChat().gather("Ann", "Bo")
    chat.press("Ann", "Deal full")
    chat.type("Cy", "/join")
    chat.press("Cy", "Take over a bot")
    assert "Cy has Robo's cards now" in chat.last(CHAT)
    assert "Hand: " in chat.press("Cy", "Hand")


@pytest.mark.parametrize("body", ["skip", "Skip Bo", "saltar"])
@pytest.mark.parametrize("times", ["set turn 3 min", "set no turn timer"])
def test_skip_is_the_turn_running_out_once_a_third_of_it_has_passed(body, times):
    conversation = FakeConversation().deal(**HANDS)
    for who, move in [("Ann", times), ("Ann", "a a"), ("Bo", "ok"), ("Cy", "ok")]:
        conversation.text(who, move)
    conversation.wait(59)
    assert "Too soon" in conversation.text("Ann", body)
    conversation.wait(1)
    assert "Only the host" in conversation.text("Cy", body)
    assert "time ran out" in conversation.text("Ann", body)
    assert "Time ran out, so I put down 2 2" in conversation.last("Bo")


def test_a_host_cannot_skip_the_calls_on_their_own_lie_or_the_wrong_player():
    conversation = FakeConversation().deal(**HANDS)
    conversation.text("Ann", "the 3")
    conversation.wait(44)
    assert "Too soon" in conversation.text("Ann", "skip")
    conversation.wait(100)
    assert "skip only" in conversation.text("Ann", "skip Cy")


@pytest.mark.parametrize("body", ["skip", "saltar"])
def test_skip_from_a_host_who_has_let_the_play_go_is_about_the_others(body):
    conversation = FakeConversation().deal(**HANDS)
    for who, move in [("Ann", "a a"), ("Bo", "ok"), ("Cy", "ok"), ("Bo", "2 2"), ("Ann", "ok")]:
        conversation.text(who, move)
    assert "Too soon" in conversation.text("Ann", body)


def test_a_player_whom_we_have_not_reached_cannot_be_skipped():
    conversation = FakeConversation().deal(**HANDS)
    conversation.stuck.add("Bo")
    conversation.text("Ann", "a a")
    conversation.text("Cy", "ok")
    conversation.wait(100)
    assert "yet to reach Bo" in conversation.text("Ann", "skip")
