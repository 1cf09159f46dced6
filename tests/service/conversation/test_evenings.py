"""A group's evening: choosing a length, a quiet host, the ending, rematches and own times."""

import re
from collections import Counter
from random import Random

import pytest

from service.store import formats
from tests.service.conversation.test_whole_games import play_out
from tests.support.fake_conversation import FakeConversation

HANDS = {"Ann": "A 7 9", "Bo": "2 2 5", "Cy": "3 4 4"}


def won_by_ann(*leavers):
    conversation = FakeConversation().deal("deal reveal", Ann="A", Bo="2 2", Cy="3 4 4")
    for who in leavers:
        conversation.text(who, "leave")
    conversation.text("Ann", "a")
    return conversation


@pytest.mark.parametrize(
    ("people", "new", "offer"),
    [
        (4, "new", "DEAL QUICK (15 min), PARTY (30 min) or FULL (3 hours)."),
        (8, "new", "DEAL QUICK (30 min), PARTY (55 min) or FULL (5 hours)."),
        (4, "new fast", "DEAL QUICK (9 min), PARTY (15 min) or FULL (80 min)."),
        (4, "new slow", "DEAL QUICK (3 days) or PARTY (6 days)."),
        (
            2,
            "new",
            "DEAL PARTY (15 min), QUICK (10 min, with a bot) or FULL (2 hours, with a bot).",
        ),
        (4, "new matching", "DEAL QUICK (25 min) or FULL (65 min)."),
        (4, "new matching slow", "DEAL QUICK (5 days)."),
        (4, "new quick slow", "DEAL (about 3 days)."),
    ],
)
def test_the_host_is_offered_each_length_with_its_time(people, new, offer):
    conversation = FakeConversation().gather(
        *["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"][:people], new=new
    )
    conversation.wait(10)
    assert conversation.last("Ann").endswith(offer)
    assert conversation.sent[-1].segments == 1


@pytest.mark.parametrize(("deal", "seats"), [("deal party", 2), ("Party", 2), ("deal", 3)])
def test_a_couple_gets_no_bot_in_a_party_game(deal, seats):
    conversation = FakeConversation().gather("Ann", "Bo")
    conversation.text("Ann", deal)
    assert conversation.group.table.size == seats


@pytest.mark.parametrize(("who", "body"), [("Ann", "deal"), ("Bo", "deal quick")])
def test_deal_during_a_game_mentions_finish(who, body):
    assert "FINISH" in FakeConversation().deal(**HANDS).text(who, body)


@pytest.mark.parametrize("body", ["deal", "kick Cy", "kick Ann", "finish"])
def test_a_host_who_is_quiet_for_ten_minutes_blocks_nobody_and_is_told(body):
    conversation = FakeConversation()
    conversation.deal(**HANDS) if body == "finish" else conversation.gather(*HANDS)
    conversation.text("Ann", "pause")
    conversation.wait(599)
    assert "Only the host" in conversation.text("Bo", body)
    conversation.wait(1)
    told = len(conversation.inbox["Ann"])
    assert "Only the host" not in (conversation.text("Bo", body) or "Only the host")
    assert re.search("Bo used|Bo removed you", conversation.inbox["Ann"][told])


def test_any_text_shows_that_the_host_is_there():
    conversation = FakeConversation().gather(*HANDS)
    conversation.wait(700)
    assert "you can text DEAL" in conversation.text("Bo", "status")
    conversation.text("Ann", "ok")
    assert "Only the host" in conversation.text("Bo", "deal")


def test_the_ending_tells_of_a_wrong_call_and_recap_tells_the_rest():
    conversation = FakeConversation().deal(
        "deal reveal clockwise", Ann="7 4", Bo="2 2 9", Cy="3 3 8"
    )
    for who, body in [("Ann", "7"), ("Bo", "2 2"), ("Cy", "the 3 3")]:
        conversation.wait(45)
        conversation.text(who, body)
    conversation.text("Bo", "bs")
    conversation.text("Ann", "4")
    assert conversation.last("Cy").splitlines() == [
        "#4 Ann played 1 Four. Cards: 4. True!",
        "Ann wins!",
        "Left: Ann 0, Cy 1, Bo 6.",
        "Lies got by: Ann 1.",
        "Key call: Bo wrong, took 5.",
        "Text AGAIN, RECAP or WHOS IN.",
    ]
    recap = conversation.text("Cy", "recap")
    assert "Boldest bluff: Ann, with 1 fake Ace." in recap
    assert "Bo: no lies; 1 call, 0 right." in recap


def test_recap_gives_nothing_of_a_running_game_away():
    conversation = FakeConversation().deal(**HANDS)
    conversation.text("Ann", "7")
    conversation.wait(45)
    assert conversation.text("Cy", "recap").startswith("There is no finished game")


@pytest.mark.parametrize("max_plays", [1, 8, 32])
def test_an_ending_takes_two_segments_at_most_with_eight_long_names(max_plays):
    people = [f"{letter}lexandrina Montgomer" for letter in "ABCDEFGH"]
    people = [name[:20] for name in people]
    for seed in range(5):
        conversation = FakeConversation(seed, max_plays=max_plays).gather(*people)
        for _ in range(3):
            conversation.text(people[0], "deal party")
            play_out(conversation, people, Random(seed))
        endings = [text for text in conversation.sent if "Left: " in text.body]
        assert len(endings) == 3 * 8
        assert all(text.segments <= 2 for text in endings)
        assert all(re.search(r"Left: (\w+ \d+(, |\.)){8}", text.body) for text in endings)


def test_the_last_holdout_is_told_once_that_the_others_are_waiting():
    conversation = won_by_ann()
    for who in ("Ann", "Bo", "Bo", "Ann"):
        conversation.text(who, "again")
    assert conversation.inbox["Cy"][-1].startswith("Ann and Bo are waiting for you.")
    assert sum("waiting for you" in body for body in conversation.inbox["Cy"]) == 1


@pytest.mark.parametrize("next_game_is_dealt", [False, True])
def test_a_player_who_comes_back_hears_the_result_once(next_game_is_dealt):
    conversation = won_by_ann("Cy")
    if next_game_is_dealt:
        conversation.text("Ann", "deal")
    assert "Ann wins!\nLeft: Ann 0, Bo 2, Cy 3." in conversation.text("Cy", "back")
    conversation.text("Cy", "leave")
    assert "Left: " not in conversation.text("Cy", "back")


@pytest.mark.parametrize("going", ["leave", "solo"])
def test_a_player_who_misses_a_deal_keeps_their_wins(going):
    conversation = won_by_ann()
    code = conversation.group.code
    conversation.text("Ann", going)
    conversation.text("Bo", "deal")
    conversation.text("Ann", "leave")
    conversation.text("Ann", "back" if going == "leave" else f"join {code}")
    assert "You: 1 won" in conversation.text("Ann", "score")


def test_a_player_who_has_missed_a_deal_is_offered_back():
    conversation = won_by_ann("Cy")
    conversation.text("Ann", "deal")
    assert "Text BACK" in conversation.text("Cy", "score")


def test_the_score_counts_a_bot_that_is_added_to_each_game():
    conversation = FakeConversation().gather("Ann", "Bo")
    for games in range(1, 7):
        conversation.text("Ann", "deal quick")
        play_out(conversation, ["Ann", "Bo"], Random(games))
    score = re.findall(r"(\w+) (\d)", conversation.last("Bo").partition("Score: ")[2])
    wins = re.findall(
        r"(\w+) wins", " ".join(conversation.inbox["Bo"]).replace("You win", "Bo wins")
    )
    assert wins.count("Robo") > 1
    assert {name: int(count) for name, count in score} == Counter(wins)


def test_half_of_a_couple_is_not_dealt_a_bot_when_the_other_leaves():
    conversation = FakeConversation().deal("deal party", Ann="A", Bo="2")
    for who, body in [("Ann", "a"), ("Bo", "again"), ("Ann", "leave")]:
        conversation.text(who, body)
    assert not conversation.group.table


def test_asking_friends_whether_to_end_the_game_is_no_finish():
    conversation = FakeConversation().deal(**HANDS)
    conversation.text("Ann", "finish")
    conversation.text("Ann", "can we end the game?")
    assert conversation.group.table


def test_forget_me_erases_a_kept_score_and_a_name_in_the_result():
    conversation = won_by_ann()
    conversation.text("Ann", "leave")
    conversation.text("Bo", "deal")
    conversation.text("Ann", "forget me")
    assert conversation.group.kept_scores == ()
    assert "Ann" not in formats.encode(conversation.group)


def test_a_phone_whose_own_record_has_expired_gets_its_seat_and_not_a_second():
    conversation = FakeConversation().gather(*HANDS)
    conversation.players.clear()
    assert "already in" in conversation.text("Bo", f"join {conversation.group.code}")
    assert len(conversation.group.seats) == 3


@pytest.mark.parametrize(
    ("commands", "window", "turn"),
    [
        (["SET window 20s"], 20, 180),
        (["set window 20s", "set turn 10 min"], 20, 600),
        (["set window 20s", "set fast"], 25, 90),
        (["set fast turn 2.5 minutes"], 25, 150),
    ],
)
def test_the_hosts_own_times(commands, window, turn):
    conversation = FakeConversation().gather(*HANDS)
    for body in commands:
        conversation.text("Ann", body)
    conversation.text("Ann", "deal")
    assert conversation.group.table.clock.length == turn * 1000
    conversation.text(list(HANDS)[conversation.group.view().turn], "1 card")
    assert conversation.group.due_at == conversation.now + window * 1000


def test_with_no_timer_the_game_waits_for_everyone():
    conversation = FakeConversation().deal(**HANDS)
    assert "no timer" in conversation.text("Ann", "SET no timer")
    assert "no timer" in conversation.last("Cy")
    conversation.text("Ann", "a")
    assert "Text BS to call it" in conversation.last("Cy")
    conversation.wait(86_400)
    assert "called BS" in conversation.text("Cy", "bs")


@pytest.mark.parametrize("body", ["set window 1s", "set turn 0s", "set quick turn 25 hours"])
def test_a_time_out_of_range_is_refused_and_changes_nothing(body):
    conversation = FakeConversation().gather(*HANDS)
    before = conversation.group.times, conversation.group.house_rules
    assert "A window can be 5s to 24 hours" in conversation.text("Ann", body)
    assert (conversation.group.times, conversation.group.house_rules) == before


def test_a_host_is_told_once_what_to_do_with_an_invitation():
    conversation = FakeConversation().gather("Ann")
    assert "Forward the invitation" in conversation.inbox["Ann"][0]
    conversation.text("Ann", "leave")
    assert conversation.text("Ann", "new").startswith("Come and play")
    assert conversation.last("Ann").startswith("Come and play")
