"""Answers to ordinary questions, and the commands that people put in their own words."""

import pytest

from tests.support.fake_conversation import FakeConversation

HANDS = {"Ann": "A A 3 7 K", "Bo": "2 2 5 9", "Cy": "3 4 4 8 J"}


def window():
    conversation = FakeConversation().deal(**HANDS)
    conversation.text("Ann", "a 7")
    conversation.wait(5)
    return conversation


@pytest.mark.parametrize(
    ("who", "question", "answer"),
    [
        ("Cy", "whose turn", "Bo is next, with 2s."),
        ("Bo", "whose turn", "Your turn: 2s. Hand: 2 2 5 9."),
        ("Cy", "how many cards does Bo have", "Bo has 4 cards."),
        ("Cy", "how big is the pile?", "pile 2"),
        ("Cy", "what was the last play", "The last play was Ann's 2 Aces."),
        ("Cy", "who is winning", "Ann leads, with 3 cards."),
        ("Cy", "how long do I have", "40s left."),
        ("Cy", "how many turns are left?", "499 more plays at most"),
        ("Cy", "what do I do?", "Text OK to let it go."),
        ("Bo", "what do I play?", 'Text "all my 2s"'),
        ("Bo", "can I lie?", "Your turn: 2s."),
        ("Cy", "rules matching", "Matching Bluff: "),
        ("Cy", "what's the code?", "Text JOIN "),
        ("Di", "rules matching", "Matching Bluff: "),
    ],
)
def test_a_question_is_answered_and_goes_no_further(who, question, answer):
    conversation = window()
    state, sent = conversation.group.table.state, len(conversation.sent)
    assert answer in conversation.text(who, question)
    assert {text.to for text in conversation.sent[sent:]} == {conversation.address(who)}
    assert conversation.group.table.state == state


def test_the_last_play_is_remembered_with_its_result():
    conversation = FakeConversation().deal(**HANDS)
    assert conversation.text("Cy", "last play?") == "Nobody has played yet."
    conversation.text("Ann", "7")
    conversation.text("Bo", "bs")
    assert conversation.text("Cy", "what happened?").endswith("Ann's 1 Ace. It was a lie.")


def test_in_matching_bluff_the_next_player_is_named_too():
    conversation = FakeConversation().gather(*HANDS)
    conversation.text("Ann", "deal matching")
    first, second, _ = (list(HANDS)[seat] for seat in conversation.group.view().playing)
    conversation.text(first, "two hearts")
    assert conversation.text(second, "whose turn?").endswith("You are next.")


def test_who_won_is_answered_until_the_winner_is_forgotten():
    conversation = FakeConversation().deal("deal reveal", Ann="A", Bo="2", Cy="3")
    conversation.text("Ann", "a")
    assert conversation.text("Bo", "who won").startswith("Ann won the last game.")
    conversation.text("Ann", "forget me")
    assert conversation.text("Cy", "who won").startswith("Someone won the last game.")


@pytest.mark.parametrize(("answer", "present"), [("yes", [0, 1]), ("no", [0, 1, 2])])
def test_remove_me_asks_first_in_a_running_game(answer, present):
    conversation = window()
    assert "Leave this game?" in conversation.text("Cy", "remove me")
    conversation.wait(45)
    conversation.text("Cy", answer)
    assert conversation.group.present == present


def test_remove_me_leaves_a_lobby_at_once():
    conversation = FakeConversation().gather(*HANDS)
    assert "You left" in conversation.text("Cy", "remove me")


@pytest.mark.parametrize("body", ["New hostel lawn?", "Wanna join me?", "Set! See you at 8"])
def test_an_everyday_sentence_is_talk(body):
    conversation = FakeConversation()
    conversation.addresses["Bo"] = "telegram:7"
    conversation.gather(*HANDS).text("Ann", body)
    assert conversation.last("Bo") == f'Ann: "{body}"'


def test_finish_gives_everyone_one_more_play():
    conversation = FakeConversation().deal(**HANDS)
    assert "Only the host" in conversation.text("Bo", "end game")
    conversation.text("Ann", "end game")
    assert "last round" in conversation.last("Cy")
    for who, body in [("Ann", "a"), ("Bo", "2 2"), ("Cy", "3")]:
        conversation.text(who, body)
        conversation.wait(45)
    assert conversation.last("Cy").startswith("Bo wins on fewest cards")


def test_a_second_finish_ends_the_game_with_no_winner():
    conversation = window()
    conversation.text("Ann", "finish")
    conversation.text("Ann", "finish")
    assert conversation.last("Cy").startswith("Ann ended the game, with no winner. Text AGAIN")
    assert not conversation.group.table
    assert not any(seat.wins for seat in conversation.group.seats)


def test_a_first_timers_first_clock_waits_until_they_have_answered_once():
    conversation = FakeConversation(seed=2)
    assert "Text BS to call it" in conversation.text("Ann", "solo")
    sent = len(conversation.sent)
    conversation.wait(3_600)
    assert len(conversation.sent) == sent
    conversation.text("Ann", "what is this?")
    assert conversation.group.due_at == conversation.now + 25_000


def test_a_question_that_starts_the_clock_is_told_the_whole_time():
    conversation = FakeConversation(2)
    conversation.text("Ann", "solo")
    assert conversation.group.table.is_untimed
    assert conversation.text("Ann", "how long do i have").startswith("25s left.")
