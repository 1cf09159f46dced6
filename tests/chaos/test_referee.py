"""The referee passes fair games, and names each fault that is planted in their texts."""

import re
import subprocess
import sys
from dataclasses import replace

import pytest

from service.sandbox.network import Delivery
from tests.chaos.offline_games import play_offline
from tests.chaos.referee import Kind, Line, judge
from tests.chaos.trial import TABLES, count_repeats, move_late_repeats
from tests.support.deployment import ROOT
from tests.support.player import HAND, PROMPT


@pytest.fixture(params=["NEW", "NEW matching"])
def game(request):
    return play_offline(request.param, seats=4, seed=1)


def find(game, pattern, name="Bo"):
    """A phone's texts, and the place of the first that matches."""
    texts = game.threads[name].received
    return texts, next(n for n, line in enumerate(texts) if re.search(pattern, line.body))


def rewrite(game, pattern, change):
    texts, place = find(game, pattern)
    texts[place] = replace(texts[place], body=change(texts[place].body))


def remove(game, pattern):
    texts, place = find(game, pattern)
    del texts[place]
    return texts, place


def hand_of(game, name):
    texts, place = find(game, HAND, name)
    return HAND.search(texts[place].body)[1]


def found_in(game):
    return {foul.kind for foul in judge(game).fouls}


@pytest.mark.parametrize(("new", "seats"), [each for each in TABLES if each[0][0] != "/"])
def test_fair_games_pass(new, seats):
    verdicts = [judge(play_offline(new, seats, seed)) for seed in range(3)]

    assert [verdict.fouls for verdict in verdicts] == [[], [], []]
    assert all(verdict.plays for verdict in verdicts)


@pytest.mark.parametrize("move", ["BS", "the 7"])
@pytest.mark.parametrize("place", [1, 99])
def test_an_acknowledged_move_that_did_nothing_is_lost(game, move, place):
    sent = game.threads["Bo"].sent
    sent.insert(place, Line(move, sent[:place][-1].at))

    assert found_in(game) == {Kind.LOST_MOVE}


@pytest.mark.parametrize("pattern", ["Got it", "You called BS", "You're in group"])
def test_a_move_that_is_answered_again_later_is_doubled(game, pattern):
    texts, place = find(game, pattern)
    texts.insert(place + 2, texts[place])

    assert Kind.DOUBLED_MOVE in found_in(game)


def test_a_reminder_of_a_held_play_is_not_taken_for_its_receipt():
    game = play_offline("NEW", seats=4, seed=1)
    texts, place = find(game, rf"^#\d+ \w+ played .*{PROMPT.pattern}")
    reminder = "Your 2 as 1 Two will go down next, unless you text UNDO."
    texts.insert(place + 1, replace(texts[place], body=reminder))

    (foul,) = judge(game).fouls

    assert reminder in str(foul)


def test_a_refusal_of_a_move_that_went_down_is_doubled(game):
    texts, place = find(game, "Got it")
    texts.insert(place + 1, replace(texts[place], body="You can't play yet."))

    assert found_in(game) == {Kind.DOUBLED_MOVE}


def test_a_card_that_left_a_hand_unplayed_is_doubled(game):
    rewrite(game, r"^(#|You drew).*Hand: ", lambda text: re.sub(r"Hand: \S+ ", "Hand: ", text))

    assert Kind.DOUBLED_MOVE in found_in(game)


@pytest.mark.parametrize(
    "pattern", [r"#\d+ \w+ played", r"#\d+ (?!You)\w+ called BS", "Your turn", "wins|You win"]
)
def test_a_text_that_never_came_is_missing(game, pattern):
    remove(game, pattern)

    assert Kind.MISSING_TEXT in found_in(game)


@pytest.mark.parametrize(
    ("pattern", "fouls", "overtaken"),
    [(r"#\d+ \w+ played", set(), 1), (r"#\d+ (?!You)\w+ called BS", {Kind.MISSING_TEXT}, 0)],
)
def test_only_an_announcement_may_be_overtaken_by_late_news(game, pattern, fouls, overtaken):
    texts, place = remove(game, pattern)
    texts[place:] = [replace(line, at=line.at + 3) for line in texts[place:]]

    assert (found_in(game), judge(game).overtaken) == (fouls, overtaken)


def test_a_game_with_no_winner_is_stuck(game):
    for thread in game.threads.values():
        del thread.received[10:]

    assert found_in(game) == {Kind.STUCK_GAME}


@pytest.mark.parametrize("leak", ["{text} Ann holds {cards}.", "{text} Cards: {cards}."])
def test_cards_in_an_announcement_are_leaked(game, leak):
    cards = hand_of(game, "Ann")
    rewrite(game, r"#\d+ \w+ played", lambda text: leak.format(text=text, cards=cards))

    assert found_in(game) == {Kind.LEAKED_CARD}


def test_another_players_hand_is_leaked(game):
    cards = hand_of(game, "Ann")
    rewrite(game, r"^(#|You drew).*Hand: ", lambda text: HAND.sub(f"Hand: {cards}.", text))

    assert found_in(game) == {Kind.LEAKED_CARD}


def test_a_challenge_that_shows_an_extra_card_leaks_it(game):
    card = hand_of(game, "Ann").split()[0]
    rewrite(game, "called BS", lambda text: text.replace("Cards: ", f"Cards: {card} "))

    assert found_in(game) == {Kind.LEAKED_CARD}


@pytest.mark.parametrize(
    ("pattern", "lie"),
    [(r"\(\d+ left", "(50 left"), (r"takes \d+", "takes 50"), (r"\w+ wins|You win", "Zed wins")],
)
def test_news_that_breaks_the_rules_is_wrong(game, pattern, lie):
    rewrite(game, pattern, lambda text: re.sub(pattern, lie, text))

    assert found_in(game) == {Kind.WRONG_NEWS}


def test_a_repeated_text_is_counted_and_is_no_foul(game):
    before = judge(game).repeats
    texts, place = find(game, "Got it")
    texts.insert(place, texts[place])

    assert (found_in(game), judge(game).repeats) == (set(), before + 1)


@pytest.mark.parametrize(("woke_after", "is_foul"), [(0, False), (-3, True), (3, True)])
def test_a_repeat_may_be_out_of_order_only_as_a_frozen_worker_wakes(game, woke_after, is_foul):
    texts, place = find(game, r"^#\d+ \w+ played")
    first, late_at = texts[place], texts[place + 1].at + 10
    texts.insert(place + 2, replace(first, at=late_at))

    move_late_repeats(texts, [(first.at - 1, late_at + woke_after)])

    assert bool(found_in(game)) == is_foul


def test_the_referee_imports_nothing_from_the_product():
    listing = "import sys, tests.chaos.referee; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", listing], cwd=ROOT, text=True).split()

    assert "tests.chaos.referee.cheat" in modules
    assert not {"engine", "service", "workers"} & set(modules)


def test_a_repeat_is_one_text_twice_and_not_two_with_the_same_words():
    def by_twilio(*ids):
        return [Delivery("", "", "Same", fields={"StatusCallback": each}) for each in ids]

    assert count_repeats(by_twilio("a", "b")) == 0
    assert count_repeats(by_twilio("a", "b", "a")) == 1
    assert count_repeats([Delivery("", "", body) for body in "AABA"]) == 1


@pytest.mark.parametrize("pattern", ["^You drew", "^You're in group"])
def test_a_frozen_worker_may_repeat_more_than_a_play_late(pattern):
    game = play_offline("NEW matching", seats=4, seed=1)
    texts, place = find(game, pattern)
    first, late_at = texts[place], texts[place + 3].at
    texts.insert(place + 4, replace(first, at=late_at))
    assert found_in(game)

    move_late_repeats(texts, [(first.at - 1, late_at)])

    assert not found_in(game)
