"""Asking for a name, and spelling it to suit each channel."""

from dataclasses import replace

import pytest

from engine.cards import DECK
from service.channels.telegram.messages import fields_of
from service.model.segments import is_gsm7
from service.reading.names import read_name
from tests.support.evenings import play_out
from tests.support.fake_chat import CHAT, FakeChat
from tests.support.fake_conversation import FakeConversation

ARABIC, HEBREW = "محمد", "דנה"
FSI, PDI = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


def joined_with_no_name():
    conversation = FakeConversation().gather("Ann", "Cy")
    conversation.text("Bo", conversation.group.code)
    return conversation


def names(conversation):
    return [seat.name.shown for seat in conversation.group.seats]


def test_a_player_is_asked_for_their_name_in_the_text_that_seats_them():
    first = joined_with_no_name().inbox["Bo"][0]
    assert first.startswith("You're in group")
    assert "What's your name?" in first


def test_the_game_does_not_wait_for_the_answer():
    conversation = joined_with_no_name()
    conversation.text("Ann", "deal")
    assert conversation.text("Bo", "Mary Jane").startswith("You are Mary Jane.")
    assert conversation.last("Cy") == "Otter is now Mary Jane."


def test_a_word_alone_is_a_name_only_straight_after_we_ask():
    conversation = joined_with_no_name()
    conversation.text("Bo", "status")
    conversation.text("Bo", "Bananas")
    assert names(conversation) == ["Ann", "Cy", "Otter"]
    conversation.text("Bo", "I'm Bo")
    conversation.text("Bo", "I'm Spartacus")
    assert names(conversation) == ["Ann", "Cy", "Bo"]


def test_a_player_whose_name_is_taken_gets_a_number_and_can_change_it():
    conversation = joined_with_no_name()
    assert conversation.text("Bo", "Ann").startswith("You are Ann 2.")
    assert conversation.text("Bo", "name Ann K").startswith("You are Ann K.")


def test_a_long_name_is_shortened_only_where_an_sms_needs_it():
    conversation = FakeConversation()
    conversation.addresses["Cy"] = "telegram:7"
    hand = "A A A 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 10 J J Q Q K K K"
    conversation.deal(Ann="A 7 J Q K 8 9 10 3 4 2 2 5 6", Bo=hand, Cy="3 4", Di="5 6")
    conversation.text("Ann", "name Alexandra Montgomery")
    table = conversation.group.table
    table.state = replace(table.state, pile=(DECK[0],))
    conversation.text("Ann", "j q k 8")
    assert conversation.last("Bo").startswith("#1 Alexandra played 4 Aces")
    assert conversation.last("Di").startswith("#1 Alexandra Montgomery played 4 Aces")
    assert conversation.last("Cy").startswith("#1 Alexandra Montgomery played 4 Aces")
    assert all(text.segments == 1 for text in conversation.sent)


def test_a_player_can_be_called_and_kicked_by_any_form_of_their_name():
    for form in ("Mary", "mary jane", "MaryJane"):
        conversation = FakeConversation().deal(Ann="A 7", Bo="2 9", Cy="3 4")
        conversation.text("Bo", "name Mary Jane")
        for who, body in [("Ann", "a"), ("Bo", "9"), ("Cy", "ok")]:
            conversation.text(who, body)
        assert "You called BS" in conversation.text("Cy", f"{form} is lying")
        conversation.text("Ann", f"kick {form}")
        assert conversation.group.present == [0, 2]


def test_a_name_may_hold_an_everyday_word():
    conversation = FakeConversation().gather("Ann")
    conversation.text("Bo", f"join {conversation.group.code} Soon Lee")
    assert names(conversation) == ["Ann", "Soon Lee"]
    conversation.text("Ann", "kick Soon Lee")
    assert names(conversation) == ["Ann"]


@pytest.mark.parametrize(
    ("typed", "by_sms"),
    [
        ("iñaki", "Iñaki"),
        ("José María", "José Maria"),
        ("Jürgen Weiß", "Jürgen Weiss"),
        ("Anne-Hélène", "AnneHélène"),
        ("Zoë", "Zoe"),
        ("Δημήτρης", "Dimitris"),
    ],
)
def test_an_sms_keeps_the_accents_that_it_can_carry(typed, by_sms):
    assert read_name(typed).by_sms == by_sms and is_gsm7(by_sms)


def test_an_accent_lasts_a_whole_game_by_sms_and_need_not_be_typed():
    conversation = FakeConversation(max_plays=3).gather("Ann", "Iñaki", "Cy")
    conversation.text("Ann", "deal")
    play_out(conversation)
    assert "Iñaki" in conversation.last("Ann")
    assert not any("Inaki" in text.body for text in conversation.sent)
    assert "Iñaki was removed" in conversation.text("Ann", "kick inaki")


def with_names_from_right_to_left():
    chat = FakeChat(max_plays=3).deal(Ann="A 7", Bo="2 9 9", Di="3 4 4 5")
    chat.type("Ann", f"/name {ARABIC}")
    chat.type("Bo", f"/name {HEBREW}")
    return chat


def test_a_name_from_right_to_left_is_isolated_except_by_sms():
    chat = with_names_from_right_to_left()
    assert chat.type("Bo", "/status").startswith(
        f"{FSI}{ARABIC}{PDI} 2, {FSI}{HEBREW}{PDI} 3, Di 4"
    )
    chat.text("Di", "status")
    play_out(chat)
    assert f"{FSI}{ARABIC}{PDI} " in chat.last(CHAT).partition("Left: ")[2]
    assert all(map(is_gsm7, chat.inbox["Di"]))


def test_a_mention_covers_just_the_name_between_its_isolates():
    chat = with_names_from_right_to_left()
    chat.press("Ann", "Play 1")
    fields = fields_of(next(text for text in reversed(chat.sent) if text.mentions))
    (mention,) = fields["entities"]
    units = fields["text"].encode("utf-16-le")[2 * mention["offset"] :]
    assert units[: 2 * mention["length"]].decode("utf-16-le") == HEBREW


def test_a_name_can_be_copied_from_our_text_with_its_isolates():
    chat = with_names_from_right_to_left()
    chat.type("Ann", f"/kick {FSI}{HEBREW}{PDI}")
    assert chat.group.present == [0, 2]
