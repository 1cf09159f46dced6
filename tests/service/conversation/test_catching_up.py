"""Whatever happens to a route, a player is told what they missed, and no clock runs until then."""

import re

import pytest

from service.model.inputs import Disband, Reset
from service.model.messages import Fault
from service.model.segments import segments
from service.web.admin.groups import full_report
from tests.service.conversation.test_pages import ChatWithPages, table
from tests.service.conversation.test_slow_games import HOUR, slow_table
from tests.support.fake_chat import CHAT
from tests.support.fake_conversation import FakeConversation
from tests.support.fake_pages import FakePages

HANDS = {"Ann": "A A 3 7 K", "Bo": "2 2 5 9 Q", "Cy": "3 4 4 8 J"}


def report(conversation):
    return full_report(conversation.group, conversation.now, journal=[])


# A closed page


@pytest.mark.parametrize("game", ["cheat", "party", "matching"])
@pytest.mark.parametrize(
    ("language", "called"), [("english", "#1 .*called BS on you"), ("espanol", "#1 .*te acusa")]
)
def test_a_call_just_after_the_page_closed_is_told_by_text(game, language, called):
    conversation = FakePages().gather(*HANDS)
    conversation.text("Ann", f"deal {game}")
    turn = conversation.group.view().turn
    liar, caller = list(HANDS)[turn], list(HANDS)[turn - 1]
    conversation.text(liar, language)
    view = conversation.open(liar).view(liar)
    if len(view.picking.claims) > 1:
        lie = next(c for c in view.picking.claims if c.symbol not in "".join(view.hand[:2]))
        conversation.play(liar, f"{' '.join(view.hand[:2])} {lie.words}")
    else:
        conversation.play(liar, view.hand[-1])
    conversation.put_down(liar)
    conversation.inbox.clear()
    conversation.wait(3)
    conversation.text(caller, "bs")
    conversation.wait(15)

    (text,) = conversation.inbox[liar]
    assert re.search(called, text) and re.search("Hand: |Mano: ", text)
    assert re.search(called, "\n".join(line.text for line in conversation.view(liar).lines))


@pytest.mark.parametrize(("address", "heard"), [("telegram:7", '"haha"'), (None, "Bo: haha")])
def test_talk_that_the_page_never_showed_is_passed_on(address, heard):
    conversation = table("Ann", addresses={"Ann": address} if address else {})
    conversation.put_down("Ann")
    conversation.text("Bo", "haha")
    conversation.wait(16)
    assert heard in conversation.last("Ann")


def test_a_page_has_the_whole_game_in_whichever_language_it_is_opened():
    conversation = table(max_plays=30)
    while conversation.group.table:
        view = conversation.group.view()
        if view.window:
            conversation.wait(45)
        else:
            card = conversation.group.view(view.turn).hand[0]
            conversation.text(list(HANDS)[view.turn], f"the {card.rank.symbol}")
    english = conversation.open("Bo").view("Bo").lines
    conversation.tap("Bo", "espanol")
    spanish = conversation.view("Bo").lines
    assert [line.number for line in spanish[: len(english)]] == [line.number for line in english]
    assert len(english) > 12
    assert "#1 Ann played" in english[3].text and "#1 Ann pone" in spanish[3].text


def test_a_page_is_sent_only_the_lines_that_it_has_not_shown():
    conversation = table("Bo")
    shown = conversation.view("Bo").shown
    conversation.text("Ann", "7")
    lines = conversation.view("Bo", shown).lines
    assert [line.text for line in lines] == ["#1 Ann played 1 Ace (4 left, pile 1)."]


def test_which_play_is_not_taken_for_the_prompt_of_the_next_player():
    conversation = table("Bo", late_ms=8_000)
    conversation.put_down("Bo")
    conversation.wait(2)
    conversation.text("Ann", "7")
    conversation.wait(3)
    answer = conversation.text("Bo", "bs")
    assert "Which play?" in answer and "#1 Ann played" in answer and "Your turn: 2s" in answer


def test_a_member_of_a_chat_needs_no_text_when_their_page_closes():
    chat = ChatWithPages().deal(**HANDS).open("Ann")
    chat.play("Ann", "7")
    chat.put_down("Ann")
    told = len(chat.inbox["Ann"])
    chat.press("Bo", "BS")
    chat.wait(20)
    assert any("called BS on Ann" in message for message in chat.inbox[CHAT])
    assert len(chat.inbox["Ann"]) == told


# A night


def test_a_night_of_pauses_is_one_text():
    conversation = slow_table()
    conversation.text("Ann", "7")
    for body in ["pause", "resume"] * 8:
        conversation.text("Ann", body)
    conversation.wait(10 * HOUR)
    (text,) = conversation.inbox["Cy"]
    assert text.startswith("#1 Ann played") and text.count("resumed") == 1 and "paused" not in text


@pytest.mark.parametrize(
    ("first", "told"), [(["kick Cy"], "removed you"), ([], "The operator closed your group")]
)
def test_a_sleepers_last_text_outlasts_the_group(first, told):
    conversation = slow_table()
    for body in first:
        conversation.text("Ann", body)
    conversation.apply(Disband(), code=conversation.group.code)
    conversation.wait(10 * HOUR - 1)
    assert conversation.inbox["Cy"] == []
    conversation.wait(1)
    assert [told in text for text in conversation.inbox["Cy"]] == [True]


def test_a_watcher_wakes_to_the_result_of_a_group_that_has_closed():
    conversation = slow_table(utc_hour=18, Di="+442079460104")
    conversation.text("Di", f"watch {conversation.group.code} Di")
    conversation.give({"Ann": "A", "Bo": "2", "Cy": "3"}).wait(4 * HOUR)
    for who, body in [("Ann", "a"), ("Bo", "ok"), ("Cy", "ok"), *((who, "leave") for who in HANDS)]:
        conversation.text(who, body)
    assert not conversation.groups and conversation.inbox["Di"] == []
    conversation.wait(10 * HOUR)
    result, goodbye = conversation.inbox["Di"]
    assert result.startswith("Ann wins!") and goodbye.startswith("Everyone has left")


def test_a_first_timer_who_is_dealt_in_at_night_is_taught_in_the_morning():
    conversation = slow_table(utc_hour=18)
    for body in ("finish", "finish"):
        conversation.text("Ann", body)
    conversation.wait(4 * HOUR)
    conversation.inbox.clear()
    conversation.text("Ann", "deal matching")
    conversation.wait(10 * HOUR)
    (text,) = conversation.inbox["Cy"]
    assert "Matching Bluff with" in text and "loser draws 5" in text and "Hand: " in text


# Failed texts


@pytest.mark.parametrize("fault", [Fault.REJECTED, Fault.ACCOUNT, Fault.FLAKY, Fault.ASLEEP])
def test_players_who_never_got_a_hand_lose_no_time_and_the_operator_can_see_it(fault):
    conversation = FakeConversation().gather(*HANDS)
    conversation.failing = dict.fromkeys(HANDS, fault)
    conversation.text("Ann", "deal")
    conversation.wait(6 * HOUR)
    assert conversation.group.view().plays == 0
    found = report(conversation)
    assert found.stuck and found.failing and all(seat.sends_failing for seat in found.seats)


@pytest.mark.parametrize("hours", [0.01, 1, 40])
def test_a_reset_during_a_suspension_is_told_once_it_is_over(hours):
    conversation = FakeConversation().deal(**HANDS)
    conversation.failing = dict.fromkeys(HANDS, Fault.ACCOUNT)
    conversation.apply(Reset(), code=conversation.group.code)
    conversation.wait(hours * HOUR)
    conversation.failing = {}
    conversation.wait(hours * HOUR + 20)
    for who in HANDS:
        assert ["The operator reset" in text for text in conversation.inbox[who]] == [True]
    assert not report(conversation).failing


@pytest.mark.parametrize("by_callback", [False, True])
def test_the_mark_of_failing_texts_goes_when_a_reset_gets_through(by_callback):
    conversation = FakeConversation().gather(*HANDS)
    conversation.wait(10)
    if by_callback:
        conversation.failing = dict.fromkeys(HANDS, Fault.ACCOUNT)
    else:
        conversation.stuck = set(HANDS)
    conversation.text("Ann", "deal")
    for who in HANDS:
        conversation.stall(who)
    assert report(conversation).failing

    conversation.failing, conversation.stuck = {}, set()
    conversation.apply(Reset(), code=conversation.group.code)
    assert all("The operator reset" in conversation.last(who) for who in HANDS)
    assert not report(conversation).failing


def test_a_lost_challenge_and_ending_are_told_again():
    conversation = FakeConversation(max_plays=1).deal(**HANDS)
    conversation.text("Ann", "7")
    conversation.failing = {"Ann": Fault.EXPIRED}
    conversation.text("Bo", "bs")
    conversation.failing = {}
    conversation.wait(15)
    assert re.search(
        "#1 Bo called BS on you.*win.*Left: ", " ".join(conversation.inbox["Ann"]), re.DOTALL
    )


def test_a_friend_who_sleeps_is_warned_before_a_stand_in_takes_a_seat():
    conversation = slow_table()
    conversation.failing = {"Bo": Fault.REJECTED}
    conversation.text("Ann", "7")
    conversation.wait(20 * HOUR)
    assert "aren't reaching Bo" in conversation.inbox["Cy"][0]
    assert conversation.group.present == [0, 1, 2]


def test_the_command_that_ends_a_chats_outage_is_answered_too():
    chat = ChatWithPages().deal(**HANDS)
    chat.failing = {CHAT: Fault.REJECTED}
    chat.press("Ann", "Play 1")
    chat.failing = {}
    told = chat.type("Bo", "/score")
    assert told.count("1 Ace") == 1 and "Score" in told


# A return


def test_a_stand_ins_call_is_not_told_as_the_players_own():
    conversation = FakeConversation().deal(Ann="A A A A", Bo="2 2", Cy="3 4")
    conversation.text("Cy", "leave")
    conversation.text("Ann", "A A A A")
    conversation.text("Bo", "ok")
    assert "#1 Your stand-in called BS on Ann" in conversation.text("Cy", "back")


def test_a_page_never_shows_talk_from_while_its_player_was_muted_or_away():
    conversation = table()
    for before, after in [("mute", "unmute"), ("leave", "back"), ("score", "score")]:
        for who, body in [("Cy", before), ("Bo", f"say after {before}"), ("Cy", after)]:
            conversation.text(who, body)
    assert [line for line in conversation.open("Cy").read("Cy") if line.startswith("Bo: ")] == [
        'Bo: "after score"'
    ]


@pytest.mark.parametrize("language", ["english", "espanol"])
def test_a_long_absence_is_summed_up_with_every_challenge_that_changed_the_hand(language):
    conversation = FakeConversation(seed=2).gather(*HANDS)
    for who, body in [("Ann", "deal"), ("Cy", language), ("Cy", "leave")]:
        conversation.text(who, body)
    lost = []
    while len(lost) < 12:
        view = conversation.group.view()
        if view.window and view.window.seat == 2:
            conversation.text("Ann", "bs")
        elif view.window:
            conversation.wait(45)
        else:
            card = conversation.group.view(view.turn).hand[0]
            conversation.text(list(HANDS)[view.turn], f"the {card.rank.symbol}")
        lost = re.findall(r"#(\d+) [^#]*Cy takes", " ".join(conversation.inbox["Bo"]))
    conversation.inbox.clear()

    told = conversation.text("Cy", "back")
    assert set(lost) <= set(re.findall(r"^#(\d+)", told, re.MULTILINE))
    assert sum(map(segments, conversation.inbox["Cy"])) <= 6


def test_somebody_whose_seat_has_gone_is_told_how_their_game_ended():
    conversation = FakeConversation(max_plays=1).deal(**HANDS)
    for who, body in [("Cy", "leave"), ("Ann", "A A"), ("Bo", "ok"), ("Ann", "deal")]:
        conversation.text(who, body)
    assert "Ann wins" in conversation.text("Cy", "back")
    assert "wins" not in conversation.text("Cy", "status")


def test_a_play_that_was_made_for_somebody_says_so_in_one_segment():
    conversation = FakeConversation().deal(**HANDS)
    conversation.text("Cy", "espanol")
    conversation.wait(181)
    assert "Their time ran out" in conversation.last("Bo")
    assert re.search("acab. el tiempo|fue el tiempo", conversation.last("Cy"))
    assert segments(conversation.last("Bo")) == segments(conversation.last("Cy")) == 1


def test_an_announcement_brings_a_failing_chat_its_news_with_its_buttons():
    chat = ChatWithPages().deal(**HANDS)
    chat.text("Dee", f"join {chat.group.code} Dee")
    chat.failing = {CHAT: Fault.EXPIRED}
    chat.press("Ann", "Play 1")
    chat.failing = {}
    chat.text("Dee", "name Deb")
    assert "#1 Ann played" in "\n".join(chat.inbox[CHAT])


def test_a_chat_is_told_of_an_old_call_although_the_table_has_shrunk_since():
    chat = ChatWithPages().deal(**HANDS, Dee="5 5 6 6 10")
    for who in ("Ann", "Bo", "Cy"):
        chat.wait(46)
        chat.press(who, "Play 1")
    call = chat.button("BS")
    chat.text("Dee", "5")
    chat.failing = {CHAT: Fault.REJECTED}
    chat.press("Ann", call)
    chat.text("Dee", "leave")
    for body in ("/finish", "/finish", "/deal"):
        chat.type("Ann", body)
    chat.failing = {}
    assert "Ann called BS on Cy" in chat.type("Ann", "/status")
