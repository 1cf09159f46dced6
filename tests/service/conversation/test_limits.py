"""Consent, and the limits on one phone. Its allowance has tests of its own."""

import pytest

from service.games import VOICES
from service.model.addresses import phone_key
from service.model.inputs import Undelivered
from service.model.messages import Consent, Fault
from service.store import formats
from tests.support.examples import example_play
from tests.support.fake_conversation import FakeConversation

HANDS = {"Ann": "A 7 9", "Bo": "2 2 5", "Cy": "3 4 4"}
CAP = 20_000_000


@pytest.mark.parametrize(
    "word", ["STOP", " stop ", "unsubscribe", "cancel", "End", "quit", "optout"]
)
def test_after_an_opt_out_the_phone_gets_nothing_until_it_opts_in(word):
    conversation = FakeConversation().deal(**HANDS)
    conversation.text("Bo", word)
    assert conversation.change.silence_phone
    conversation.text("Ann", "a")
    conversation.text("Bo", "hand")
    assert conversation.inbox["Bo"] == []
    assert "BACK" in conversation.text("Bo", "start")
    assert "Hand: " in conversation.text("Bo", "back")


@pytest.mark.parametrize(
    ("address", "body"),
    [
        *(("+12025550199", body) for body in ("Stop.", "please stop", "take me off this list")),
        *(("whatsapp:+12025550199", body) for body in ("quit", "cancel", "STOP")),
        *(("telegram:7", body) for body in ("STOP", "/stop", "no more texts")),
    ],
)
def test_an_opt_out_that_no_carrier_confirms_gets_one_confirmation(address, body):
    conversation = FakeConversation()
    conversation.addresses["Bo"] = address
    conversation.deal(**HANDS)
    assert "Text START" in conversation.text("Bo", body)
    assert conversation.text("Bo", body) == ""
    assert not conversation.change.silence_phone
    conversation.text("Ann", "a")
    conversation.text("Bo", "hand")
    assert len(conversation.inbox["Bo"]) == 1


def test_blocking_the_bot_is_not_confirmed_and_a_slash_command_opts_back_in():
    conversation = FakeConversation()
    conversation.addresses["Ann"] = "telegram:7"
    assert conversation.text("Ann", "", consent=Consent.STOP) == ""
    assert conversation.text("Ann", "solo") == ""
    assert "Hand: " in conversation.text("Ann", "/solo")


def test_the_providers_word_and_its_error_are_opt_outs_too():
    conversation = FakeConversation().deal(**HANDS)
    conversation.text("Bo", "arret", consent=Consent.STOP)
    conversation.apply(Undelivered(Fault.OPTED_OUT), who="Cy")
    assert conversation.group.present == [0]
    assert conversation.text("Bo", "hand") == conversation.text("Cy", "hand") == ""


def test_start_deals_unless_it_opts_back_in():
    conversation = FakeConversation().gather("Ann", "Bo")
    conversation.text("Ann", "stop")
    conversation.text("Ann", "start")
    assert not conversation.group.table
    conversation.text("Bo", "start")
    assert conversation.group.table


def test_help_is_left_to_the_carrier_where_there_is_one():
    conversation = FakeConversation()
    conversation.addresses["Bo"] = "telegram:7"
    assert conversation.text("Ann", "HELP") == ""
    assert "SOLO" in conversation.text("Ann", "help me!")
    assert "SOLO" in conversation.text("Bo", "HELP")


def test_forget_me_leaves_no_trace_but_an_opt_out():
    conversation = FakeConversation().deal(**HANDS)
    assert "forgotten" in conversation.text("Ann", "forget me")
    assert [text.traceless for text in conversation.sent if "forgotten" in text.body] == [True]
    stored = formats.encode(
        [conversation.group, conversation.players[phone_key(conversation.address("Ann"))]]
    )
    assert "Ann" not in stored
    assert conversation.address("Ann") not in stored
    conversation.text("Bo", "stop")
    assert conversation.text("Bo", "forget me") == conversation.text("Bo", "new") == ""
    assert conversation.address("Bo") not in formats.encode(conversation.group)


@pytest.mark.parametrize("seated", [False, True])
@pytest.mark.parametrize("reply", ["Sorry, I'm away right now", "Thanks!", "OK", "?", "7", None])
def test_an_auto_responder_gets_at_most_five_texts_an_hour(reply, seated):
    conversation = FakeConversation(texts_per_minute=30)
    if seated:
        conversation.gather("Ann").inbox.clear()
    answer = conversation.text("Ann", "hello there")
    for _ in range(1_000):
        if not answer:
            break
        conversation.wait(3)
        answer = conversation.text("Ann", reply or answer)
    assert 1 <= len(conversation.inbox["Ann"]) <= 5


def test_a_command_ends_the_silence():
    conversation = FakeConversation().deal(**HANDS)
    answers = [conversation.text("Ann", "my 7 is useless") for _ in range(5)]
    assert [bool(answer) for answer in answers] == [True, True, True, False, False]
    assert conversation.text("Ann", "a").startswith("Got it")
    assert conversation.text("Ann", "my 7 is useless")


def test_where_texts_are_free_a_stranger_who_keeps_trying_is_answered():
    conversation = FakeConversation()
    conversation.addresses["Bo"] = "telegram:7"
    for who, answered in [("Ann", 3), ("Bo", 20)]:
        assert sum(bool(conversation.text(who, f"hello {n}")) for n in range(30)) == answered


@pytest.mark.parametrize("address", ["telegram:7", "whatsapp:+12025550199"])
def test_every_answer_of_a_brisk_player_counts(address):
    conversation = FakeConversation(texts_per_minute=30, late_ms=8_000, max_plays=120)
    conversation.addresses["Ann"] = address
    conversation.text("Ann", "solo full")
    answers = 0
    while conversation.group.table:
        conversation.wait(1.5)
        before, view = conversation.group.table.state, conversation.group.view(0)
        conversation.text("Ann", example_play(VOICES["cheat"], view) if view.turn == 0 else "ok")
        assert not conversation.group.table or conversation.group.table.state != before
        answers += 1
    assert answers > 60


def test_a_call_counts_after_too_many_texts_in_a_minute():
    conversation = FakeConversation(texts_per_minute=5).deal(**HANDS)
    conversation.text("Ann", "7")
    for _ in range(10):
        conversation.text("Cy", "status")
    assert "called BS" in conversation.text("Cy", "bs")


def test_texts_past_the_limit_a_minute_get_one_refusal_but_stop_still_works():
    conversation = FakeConversation(texts_per_minute=5).gather("Ann", "Bo")
    answers = [conversation.text("Ann", body) for body in (["status", "score"] * 4)[:7]]
    assert "too many" in answers[4]
    assert answers[5:] == ["", ""]
    conversation.wait(60)
    assert "Group" in conversation.text("Ann", "status")
    for text in ["status"] * 6 + ["stop"]:
        conversation.text("Bo", text)
    assert conversation.group.present == [0]


def test_wrong_codes_are_limited_for_an_hour():
    conversation = FakeConversation().gather("Ann")
    answers = [conversation.text("Bo", f"join BBBB{letter}") for letter in "BCDFGH"]
    assert "Too many" in answers[4]
    assert answers[5] == conversation.text("Bo", f"join {conversation.group.code}") == ""
    conversation.wait(3_600)
    assert "You're in" in conversation.text("Bo", f"join {conversation.group.code}")


@pytest.mark.parametrize(
    "texts", [["Open  Sesame!", "new"], ["new open sesame"], ["solo open sesame"]]
)
def test_the_passphrase_is_needed_once_to_host_and_never_to_join(texts):
    conversation = FakeConversation(passphrase="open sesame")
    assert "passphrase" in conversation.text("Ann", "new")
    assert "passphrase" in conversation.text("Ann", "solo")
    for text in texts:
        conversation.text("Ann", text)
    assert "You're in" in conversation.text("Bo", f"join {conversation.group.code}")
    assert "sesame" not in "".join(text.body for text in conversation.sent).lower()


def test_the_passphrase_cannot_be_guessed_at_length():
    conversation = FakeConversation(passphrase="open sesame")
    for guess in [*(f"open {n}" for n in range(20)), "open sesame", "new"]:
        conversation.text("Ann", guess)
    assert not conversation.groups


def test_a_game_starts_only_if_it_fits_the_budget():
    conversation = FakeConversation(monthly_cap=CAP).gather("Ann", "Bo", "Cy", "Di")
    conversation.spent = CAP - 2_000_000
    assert "DEAL QUICK" in conversation.text("Ann", "deal")
    assert not conversation.group.table
    conversation.text("Ann", "deal quick")
    assert conversation.group.table


def test_at_the_cap_a_game_pauses_with_one_notice_until_there_is_room():
    conversation = FakeConversation(monthly_cap=CAP).deal(**HANDS)
    conversation.spent = CAP
    for who, text in [("Ann", "a"), ("Bo", "resume"), ("Cy", "hand"), ("Di", "hi"), ("Di", "new")]:
        conversation.text(who, text)
    conversation.wait(1_000)
    assert [len(conversation.inbox[who]) for who in [*HANDS, "Di"]] == [1, 1, 1, 1]
    assert "paused" in conversation.last("Ann")
    conversation.spent = 0
    conversation.text("Bo", "resume")
    assert conversation.text("Ann", "a").startswith("Got it")


def test_far_past_the_cap_even_the_notice_is_not_sent():
    conversation = FakeConversation(monthly_cap=CAP)
    conversation.spent = CAP + 1_000_000
    assert conversation.text("Ann", "hi") == ""


def test_free_channels_play_on_at_the_cap():
    conversation = FakeConversation(monthly_cap=CAP)
    conversation.spent, conversation.addresses["Ann"] = CAP, "telegram:7"
    assert "Hand: " in conversation.text("Ann", "solo")


def test_back_is_heard_however_much_chat_came_before():
    conversation = FakeConversation().deal(**HANDS)
    for text in ["leave", "back", "leave", "hi", "sorry, busy", "what happened here", "back"]:
        conversation.text("Bo", text)
    assert 1 in conversation.group.present


@pytest.mark.parametrize("address", ["+12025550199", "telegram:7"])
@pytest.mark.parametrize(
    "body", ["rules", "status", "score", "recap", "hand", "commands", "language", "quiet", "deal"]
)
def test_the_same_text_that_changes_nothing_gets_three_answers(address, body):
    conversation = FakeConversation()
    conversation.addresses["Bo"] = address
    conversation.deal(**HANDS)
    assert sum(bool(conversation.text("Bo", body)) for _ in range(12)) == 3


def test_the_same_question_is_answered_again_once_something_has_happened():
    conversation = FakeConversation().deal(**HANDS)
    answers = [conversation.text("Cy", "status") for _ in range(4)]
    conversation.text("Ann", "a")
    assert answers[-1] == ""
    assert "Ann 2" in conversation.text("Cy", "status")


@pytest.mark.parametrize(
    ("address", "body"),
    [
        *(("+12025550199", body) for body in ("end pls", "end?", "quit please", "cancel?")),
        *(("+12025550199", body) for body in ("parar?", "cancelar por favor", "end 😂")),
        *(("whatsapp:+12025550199", body) for body in ("end pls", "end?")),
        *(("telegram:7", body) for body in ("end", "quit", "Cancel", "/cancel", "cancelar")),
    ],
)
def test_a_word_that_may_mean_finish_leave_or_stop_is_asked_about(address, body):
    conversation = FakeConversation()
    conversation.addresses["Bo"] = address
    answer = conversation.deal(**HANDS).text("Bo", body)
    assert all(word in answer for word in ("FINISH", "LEAVE", "STOP"))
    assert conversation.group.present == [0, 1, 2]
    conversation.text("Bo", "stop")
    assert conversation.group.present == [0, 2]


@pytest.mark.parametrize(("address", "body"), [("+12025550199", "end pls"), ("telegram:7", "quit")])
def test_from_a_stranger_that_word_can_only_mean_stop(address, body):
    conversation = FakeConversation()
    conversation.addresses["Bo"] = address
    assert "no more texts" in conversation.text("Bo", body)


@pytest.mark.parametrize("body", ["rules", "status", "deal", "how long do i have"])
def test_the_last_answer_to_a_repeated_text_says_so(body):
    conversation = FakeConversation().deal(**HANDS)
    answers = [conversation.text("Cy", body) for _ in range(4)]
    assert ["skip any more" in answer for answer in answers] == [False, False, True, False]
    assert answers[-1] == ""


def test_a_player_who_is_away_is_told_the_way_back_whatever_they_ask():
    conversation = FakeConversation().deal(**HANDS)
    conversation.text("Bo", "leave")
    for body in ("status", "hand", "score", "whose turn", "ok"):
        assert "BACK" in conversation.text("Bo", body)


def test_a_watcher_or_a_guest_who_asks_about_ending_is_not_opted_out():
    conversation = FakeConversation().gather("Ann", "Bo")
    assert "STOP" in conversation.text("Bo", "end?")
    conversation.text("Di", f"watch {conversation.group.code} Di")
    conversation.text("Ann", "deal")
    assert "STOP" in conversation.text("Di", "end pls")
    assert not any(player.opted_out for player in conversation.players.values())
