"""The referee passes fair games with talk and watchers, and names each fault planted in them."""

import re
from dataclasses import replace

import pytest

from tests.chaos.offline_games import play_offline
from tests.chaos.referee import Kind, Line, judge
from tests.chaos.trial import TABLES, move_late_repeats
from tests.support.player import ENDING, HAND, PROMPT
from tests.support.talkers import QUOTATION

# Ann, Di and Wes have SMS phones.
CHANNELS = {"Bo": "telegram", "Cy": "whatsapp", "Viv": "telegram"}


def play(new, seats=4, seed=1):
    return play_offline(new, seats, seed, talks=0.05, watchers=("Viv", "Wes"), channels=CHANNELS)


@pytest.fixture(params=["NEW", "NEW matching"])
def game(request):
    return play(request.param)


def find(game, name, pattern):
    texts = game.everyone[name].received
    return texts, next(n for n, line in enumerate(texts) if re.search(pattern, line.body))


def tell(game, name, text):
    game.everyone[name].received.append(Line(text, 99))


def found_in(game):
    return {foul.kind for foul in judge(game).fouls}


@pytest.mark.parametrize(("new", "seats"), [each for each in TABLES if each[0][0] != "/"])
def test_fair_games_pass(new, seats):
    assert [judge(play(new, seats, seed)).fouls for seed in range(3)] == [[], [], []]


@pytest.mark.parametrize("name", ["Bo", "Cy", "Viv"])
def test_a_line_that_never_reached_a_chat_channel_is_missing(game, name):
    texts, place = find(game, name, QUOTATION)
    del texts[place]

    assert found_in(game) == {Kind.MISSING_TEXT}


@pytest.mark.parametrize(
    "text", ['Ann: "haha ann99"', 'Ann: "haha bo1"', "Zed wrote something. LINK shows it."]
)
def test_a_line_that_they_never_said_is_stray(game, text):
    tell(game, "Cy", text)

    assert found_in(game) == {Kind.STRAY_TALK}


def test_a_line_may_come_again_later_only_as_a_frozen_worker_wakes(game):
    texts, place = find(game, "Bo", QUOTATION)
    tell(game, "Bo", texts[place].body)
    assert found_in(game) == {Kind.STRAY_TALK}

    move_late_repeats(texts, [(0, texts[-1].at)])

    assert not found_in(game)


@pytest.mark.parametrize("name", ["Ann", "Wes"])
def test_a_speakers_own_words_by_sms_are_stray(game, name):
    texts, place = find(game, "Viv", '^Bo: "')
    tell(game, name, texts[place].body)

    assert found_in(game) == {Kind.STRAY_TALK}


def test_talk_that_is_taken_for_a_move_is_doubled(game):
    texts, place = find(game, "Bo", "can't get chat by SMS")
    texts[place] = replace(texts[place], body="Too late to call: no play is open.")

    assert Kind.DOUBLED_MOVE in found_in(game)


def test_talk_may_bring_a_prompt_again_only_with_the_same_hand(game):
    texts, place = find(game, "Bo", rf"(?s){PROMPT.pattern}.*Hand: ")
    hand = HAND.search(texts[place].body)[0]
    texts.insert(place + 1, replace(texts[place], body=f"Your turn. {hand}"))
    assert not found_in(game)

    texts[place + 1] = replace(texts[place], body="Your turn. Hand: 2 2 2 2 2.")

    assert found_in(game)


@pytest.mark.parametrize(
    ("name", "pattern"),
    [("Viv", r"^#3 \w+ played"), ("Viv", "called BS"), ("Viv", ENDING), ("Wes", ENDING)],
)
def test_news_that_never_reached_a_watcher_is_missing(game, name, pattern):
    texts, place = find(game, name, pattern)
    del texts[place]

    assert found_in(game) == {Kind.MISSING_TEXT}


@pytest.mark.parametrize(("name", "kind"), [("Viv", Kind.DOUBLED_MOVE), ("Wes", Kind.WRONG_NEWS)])
def test_a_watcher_is_told_of_a_play_once_and_never_by_sms(game, name, kind):
    texts, place = find(game, "Viv", r"^#1 \w+ played")
    tell(game, name, texts[place].body)

    assert found_in(game) == {kind}


@pytest.mark.parametrize("leak", ["Hand: 3 4.", "Ann holds 3 4.", "Cards: 3 4."])
def test_cards_that_a_watcher_is_shown_are_leaked(game, leak):
    texts, place = find(game, "Viv", r"^#1 \w+ played")
    texts[place] = replace(texts[place], body=f"{texts[place].body} {leak}")

    assert found_in(game) == {Kind.LEAKED_CARD}
