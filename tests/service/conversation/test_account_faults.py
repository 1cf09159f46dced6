"""Twilio takes a text and then fails it over the operator's account: no player is blamed."""

from service.model.inputs import Undelivered
from service.model.messages import Fault
from tests.support.fake_conversation import FakeConversation


def dealt():
    return FakeConversation().deal(Ann="A 7 9 9 9", Bo="2 2 K K K", Cy="3 4 5 6 6")


def test_a_turn_that_a_player_never_heard_of_is_not_held_against_them():
    conversation = dealt()
    conversation.apply(Undelivered(Fault.ACCOUNT), who="Ann")

    conversation.wait(180)

    assert "Ann played" in conversation.last("Bo")
    assert conversation.group.seats[0].timeouts == 0


def test_a_game_that_nobody_can_hear_waits_for_resume():
    conversation = dealt()
    for who in ("Ann", "Bo", "Cy"):
        conversation.apply(Undelivered(Fault.ACCOUNT), who=who)

    conversation.wait(86_400)

    assert not any(conversation.inbox.values())
    assert "RESUME" in conversation.text("Ann", "a")
    conversation.text("Bo", "resume")
    conversation.wait(180)
    assert "Ann played" in conversation.last("Bo")
