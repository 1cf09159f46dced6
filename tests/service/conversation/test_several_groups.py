"""One phone in several groups."""

import pytest

from service.model.addresses import phone_key
from service.model.inputs import Reset, Undelivered
from service.model.messages import Fault
from service.model.records.elsewhere import MOST_GROUPS
from service.model.text_ids import code_of, cursor_of
from service.model.units import HOUR
from tests.support.evenings import code_in, play_out
from tests.support.fake_chat import CHAT, FakeChat
from tests.support.fake_conversation import FakeConversation


class Two(FakeChat):
    """Ann is in a game with Sam and Tia, and in another with Uma and Vic. Sam and Uma open."""

    def __init__(self, on_telegram=False, **policy):
        super().__init__(**policy)
        self.now += 10 * HOUR
        if not on_telegram:
            self.addresses["Ann"] = "+12025550111"
        self.first = self._deal(Sam="A A 9", Tia="2 2 9", Ann="3 3 K K")
        self.second = self._deal(Uma="A A 9", Vic="2 2 9", Ann="3 3 Q Q")

    def _deal(self, **hands):
        host, *friends = hands
        self.code = code_in(self.text(host, f"new {host}"))
        for who in friends:
            self.text(who, f"join {self.code} {who}")
        self.text(host, "deal")
        self.give(hands).text(host, "status")
        return self.code

    @property
    def group(self):
        return self.groups[self.code]

    def was_called(self, code):
        return self.groups[code].table.was_just_challenged


def test_a_call_goes_to_the_only_game_that_is_waiting_for_one_although_the_other_wrote_last():
    two = Two()
    two.text("Sam", "a a")
    two.text("Ann", f"{two.second} status")
    assert two.text("Ann", "bs").startswith(f"({two.first}) #1 You called BS")


@pytest.mark.parametrize(
    "form", ["{} bs", "({}) BS", "{}: bs!", " {}, mentira", "{} - bs", "bs {}"]
)
def test_a_code_chooses_the_game(form):
    two = Two()
    two.text("Sam", "a a")
    two.text("Uma", "a a")
    two.text("Ann", form.format(two.first.lower()))
    assert (two.was_called(two.first), two.was_called(two.second)) == (True, False)


@pytest.mark.parametrize("answer", ["{}", "{} please", "Tia", "with sam"])
def test_one_word_answers_which(answer):
    two = Two()
    two.text("Sam", "a a")
    two.text("Uma", "a a")
    assert two.text("Ann", "bs").startswith("Which game")
    assert not (two.was_called(two.first) or two.was_called(two.second))
    for unclear in ("both", "2"):
        assert two.text("Ann", unclear).startswith("Which game")
    two.text("Ann", answer.format(two.first))
    assert (two.was_called(two.first), two.was_called(two.second)) == (True, False)


def test_the_answer_does_not_land_on_a_later_play():
    two = Two()
    two.text("Sam", "a a")
    two.text("Uma", "a a")
    two.text("Ann", "bs")
    two.text("Tia", "2 2")
    two.wait(46)
    assert "Too late" in two.text("Ann", two.first)
    assert not two.was_called(two.first)


def test_any_other_text_drops_the_question():
    two = Two()
    two.text("Sam", "a a")
    two.text("Uma", "a a")
    for body in ("bs", "score", two.first):
        two.text("Ann", body)
    assert not two.was_called(two.first)


def test_a_call_that_comes_just_too_late_for_one_game_does_not_land_in_the_other():
    two = Two()
    two.text("Sam", "a a")
    two.text("Uma", "a a")
    two.text("Vic", "bs")
    two.wait(5)
    assert "Which game" in two.text("Ann", "bs")
    two.wait(30)
    assert "Which game" in two.text("Ann", "bs")  # since the other is in front of her
    two.text("Ann", "score")
    assert "You called BS on Sam" in two.text("Ann", "bs")


def test_a_change_of_mind_in_one_game_does_not_land_in_the_other():
    two = Two()
    two.text("Sam", "a a")
    two.text("Uma", "a a")
    two.text("Ann", f"{two.first} ok")
    two.wait(10)
    assert "Which game" in two.text("Ann", "bs")


def test_ok_answers_no_roll_call_of_a_group_that_she_is_not_looking_at():
    two = Two()
    two.apply(Reset(), code=two.second)
    for who, body in [("Uma", "whos in"), ("Sam", "a a"), ("Tia", "bs")]:
        two.text(who, body)
    two.text("Ann", f"{two.first} status")
    two.wait(40)
    two.text("Ann", "ok")
    assert not two.group.seats[2].signed_up
    assert "In: you and Uma" in two.text("Ann", "in")


def test_a_button_of_a_group_that_she_has_left_does_nothing_in_another():
    two = Two(on_telegram=True)
    two.text("Ann", f"{two.second} status")
    hand = two.button("Hand", "Ann")
    two.apply(Reset(), code=two.second)
    two.text("Uma", "whos in")
    say_in = two.button("I'm in", "Ann")
    two.text("Ann", f"leave {two.second}")
    two.text("Ann", "status")
    assert all("Too late" in two.press("Ann", each, private=True) for each in (say_in, hand))


def test_a_name_chooses_the_game_for_a_command_about_a_player():
    two = Two()
    two.text("Sam", "host Ann")
    two.text("Uma", "host Ann")
    assert "Which game" in two.text("Ann", "skip")
    assert two.text("Ann", "skip Sam").startswith(f"({two.first}) Too soon")


def test_a_private_groups_news_is_not_released_into_a_chat():
    chat = FakeChat().gather("Ann", "Cy")
    code = code_in(chat.text("Bo", "new slow Bo"))
    chat.text("Bo", "quiet new york")
    chat.wait(600)
    chat.text("Sam", f"join {code} Sam")
    assert "joined" not in chat.type("Bo", "/score")
    chat.wait(6 * 3_600)
    assert "Sam joined" in chat.last("Bo")


def test_games_against_bots_cost_nobody_their_score():
    conversation = FakeConversation(max_plays=2).gather("Ann", "Bo")
    code = conversation.group.code
    conversation.text("Ann", "deal")
    play_out(conversation)
    conversation.groups[code].seats[1].wins = 5
    conversation.text("Bo", "leave")
    conversation.text("Ann", "solo")
    for body in ("solo", "finish", "finish") * 9:
        conversation.text("Bo", body)
        conversation.players[phone_key(conversation.address("Bo"))].usage = {}
    conversation.text("Bo", f"join {code}")
    assert conversation.groups[code].seats[1].wins == 5


def test_a_call_that_is_sent_twice_does_not_land_in_the_other_game():
    two = Two(late_ms=8_000)
    two.text("Sam", "a a")
    two.text("Uma", "a a")
    two.text("Ann", f"{two.second} bs")
    assert "Which game" in two.text("Ann", "bs")


def test_a_missed_call_does_not_land_in_a_game_that_it_was_not_for():
    two = Two()
    two.text("Uma", "a a")
    sent_at = two.now + 1_000
    two.wait(90)
    two.text("Sam", "a a")
    two.text("Ann", "bs", sent_at=sent_at)
    assert not two.was_called(two.first)


def test_other_texts_go_to_the_group_last_heard_from_or_written_to():
    two = Two()
    two.text("Sam", "a a")
    assert "Sam" in two.text("Ann", "score")
    two.text("Ann", f"{two.second} hand")
    assert "Uma" in two.text("Ann", "score")


def test_with_one_game_running_a_text_is_headed_only_after_one_about_another_group():
    two = Two()
    two.apply(Reset(), code=two.second)
    assert two.last("Ann").startswith(f"({two.second}) The operator")
    two.text("Sam", "a a")
    assert two.last("Ann").startswith(f"({two.first}) #1")
    assert two.text("Ann", "bs").startswith("#1")


def test_talk_in_a_lobby_gives_away_no_hand_of_another_game():
    two = Two()
    two.apply(Reset(), code=two.second)
    assert "pass" in two.text("Ann", "I have two kings in the other game")
    assert "Q Q" not in (hand := two.text("Ann", "hand")) and "K K" in hand


def test_each_button_names_its_group():
    two = Two(on_telegram=True)
    two.text("Ann", f"{two.first} status")
    hand = two.button("Hand", "Ann")
    two.text("Sam", "a a")
    call = two.button("BS", "Ann")
    two.text("Uma", "a a")
    two.press("Ann", hand, private=True)
    assert "K K" in two.last("Ann")
    two.press("Ann", call, private=True)
    assert (two.was_called(two.first), two.was_called(two.second)) == (True, False)


def test_leave_leaves_one_and_back_finds_it():
    two = Two()
    assert two.text("Ann", f"{two.first} leave").startswith(f"({two.first}) You left")
    assert [len(two.groups[code].present) for code in (two.first, two.second)] == [2, 3]
    two.text("Uma", "a a")
    assert two.text("Ann", "back").startswith(f"({two.first}) Welcome back")


@pytest.mark.parametrize("body", ["STOP", "forget me"])
def test_stop_and_forget_me_act_on_all(body):
    two = Two()
    two.text("Ann", body)
    assert [len(group.present) for group in two.groups.values()] == [2, 2]
    assert body == "STOP" or all("Ann" not in str(group) for group in two.groups.values())


def test_language_muting_and_quiet_hours_are_the_phones():
    two = Two()
    for body in ("mute", "quiet london", "español"):
        two.text("Ann", body)
    seats = [group.seats[2] for group in two.groups.values()]
    assert {(s.talk.muted, s.zone, s.language) for s in seats} == {(True, "Europe/London", "es")}


def test_a_late_failure_is_told_again_by_its_own_group():
    two = Two()
    two.text("Sam", "a a")
    lost = next(text for text in reversed(two.sent) if text.to == two.address("Ann"))
    two.text("Ann", f"{two.second} status")
    two.apply(Undelivered(Fault.EXPIRED, cursor_of(lost.id)), who="Ann", code=code_of(lost.id))
    two.wait(20)
    assert two.last("Ann").startswith(f"({two.first})")
    assert "Sam played 2 Aces" in two.last("Ann")


def test_a_sixth_group_is_refused_until_one_is_left():
    conversation = FakeConversation()
    codes = [code_in(conversation.text("Ann", "new group Ann")) for _ in range(MOST_GROUPS)]
    other = code_in(conversation.text("Bo", "new Bo"))
    for body in ("new group", "solo", f"join {other}", f"watch {other}"):
        assert "which is the most" in conversation.text("Ann", body)
    listing = conversation.text("Ann", "games")
    assert all(code in listing for code in codes)
    conversation.text("Ann", f"{codes[0]} leave")
    assert "You're in group" in conversation.text("Ann", other)


def test_a_finished_game_against_bots_is_not_kept_as_a_group():
    conversation = FakeConversation(max_plays=2)
    conversation.text("Ann", "solo")
    play_out(conversation)
    assert conversation.text("Ann", "new").startswith("Come and play")
    assert conversation.players[phone_key(conversation.address("Ann"))].other_codes == ()


def test_a_private_solo_leaves_a_player_in_their_chats_lobby_and_neither_sees_the_other():
    chat = FakeChat().gather("Ann", "Bo", "Cy")
    code = chat.group.code
    chat.text("Bo", "solo")
    chat.press("Ann", "Deal full")
    assert chat.groups[code].present == [0, 1, 2]
    shown = chat.press("Bo", "Hand")
    assert shown.count(" ") > 15  # a third of the deck, and not the solo's five cards
    assert not any("Robo" in text for text in chat.inbox[CHAT])


def test_a_player_in_a_game_can_give_the_passphrase_for_another():
    two = FakeConversation(passphrase="open sesame")
    two.text("Ann", "new open sesame")
    two.text("Bo", f"join {two.group.code} Bo")
    two.text("Ann", "deal")
    assert "passphrase" in two.text("Bo", "solo")
    assert "That's it" in two.text("Bo", "open sesame")
