"""A sentence that may mean a costly command gets a question, and one word answers it."""

import pytest

from tests.support.fake_conversation import FakeConversation


def lobby():
    conversation = FakeConversation()
    conversation.addresses["Bo"] = "telegram:7"
    return conversation.gather("Ann", "Bo", "Cy")


@pytest.mark.parametrize("answer", ["deal", "yes", "x"])
def test_the_answer_brings_the_whole_command_and_the_table_hears_the_sentence(answer):
    conversation = lobby()
    asked = conversation.text("Ann", "shall we start a quick one?")
    assert "Deal Quick Cheat now? Text DEAL" in asked
    assert conversation.last("Bo") == 'Ann: "shall we start a quick one?"'
    assert not conversation.group.table
    conversation.text("Ann", answer)
    assert conversation.group.table and conversation.group.house_rules == ("quick",)


@pytest.mark.parametrize(("wait", "answer"), [(1, "ok"), (1, "no"), (121, "yes")])
def test_nothing_else_and_nothing_late_confirms_it(wait, answer):
    conversation = lobby()
    conversation.text("Ann", "shall we start?")
    conversation.wait(wait)
    conversation.text("Ann", answer)
    assert not conversation.group.table


def test_only_somebody_who_may_send_it_is_asked():
    conversation = lobby()
    assert "?" not in conversation.text("Cy", "should we kick Ann?")
    assert conversation.last("Bo") == 'Cy: "should we kick Ann?"'
    assert "Remove Cy? Text KICK" in conversation.text("Ann", "should we kick Cy?")
    conversation.text("Ann", "kick")
    assert len(conversation.group.present) == 2


def test_a_last_round_is_offered():
    conversation = lobby()
    conversation.text("Ann", "deal")
    assert "Text FINISH" in conversation.text("Ann", "ok folks, last round")
    assert "last round" in conversation.text("Ann", "yes").lower()


def test_a_yes_after_more_talk_is_for_the_table():
    conversation = lobby()
    for body in ("shall we start?", "who is ordering the pizza", "yes"):
        conversation.text("Ann", body)
    assert not conversation.group.table


def test_the_keyword_goes_to_the_group_that_asked():
    conversation = FakeConversation().gather("Ann", "Bo", "Cy")
    first = conversation.group.code
    conversation.text("Ann", "deal")
    conversation.text("Di", "new")
    [second] = set(conversation.groups) - {first}
    conversation.text("Bo", f"join {second}")
    assert "Leave this game?" in conversation.text("Bo", f"{first} I give up")
    conversation.text("Di", "deal")
    conversation.text("Bo", "leave")
    assert [len(conversation.groups[code].present) for code in (first, second)] == [2, 2]
