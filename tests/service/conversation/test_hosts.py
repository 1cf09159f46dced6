"""Who decides: FINISH, a host who has gone quiet, and a kick."""

from datetime import UTC, datetime

import pytest

from service.model.group_chats import ChatEvent
from service.store import formats
from tests.support.fake_chat import CHAT, FakeChat
from tests.support.fake_conversation import FakeConversation
from tests.support.fake_pages import FakePages

HANDS = {"Ann": "A 7 9", "Bo": "2 2 5", "Cy": "3 4 4"}
HOUR = 3_600


def test_only_the_same_players_second_finish_ends_a_game_at_once():
    conversation = FakeConversation().deal(**HANDS)
    for body in ("finish", "pause"):
        conversation.text("Ann", body)
    conversation.wait(600)
    for guest in ("Bo", "Cy"):
        assert "Last round" in conversation.text(guest, "finish")
    assert conversation.group.table
    assert "no winner" in conversation.text("Bo", "finish")
    conversation.text("Ann", "deal")
    assert "Last round" in conversation.text("Ann", "finish")


def at_bedtime(conversation):
    """20:55 where our test numbers are."""
    conversation.now = int(datetime(2027, 1, 16, 1, 55, tzinfo=UTC).timestamp() * 1000)
    return conversation


@pytest.mark.parametrize("body", ["deal", "kick Ann"])
def test_in_a_slow_group_a_host_is_quiet_after_two_turns_of_their_waking_time(body):
    conversation = at_bedtime(FakeConversation()).gather(*HANDS, new="new slow")
    # Two nights of 11 hours lie between their 24 waking ones.
    for hours in (0.25, 23.75, 21.9):
        conversation.wait(hours * HOUR)
        assert "Only the host" in conversation.text("Bo", body)
    conversation.wait(0.1 * HOUR)
    assert "Only the host" not in conversation.text("Bo", body)


def test_a_sleeping_host_keeps_their_slow_game():
    conversation = at_bedtime(FakeConversation()).deal("deal slow", **HANDS)
    conversation.wait(900)
    assert "Only the host" in conversation.text("Bo", "finish")


def test_new_in_a_slow_chat_does_not_take_the_role_from_a_host_who_has_just_been_there():
    chat = FakeChat().gather("Ann", "Bo", new="/new slow")
    chat.wait(HOUR)
    chat.type("Bo", "/new")
    assert chat.group.host == chat.address("Ann")


@pytest.mark.parametrize("is_playing", [False, True])
@pytest.mark.parametrize("allow", ["allow", "Allow Bo please", "unkick bo", "admitir a Bo"])
def test_a_kick_holds_until_the_host_allows_them_back(allow, is_playing):
    conversation = FakeConversation()
    conversation.deal(**HANDS) if is_playing else conversation.gather(*HANDS)
    code = conversation.group.code
    conversation.text("Ann", "kick Bo")
    for body in (f"join {code}", f"watch {code}", "back", code):
        assert "You were removed" in conversation.text("Bo", body)
    assert sum("asks to come back" in body for body in conversation.inbox["Ann"]) == 1
    assert "Only the host" in conversation.text("Cy", "allow")
    assert "Bo may come back" in conversation.text("Ann", allow)
    assert "You're in group" in conversation.text("Bo", f"join {code}")


def test_allow_alone_means_whoever_has_asked_and_otherwise_asks_whom():
    conversation = FakeConversation().gather(*HANDS)
    assert "Nobody" in conversation.text("Ann", "allow")
    for name in ("Bo", "Cy"):
        conversation.text("Ann", f"kick {name}")
    assert "one of these: Bo, Cy" in conversation.text("Ann", "allow")
    conversation.text("Bo", "back")
    assert "Bo may come back" in conversation.text("Ann", "allow")
    assert "You were removed" in conversation.text("Cy", "back")


def test_forget_me_erases_the_name_and_not_the_kick():
    conversation = FakeConversation().gather("Ann", "Bartholomew")
    conversation.text("Ann", "kick Bartholomew")
    conversation.text("Bartholomew", "forget me")
    assert "Bartholomew" not in formats.encode(conversation.group)
    assert "You were removed" in conversation.text("Bartholomew", conversation.group.code)


@pytest.mark.parametrize("by_an_admin", [False, True])
def test_whoever_a_chat_has_removed_cannot_talk_into_it_until_one_tap(by_an_admin):
    chat = FakeChat().gather("Ann", "Bo", "Cy")
    chat.happens(ChatEvent.MEMBER_REMOVED, "Bo") if by_an_admin else chat.type("Ann", "/kick Bo")
    for body in (f"join {chat.group.code}", "back", "say you are all fools"):
        chat.text("Bo", body)
    let_back = chat.button("Let Bo back")
    assert "You were removed" in chat.press("Bo", "Join")
    assert "fools" not in "".join(chat.inbox[CHAT])
    assert "Only the host" in chat.press("Cy", let_back)
    chat.press("Ann", let_back)
    chat.press("Bo", "Join")
    assert len(chat.group.present) == 3


def test_a_host_on_the_page_lets_them_back_from_its_menu():
    pages = FakePages().gather(*HANDS).open("Ann")
    pages.tap("Ann", pages.view("Ann").seats[1].remove)
    (let_back,) = (button for button in pages.view("Ann").menu if button.label == "Let Bo back")
    assert "Bo may come back" in pages.tap("Ann", let_back)


@pytest.mark.parametrize("allow", ["allow Mary", "allow mary jane", "let Mary Jane back"])
def test_a_kicked_player_is_let_back_by_any_name_that_would_kick_them(allow):
    conversation = FakeConversation().gather("Ann", "Bo")
    conversation.text("Cy", f"join {conversation.group.code} Mary Jane")
    conversation.text("Ann", "kick Mary")
    assert conversation.text("Ann", allow).startswith("Mary Jane may come back")


def test_of_two_namesakes_allow_lets_back_the_one_who_asked():
    conversation = FakeConversation().gather("Ann")
    join = f"join {conversation.group.code} Bo"
    for who in ("Bo", "Cy"):
        conversation.text(who, join)
        conversation.text("Ann", "kick Bo")
    conversation.text("Bo", join)
    assert conversation.last("Ann").endswith("asks to come back. Text ALLOW to agree.")
    conversation.text("Ann", "allow Bo")
    assert "You were removed" in conversation.text("Cy", join)
    assert "You're in group" in conversation.text("Bo", join)


@pytest.mark.parametrize("command", ["/new", "/deal", "/again", "/join"])
def test_a_kicked_member_cannot_gather_a_chat_afresh(command):
    chat = FakeChat().gather("Ann", "Bo", "Cy")
    chat.type("Ann", "/kick Bo")
    chat.wait(7 * HOUR)
    before = chat.group.seats
    assert "asks to come back. The host can text /allow@our_bot." in chat.type("Bo", command)
    assert "You were removed" in chat.type("Bo", command)
    assert chat.group.seats == before
