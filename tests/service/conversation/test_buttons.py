"""Buttons in a private Telegram chat, and WhatsApp's quick replies."""

from itertools import combinations

import pytest

from engine.matching import true_claim
from service.model.messages import Form
from tests.support.fake_chat import FakeChat
from tests.support.fake_conversation import FakeConversation

HANDS = {"Ann": "A 3 3 7 K", "Bo": "2 2 5", "Cy": "3 4 4"}


class PrivateChats(FakeChat):
    gather, deal = FakeConversation.gather, FakeConversation.deal

    def tap(self, who, *labels):
        """Returns the newest message, or else the answer to the last press."""
        already = len(self.inbox[who])
        answers = [self.press(who, label, private=True) for label in labels]
        return self.last(who) if len(self.inbox[who]) > already else answers[-1]


@pytest.fixture
def chats():
    chats = PrivateChats().deal(**HANDS)
    chats.text("Ann", "hand")
    return chats


def test_from_the_welcome_to_a_rematch_nothing_is_typed():
    chats = PrivateChats(max_plays=4)
    chats.text("Ann", "/start")
    chats.tap("Ann", "Play with friends", "Add a bot", "Deal quick")
    for _ in range(20):
        if not chats.group.table:
            break
        chats.tap("Ann", "OK" if "OK" in chats.labels("Ann") else chats.labels("Ann")[0])
        chats.wait(1)
    chats.tap("Ann", "Play again")
    assert chats.group.games == 2


def test_taps_that_were_all_made_on_the_first_keyboard_all_count(chats):
    first_three, _, seven = chats.keyboards["Ann"][-2][1:4]
    chats.tap("Ann", first_three, seven)
    assert chats.answer.form is Form.REDRAW
    assert chats.labels("Ann")[-7:-1] == ["A", "✓3", "3", "✓7", "K", "Play 3 7 as 2 Aces"]
    assert chats.tap("Ann", "Play 3 7 as 2 Aces").startswith("Got it: 3 7 as 2 Aces")


def test_a_fifth_card_is_refused_and_picks_do_not_outlast_their_play(chats):
    assert chats.tap("Ann", "A", "3", "3", "7", "K") == "A play is 1 to 4 cards."
    chats.text("Ann", "king")
    chats.text("Ann", "x")
    chats.text("Bo", "bs")
    assert chats.labels("Ann")[-6:-1] == ["A", "3", "3", "7", "K"]


def test_a_question_has_its_answers(chats):
    chats.text("Ann", "play 3 as aces")
    assert [label[:7] for label in chats.labels("Ann")] == ["X: play", "Z: play"]
    assert chats.tap("Ann", "X: play 3").startswith("Got it: 3 as 1 Ace")
    chats.text("Bo", "I give up")
    assert chats.labels("Bo") == ["No", "Leave"]


def test_cards_that_do_not_match_can_be_called_any_suit_or_rank():
    chats = PrivateChats().gather("Ann", "Bo")
    chats.text("Ann", "deal matching")
    who = chats.group.seats[chats.group.view().turn].name.plain
    hand = chats.group.view(chats.group.view().turn).hand
    odd = next(pair for pair in combinations(hand, 2) if not true_claim(*pair))
    chats.text(who, f"{odd[0]} {odd[1]}")
    assert len(chats.labels(who)) == 17
    assert "as 2 Queens" in chats.tap(who, "Q")


def test_an_old_lobby_button_is_too_late():
    chats = PrivateChats().gather("Ann", "Bo")
    leave = chats.button("Leave", "Bo")
    chats.text("Ann", "deal")
    assert chats.tap("Bo", leave).startswith("Too late")
    assert chats.group.seats[1].present


def test_whatsapp_gets_three_moves_at_most_each_bound_to_its_play():
    conversation = FakeConversation()
    conversation.addresses |= {"Bo": "whatsapp:+12025550198", "Cy": "whatsapp:+12025550199"}
    conversation.deal(**HANDS)
    assert not any(text.buttons for text in conversation.sent if "Hand: " not in text.body)
    conversation.text("Ann", "a")
    offered = [[(b.label, b.play) for b in text.buttons[0]] for text in conversation.sent[-2:]]
    this, following = map(conversation.group.play_id, (1, 2))
    assert offered == [
        [("BS", this), ("OK", this), ("Play 2 Twos", following)],
        [("BS", this), ("OK", this), ("Hint", following)],
    ]


def test_a_late_ok_is_not_worth_a_paid_text():
    conversation = FakeConversation().deal(**HANDS)
    conversation.text("Ann", "a")
    conversation.text("Bo", "bs")
    late = conversation.group.play_id(1)
    assert conversation.text("Cy", "OK", button_for=late) == ""
    assert conversation.text("Cy", "BS", button_for=late).startswith("Too late")


@pytest.mark.parametrize("place", [0, 1])
def test_the_button_of_an_earlier_question_on_whatsapp_plays_what_it_says(place):
    conversation = FakeConversation()
    conversation.addresses["Ann"] = "whatsapp:+12025550198"
    conversation.deal(Ann="A A A 2 3 5", Bo="4 4", Cy="6 6")
    conversation.text("Ann", "2 A")
    button = conversation.sent[-1].buttons[0][place]
    conversation.text("Ann", "3 A")
    receipt = conversation.text("Ann", button.command, button_for=button.play)
    assert receipt.startswith(f"Got it: {button.label.partition('play ')[2]} as 2 Aces")
