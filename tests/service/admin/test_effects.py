"""Who the console says a reset will tell, for players in quiet hours or in a group chat."""

from service.model.inputs import Reset
from service.web.admin.effects import effects_of
from tests.service.conversation.test_slow_games import slow_table
from tests.support.fake_chat import FakeChat


def told_of_reset(conversation, failing_channels=()):
    before = conversation.group
    conversation.apply(Reset(), code=before.code)
    return effects_of(before, conversation.change, failing_channels).who_is_told


def test_a_player_in_quiet_hours_is_told_when_they_end():
    assert told_of_reset(slow_table()) == "Told now: Ann, Bo. Told when their quiet hours end: Cy."


def test_members_are_told_in_their_chat_unless_they_are_away():
    conversation = FakeChat().deal(Ann="A 7", Bo="2 2", Di="3 4")
    conversation.type("Bo", "/leave")
    told = told_of_reset(conversation)
    assert told == "Told now: Ann, Di. Not told, being away or out of reach: Bo."


def test_nobody_is_said_to_be_told_now_on_a_channel_that_is_failing():
    told = told_of_reset(FakeChat().deal(Ann="A 7", Bo="2 2", Di="3 4"), failing_channels={"sms"})
    assert told == "Told now: Ann, Bo. Told once texts reach them again: Di."
