"""A lobby that the operator has left with nobody present."""

import pytest

from service.model.inputs import Remove, Reset, Undelivered
from service.model.messages import Fault
from tests.support.fake_conversation import FakeConversation


@pytest.fixture(params=["reset", "remove"])
def conversation(request):
    """Bo and Cy are away, and Wes watches."""
    conversation = FakeConversation().gather("Ann", "Bo", "Cy")
    code = conversation.group.code
    conversation.text("Ann", "deal")
    conversation.text("Wes", f"watch {code} Wes")
    for who in ["Bo", "Cy", *["Ann"] * (request.param == "reset")]:
        conversation.apply(Undelivered(Fault.UNREACHABLE), who=who)
    conversation.apply(Reset(), code=code)
    if request.param == "remove":
        conversation.apply(Remove(), who="Ann")
    assert not (conversation.group.present or conversation.group.table)
    return conversation


@pytest.mark.parametrize(("who", "body"), [("Wes", "leave"), ("Cy", "stop"), ("Cy", "new")])
def test_one_who_goes_takes_no_other_seat_along(conversation, who, body):
    conversation.text(who, body)
    assert "Welcome back" in conversation.text("Bo", "back")


def test_deal_starts_a_game(conversation):
    assert "Hand: " in conversation.text("Bo", "deal quick")


def test_a_rematch_waits_for_a_friend(conversation):
    assert "BACK" in conversation.text("Bo", "again")
    conversation.text("Bo", "back")
    conversation.text("Cy", "again")
    assert "Cheat with Cy" in conversation.text("Bo", "again")


def test_a_watcher_hears_that_nobody_is_here(conversation):
    assert "nobody" in conversation.text("Wes", "status").lower()
