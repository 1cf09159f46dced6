"""One group, on phones that can show different things."""

from dataclasses import replace

from tests.support.fake_conversation import SMS, FakeConversation

HANDS = {"Ann": "A 7 9", "Bo": "2 2 5", "Cy": "3 4 4"}


def mixed(**policy):
    conversation = FakeConversation(**policy)
    conversation.addresses |= {"Bo": "whatsapp:+12025550199", "Cy": "telegram:7"}
    return conversation


def test_chat_shows_suit_symbols_and_real_names_and_sms_neither():
    conversation = mixed().gather("Ann", "Cy")
    conversation.text("Bo", conversation.group.code, profile_name="Zoë Smith")
    conversation.text("Ann", "deal matching")
    assert "Zoe" in conversation.last("Ann")
    assert conversation.last("Ann").isascii()
    assert "Zoë" in conversation.last("Cy")
    assert set(conversation.last("Cy")) & set("♠♥♦♣")
    assert "rates" not in "".join(conversation.inbox["Cy"] + conversation.inbox["Bo"])


def test_a_button_works_only_on_its_own_play():
    conversation = mixed(late_ms=8_000).deal(**HANDS)
    conversation.text("Ann", "a")
    old = conversation.sent[-1].buttons[0][0].play
    conversation.text("Bo", "2")
    conversation.wait(45)
    new = conversation.sent[-1].buttons[0][0].play
    assert conversation.text("Cy", "BS", button_for=old).startswith("Too late")
    assert "called BS" in conversation.text("Cy", "BS", button_for=new)


def test_whatsapp_hears_nothing_after_a_day_until_its_player_writes():
    conversation = mixed().gather("Ann", "Bo", "Cy")
    conversation.wait(86_400)
    heard = len(conversation.inbox["Bo"])
    conversation.text("Ann", "deal")
    assert len(conversation.inbox["Bo"]) == heard
    assert "Hand: " in conversation.text("Bo", "ok")


def test_no_clock_waits_for_a_player_whose_channel_is_switched_off():
    conversation = mixed().deal(**HANDS)
    conversation.policy = replace(conversation.policy, traits={"sms": SMS})
    conversation.text("Ann", "a")
    assert conversation.group.due_at == conversation.now + 45_000
