"""HINT, a first forced lie, and the choice of bots."""

import re
from random import Random

import pytest

from engine.bots import Level, hint_play
from service.games import VOICES, voice_of
from service.languages import CODES, language_for
from service.model.commands import Situation
from service.reading import read
from tests.support.examples import example_play
from tests.support.fake_chat import CHAT, FakeChat
from tests.support.fake_conversation import FakeConversation
from tests.support.fake_pages import FakePages

HANDS = {"Ann": "2 3 9", "Bo": "2 2 5 9 Q", "Cy": "A A A A J"}


def test_a_hint_says_why_and_its_text_makes_the_play():
    conversation = FakeConversation().deal(**HANDS)
    hint = conversation.text("Ann", "I have no aces, what should I play?")
    assert "You hold no Aces, so you must bluff." in hint
    assert conversation.text("Ann", re.search('Text "(.*)"', hint)[1]).startswith("Got it")
    assert conversation.text("Cy", "hint") == "Your own cards prove that Ann is lying. Text BS."
    assert "don't show that Ann is lying" in conversation.text("Bo", "hint")
    assert "You hold 2 Twos" in conversation.last("Bo")
    assert "nothing to decide" in conversation.text("Ann", "hint")


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize(
    ("game", "rules"),
    [*((game, "") for game in VOICES), ("cheat", "updown jokers"), ("cheat", "twodecks jokers")],
)
def test_every_hinted_text_plays_its_cards_with_no_question(game, rules, code):
    voice, tried = voice_of(game, language_for(code)), 0
    for seed in range(4):
        conversation = FakeConversation(seed).gather("Ann", "Bo", "Cy")
        conversation.text("Ann", f"deal {game} {rules}")
        rng, group = Random(seed), conversation.group
        while conversation.group.table and (group := conversation.group).view().plays < 20:
            view = group.view(rng.choice(group.awaited()))
            body = rng.choice(["ok", "ok", "bs"])
            if view.turn == view.seat:
                cards, claim, _ = hint_play(game, view)
                typed = voice.as_typed(cards, claim, view)
                play = read(typed, Situation(game, view, language=code))
                assert [card.rank for card in play.cards] == [card.rank for card in cards]
                assert play.claim == claim
                body, tried = example_play(VOICES[game], view), tried + 1
            conversation.wait(10)
            conversation.text(group.seats[view.seat].name.plain, body)
    assert tried > 30


def test_in_a_group_chat_only_its_presser_sees_a_hint():
    chat = FakeChat().gather("Ann", "Bo", "Cy")
    chat.press("Ann", "Deal quick")
    who = chat.group.seats[chat.group.view().turn].name.plain
    assert re.search(r", so .*\. Play .* as \d Aces?\.", chat.press(who, "Hint"))
    assert "only you will see it" in chat.type(who, "/hint")
    assert ", so " not in str(chat.inbox[CHAT])


def test_the_page_has_a_button_for_it():
    pages = FakePages().deal(**HANDS).open("Ann")
    [button] = (each for each in pages.view("Ann").buttons if each.label == "Hint")
    assert "so you must bluff" in pages.tap("Ann", button)


def test_only_the_first_forced_lie_is_explained_once_the_examples_have_run_out():
    conversation = FakeConversation().deal(Ann="A 4 7 7", Bo="3 3 9 9", Cy="3 3 6 6")
    conversation.group.seats[1].knows = ()
    prompts = []
    for who, card in [("Ann", "ace"), ("Bo", "9"), ("Cy", "3"), ("Ann", "4")]:
        conversation.text(who, card)
        prompts += [conversation.last("Bo")] if who == "Ann" else []
        conversation.wait(46)
    assert ["must bluff" in each for each in prompts] == [True, False]


@pytest.mark.parametrize(
    ("body", "level"),
    [
        ("solo hard", "hard"),
        ("solo against harder bots", "hard"),
        ("jugar solo contra bots fáciles", "easy"),
    ],
)
def test_solo_chooses_its_bots(body, level):
    conversation = FakeConversation()
    assert re.search("hard bots|bots faciles", conversation.text("Ann", body))
    assert [seat.bot for seat in conversation.group.seats[1:]] == [Level(level)] * 3
    assert not re.search("You are|Eres", str(conversation.inbox["Ann"]))


def test_harder_bots_changes_those_at_the_table_and_those_that_fill_it():
    conversation = FakeConversation().gather("Ann")
    conversation.text("Ann", "bot easy")
    assert "hard bots" in conversation.text("Ann", "harder bots please")
    conversation.text("Ann", "deal quick")
    assert [seat.bot for seat in conversation.group.seats[1:]] == [Level.HARD] * 2
