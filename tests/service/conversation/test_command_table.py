"""Each command's row reaches every surface, and a button means exactly what it says."""

import pytest

from service import button_data
from service.conversation.handlers import HANDLERS
from service.demo.suggestions import Choices, suggest
from service.languages import CODES, language_for
from service.model.command_table import On, Word, words_on
from service.model.commands import PLAIN_WORDS, Situation, word_of
from service.reading import read
from tests.support.fake_chat import CHAT, FakeChat
from tests.support.fake_conversation import FakeConversation
from tests.support.fake_pages import FakePages

HANDS = {"Ann": "A 7 9", "Bo": "2 2 5", "Cy": "3 4 4"}


def test_every_command_has_a_handler():
    never_dispatched = {Word.STOP, Word.REACTION, Word.AUTOMATIC}
    assert set(HANDLERS) == set(Word) - never_dispatched


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("word", [word for word in Word if word.row.on], ids=lambda word: word.name)
def test_a_listed_command_can_be_typed_as_each_language_spells_it(word, code):
    typed = language_for(code).keyword(word.keyword)
    assert word_of(read(typed, Situation("cheat", seat=0, language=code))) is word


@pytest.mark.parametrize("word", [word for word in PLAIN_WORDS if word.row.label])
def test_a_words_button_is_read_as_that_word(word):
    assert button_data.read(button_data.for_command(word), Situation()) is word


@pytest.mark.parametrize("language", ["english", "espanol"])
def test_commands_lists_what_its_sender_may_send_in_one_segment(language):
    conversation = FakeConversation(public_url="https://games.example.com").deal(**HANDS)
    for who in ("Bo", "Di"):
        conversation.text(who, language)
    conversation.text("Di", f"watch {conversation.group.code}")
    for who in ("Bo", "Di"):
        conversation.text(who, "commands")
        assert conversation.sent[-1].segments == 1
    host, guest = conversation.text("Ann", "commands"), conversation.last("Bo")
    assert "FINISH" in host and "DEAL" not in host
    assert "FINISH" not in guest and "TERMINAR" not in guest


def test_commands_in_a_chat_names_only_what_can_be_typed_there():
    answer = FakeChat().gather("Ann").type("Ann", "/commands")
    named = {word for word in words_on(On.HELP) if f"/{word.keyword.lower()}" in answer}
    assert {Word.STATUS, Word.KICK} < named
    assert named.isdisjoint({Word.HAND, Word.LINK})


@pytest.mark.parametrize("name", ["Soon Lee", "Bo Later", "Marica"])
def test_remove_on_the_page_removes_that_player_whatever_their_name(name):
    pages = FakePages().gather("Ann", "Bo", "Cy").open("Ann", "Cy")
    assert f"You are {name}" in pages.tap("Cy", f"NAME {name}")
    pages.tap("Ann", pages.view("Ann").seats[2].remove)
    assert [seat.name.shown for seat in pages.group.seats] == ["Ann", "Bo"]


def test_an_old_remove_button_does_not_hit_a_namesake():
    pages = FakePages().gather("Ann", "Bo", "Cy").open("Ann", "Cy")
    remove = pages.view("Ann").seats[1].remove
    pages.tap("Ann", remove)
    pages.tap("Cy", "NAME Bo Peep")
    pages.tap("Ann", remove)
    assert len(pages.group.seats) == 2


@pytest.mark.parametrize("label", ["Deal", "Add a bot"])
def test_a_lobby_button_on_the_page_does_not_outlast_its_lobby(label):
    pages = FakePages().gather("Ann", "Bo", "Cy").open("Ann")
    (button,) = (each for each in pages.view("Ann").buttons if each.label == label)
    for body in ("deal", "finish", "finish"):
        pages.tap("Ann", body)
    assert pages.tap("Ann", button).startswith("Too late")
    assert not pages.group.table and len(pages.group.seats) == 3


def test_talk_from_the_page_answers_no_question():
    pages = FakePages().gather("Ann", "Bo").open("Ann", "Bo")
    pages.tap("Ann", "deal matching")
    group = pages.group
    turn = group.view().turn
    hand, who = group.view(turn).hand, group.seats[turn].name.plain
    odd = next(card for card in hand if card.suit != hand[0].suit and card.rank != hand[0].rank)
    assert "don't match" in pages.tap(who, f"/play {hand[0]} {odd}")
    pages.tap(who, "SAY hearts")
    assert pages.group.view().plays == 0


def test_bs_and_ok_come_first_and_in_that_order_on_every_surface():
    conversation = FakeConversation()
    conversation.addresses |= {"Bo": "telegram:7", "Cy": "whatsapp:+12025550199"}
    conversation.deal(**HANDS, Di="6 6").text("Ann", "a")
    for text in conversation.sent[-3:]:
        phone = Choices("Bo")
        phone.received(text)
        assert [each.text for each in suggest(phone, [phone])][:2] == ["BS", "OK"]
        assert not text.buttons or [key.label for key in text.buttons[0]][:2] == ["BS", "OK"]


def test_an_ok_that_has_counted_leaves_every_key_in_its_place():
    chat = FakeChat()
    FakeConversation.gather(chat, "Ann", "Bo", "Cy").text("Ann", "deal")
    chat.give(HANDS).text("Ann", "a")
    before = chat.labels("Bo")
    chat.press("Bo", "OK", private=True)
    assert chat.labels("Bo") == ["BS", "✓OK", *before[2:]]


def test_a_claim_in_the_chat_plays_the_cards_that_are_ticked():
    chat = FakeChat().deal(**HANDS)
    chat.press("Ann", "Pick cards")
    for card in ("7", "9"):
        chat.press("Ann", card, ephemeral=True)
    assert "ticked" in chat.press("Ann", "Play 1")
    assert chat.press("Ann", "Play 2").startswith("Got it: 7 9 as 2 Aces")


def test_so_does_a_suit_in_matching_bluff():
    chat = FakeChat().gather("Ann", "Bo", new="/new matching")
    chat.type("Ann", "/deal")
    turn = chat.group.view().turn
    who, hand = chat.group.seats[turn].name.plain, chat.group.view(turn).hand
    ticked = [card for card in hand if card.suit != "S"][:2]
    chat.press(who, "Pick cards")
    for card in ticked:
        keys = (key for row in chat.ephemeral[who] for key in row)
        chat.press(who, next(key for key in keys if key.command == f"PICK {card}"), ephemeral=True)
    chat.press(who, "♠")
    assert set(hand) - set(chat.group.view(turn).hand) == set(ticked)
    assert "2 Spades" in chat.last(CHAT)


@pytest.mark.parametrize(
    ("game", "data"),
    [
        *(("cheat", data) for data in ("one Ace", "two Aces", "play the {0.rank.symbol}")),
        *(("matching", data) for data in ("2 as Spades", "2 as 8s", "{0} {1} as hearts")),
        ("matching", "play the {0} {1} as Queens"),
    ],
)
def test_a_button_that_the_last_release_sent_still_plays(game, data):
    conversation = FakeConversation().gather(*HANDS, new=f"new {game}")
    conversation.text("Ann", "deal")
    group = conversation.group
    turn = group.view().turn
    body, who = data.format(*group.view(turn).hand), group.seats[turn].name.plain
    assert conversation.text(who, body, button_for=group.play_id(1)).startswith("Got it")
