"""What a text means when its webhook never came, and it is found a while after it was sent."""

import pytest

from service.model.addresses import phone_key
from service.model.inputs import Reset
from tests.support.fake_conversation import FakeConversation

HANDS = {"Ann": "A 7 9", "Bo": "2 2 8", "Cy": "3 4 K"}


@pytest.fixture
def game():
    game = FakeConversation(late_ms=8_000).deal(**HANDS)
    game.wait(1)
    return game


def is_opted_out(game, who):
    return game.players[phone_key(game.address(who))].opted_out


@pytest.mark.parametrize("body", ["bs", "2 2", "two twos"])
def test_a_move_counts_for_the_play_that_was_open_when_it_was_sent(game, body):
    game.text("Ann", "7")
    game.wait(30)
    game.text("Cy", "ok")
    answer = game.text("Bo", body, sent_at=game.now - 20_000)
    assert "You called BS" in answer or "Got it" in answer


@pytest.mark.parametrize("body", ["bs", "3", "3?", "ok", "yes"])
def test_it_does_not_land_on_a_later_play(game, body):
    game.text("Ann", "7")
    sent_at = game.now + 5_000
    game.wait(50)
    game.text("Bo", "8")
    game.wait(20)
    answer = game.text("Cy", body, sent_at=sent_at)
    seat = game.group.seats[2]
    assert game.group.view().window.number == 2
    assert not (seat.answered or seat.question or game.group.running.held)
    if body in ("ok", "yes"):
        assert answer == ""
    else:
        assert "too late" in answer and "Bo's 1 Two" in answer and "Hand: 3 4 K" in answer


def test_a_call_that_crossed_the_next_play_is_asked_about_as_it_would_have_been(game):
    game.text("Ann", "7")
    game.text("Bo", "8")
    game.wait(46)
    sent_at = game.now
    game.wait(25)
    assert "Which play?" in game.text("Cy", "bs", sent_at=sent_at)


def test_a_burst_of_old_texts_gets_one_answer(game):
    for body in ("7", "hand", "hello?"):
        game.text("Ann", body, sent_at=game.now - 1, is_too_old=True)
    assert len(game.inbox["Ann"]) == 1 and not game.inbox["Bo"]


def test_an_old_text_wakes_nobody():
    game = FakeConversation().deal("deal slow", **HANDS)  # at 3am in Washington
    sent_at = game.now
    game.wait(4_000)
    assert game.text("Ann", "7", sent_at=sent_at, is_too_old=True) == ""
    game.wait(5 * 3_600)
    assert "too late" in game.inbox["Ann"][0]


def test_leaving_counts_whatever_has_been_played_since(game):
    sent_at = game.now
    game.wait(1)
    game.text("Ann", "7")
    assert "You left" in game.text("Cy", "leave", sent_at=sent_at)


@pytest.mark.parametrize("body", ["solo", "leave"])
def test_it_does_not_take_somebody_out_of_a_group_that_they_have_joined_since(body):
    lobby = FakeConversation().gather("Ann", "Bo")
    lobby.text("Bo", body, sent_at=lobby.now - 5_000)
    assert len(lobby.group.present) == 2


def test_somebody_whose_wish_to_be_forgotten_came_too_late_is_told():
    lobby = FakeConversation().gather("Ann", "Bo")
    assert "too late" in lobby.text("Bo", "forget me", sent_at=lobby.now, is_too_old=True)


@pytest.mark.parametrize(("missed", "later"), [("stop", "start"), ("start", "stop")])
def test_the_word_on_consent_that_was_sent_last_stands(game, missed, later):
    game.text("Bo", later)
    game.text("Bo", missed, sent_at=game.now - 500)
    assert is_opted_out(game, "Bo") is (later == "stop")


def test_an_opt_out_counts_however_old_it_is_and_whatever_else_came_since(game):
    game.text("Bo", "hand")
    game.text("Bo", "please stop texting me", sent_at=game.now - 10**9, is_too_old=True)
    assert is_opted_out(game, "Bo") and game.group.seats[1].away


@pytest.mark.parametrize(
    ("missed", "later"), [("8", "2 2"), ("bs", "ok"), ("leave", "2 2"), ("finish", "ok")]
)
def test_it_does_not_override_what_its_sender_has_done_since(game, missed, later):
    game.text("Ann", "7")
    game.wait(20)
    game.text("Bo", later)
    before = (game.group.running.held, game.group.view(), game.group.present)
    answer = game.text("Bo", missed, sent_at=game.now - 10_000)
    assert (game.group.running.held, game.group.view(), game.group.present) == before
    assert "too late" in answer or missed == "finish"


@pytest.mark.parametrize(
    "later",
    ["hello?", "status", "say anybody there", "link", "name Zed", "mute", "espanol", "quiet off"],
)
def test_it_still_counts_if_they_have_done_nothing_in_the_game_since(game, later):
    game.wait(20)
    game.text("Ann", later)
    game.text("Ann", "7", sent_at=game.now - 10_000)
    assert game.group.view().plays == 1


@pytest.mark.parametrize(("later", "name"), [("7", "Zed"), ("mute", "Zed"), ("name Di", "Di")])
def test_a_choice_of_their_own_gives_way_only_to_a_later_one_of_its_kind(game, later, name):
    game.wait(20)
    game.text("Ann", later)
    game.text("Ann", "name Zed", sent_at=game.now - 10_000)
    assert game.group.seats[0].name.plain == name


def test_it_does_not_bring_back_somebody_who_has_since_been_forgotten():
    lobby = FakeConversation().gather("Ann")
    lobby.text("Bo", "forget me")
    assert lobby.text("Bo", f"join {lobby.group.code} Bo", sent_at=lobby.now - 5_000) == ""
    assert len(lobby.group.seats) == 1


def test_a_finish_for_one_game_does_not_end_the_next(game):
    sent_at = game.now
    game.wait(1)
    game.apply(Reset(), code=game.group.code)
    game.group.host = game.address("Bo")
    game.text("Bo", "deal")
    game.group.host = game.address("Ann")
    assert "too late" in game.text("Ann", "finish", sent_at=sent_at)
    assert not game.group.seats[0].has_sent_finish


@pytest.mark.parametrize(("seconds_after", "is_over"), [(-5, False), (5, True)])
def test_finish_is_a_second_one_only_if_it_was_sent_after_the_first_was_answered(
    game, seconds_after, is_over
):
    game.wait(10)
    answered_at = game.now
    game.text("Ann", "finish", sent_at=answered_at - 8_000)
    game.wait(10)
    game.text("Ann", "finish!", sent_at=answered_at + seconds_after * 1_000)
    assert (game.group.table is None) is is_over


@pytest.mark.parametrize("language", ["english", "espanol"])
def test_a_whatsapp_button_is_known_by_its_label(language):
    game = FakeConversation()
    game.addresses = {"Bo": "whatsapp:+12025551001"}
    game.deal(Ann="A 7 9", Bo="5 6 8", Cy="3 4 K")
    game.text("Bo", language)
    game.text("Ann", "A")
    bluff = [text for text in game.sent if text.to == game.address("Bo")][-1].buttons[0][-1]
    assert bluff.label.startswith(("Bluff", "Farol"))
    game.wait(25)
    game.text("Bo", bluff.label, sent_at=game.now - 15_000)
    assert game.group.held_by(1)


@pytest.mark.parametrize("body", ["hand", "leave", "forget me"])
@pytest.mark.parametrize("was_handled", [True, False])
def test_a_text_whose_id_we_no_longer_have_is_called_late_only_if_it_was_missed(body, was_handled):
    game = FakeConversation().deal("deal slow", **HANDS)
    game.text("Ann", "pause")
    game.wait(60)
    sent_at = game.now + 999
    if was_handled:
        game.text("Bo", body)
    game.wait(13 * 3_600)
    assert ("too late" in game.text("Bo", body, sent_at=sent_at, is_too_old=True)) != was_handled
