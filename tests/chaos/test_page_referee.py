"""The referee passes a fair game with pages, and names each fault that is planted in it."""

import pytest

from tests.chaos.referee import Game, Kind, Line, Screen, Thread, judge

FIRST = "#1 Ann played 1 Ace (2 left)."
SECOND = "#2 Bo played 2 Twos (1 left, pile 3)."
ANN_CALLED = "#2 You called BS on Bo's 2 Twos. Cards: 2 2. True! You take 3 cards."
THIRD = "#3 Ann played 1 Three (4 left)."
FOURTH = "#4 Bo played 1 Four (0 left, pile 2)."
CAUGHT = "#4 Ann called BS on your 1 Four. Cards: 9. Caught! You take 2 cards."
BACK = "Your table page is closed, so it's back to texts."
HELD = "Got it: 2 2 as 2 Twos. It goes down next, unless someone calls Ann's play."
LATE = "Too late: the game had moved on. It cost you nothing."


def thread(sent, received, channel="sms"):
    return Thread([Line(text, 0) for text in sent], [Line(text, 0) for text in received], channel)


def screen(tap, hand, *lines):
    view = {"hand": hand.split(), "held": [], "status": "", "lines": [{"text": t} for t in lines]}
    return Screen(tap, view | {"faces": [f"{card}S" for card in hand.split()]})


@pytest.fixture
def game():
    """Ann stays on her page. Bo puts his down after his second play, and is caught."""
    watched = [
        FIRST,
        SECOND,
        "#2 Ann called BS on Bo's 2 Twos. Cards: 2 2. True! Ann takes 3 and plays next.",
        'Bo: "haha bo1"',
        THIRD,
        FOURTH,
        "#4 Ann called BS on Bo's 1 Four. Cards: 9. A lie! Bo takes 2.",
        "Bo wins!",
    ]
    ann_was_right = "#4 You called BS on Bo's 1 Four. Cards: 9. A lie! Bo takes 2."
    pages = {
        "Ann": [
            screen("", "A 3 7"),
            screen("play the A", "3 7", "Got it: A as 1 Ace."),
            screen("", "3 7", SECOND),
            screen("BS", "A 2 2 3 7", ANN_CALLED, 'Bo: "haha bo1"'),
            screen("play the 3", "A 2 2 7", "Got it: 3 as 1 Three.", FOURTH),
            screen("BS", "", ann_was_right, "Bo wins!"),
        ],
        "Bo": [
            screen("", "2 2 9", FIRST),
            screen("play the 2 2", "9", HELD, "Got it: 2 2 as 2 Twos."),
            screen("SAY haha bo1", "9", watched[2], 'Bo: "haha bo1"', THIRD),
            screen("play the 9", "", "Got it: 9 as 1 Four."),
        ],
    }
    threads = {
        "Ann": thread(["NEW Ann", "DEAL", "LINK"], ["Cheat! Hand: A 3 7."]),
        "Bo": thread(["JOIN ABCDE Bo", "LINK"], ["Cheat! Hand: 2 2 9.", caught_up_with(CAUGHT)]),
    }
    return Game(threads, 4, {"Viv": thread([], watched, "telegram")}, pages)


def caught_up_with(news):
    return f"{BACK}\n{news}\nYou win!"


def show(game, name, place, *lines):
    game.pages[name][place].view["lines"] = [{"text": text} for text in lines]


def text_bo(game, text):
    game.threads["Bo"].received[-1] = Line(text, 0)


def found_in(game):
    return {foul.kind for foul in judge(game).fouls}


def test_a_fair_game_passes(game):
    verdict = judge(game)

    assert (verdict.plays, verdict.challenges, verdict.fouls) == (4, 2, [])


@pytest.mark.parametrize("brief", ["You took cards at #4.", "#4 Ann called BS: you took 2."])
def test_a_brief_list_tells_of_a_challenge(game, brief):
    text_bo(game, caught_up_with(brief))

    assert not found_in(game)


@pytest.mark.parametrize(
    "text", [caught_up_with(""), caught_up_with(FOURTH), caught_up_with("#40"), f"{BACK}\n{CAUGHT}"]
)
def test_a_challenge_or_an_ending_that_a_closed_page_lost_is_missing(game, text):
    text_bo(game, text)

    assert found_in(game) == {Kind.MISSING_TEXT}


def test_a_game_with_no_ending_is_stuck(game):
    text_bo(game, BACK)
    game.watchers["Viv"].received.pop()

    assert found_in(game) == {Kind.STUCK_GAME}


def test_a_tap_with_no_answer_is_lost(game):
    show(game, "Bo", 1)

    assert found_in(game) == {Kind.LOST_MOVE}


@pytest.mark.parametrize(
    "answers", [[HELD, HELD], [HELD, LATE], ["Got it: 2 2 as 2 Twos.", LATE], [LATE, LATE]]
)
def test_a_play_that_is_answered_twice_is_doubled(game, answers):
    show(game, "Bo", 1, *answers)

    assert found_in(game) == {Kind.DOUBLED_MOVE}


def test_a_call_that_is_answered_twice_is_doubled(game):
    show(game, "Ann", 3, ANN_CALLED, LATE)

    assert found_in(game) == {Kind.DOUBLED_MOVE}


def test_a_play_that_nobody_tapped_is_doubled(game):
    game.pages["Ann"][4].tap = ""

    assert found_in(game) == {Kind.DOUBLED_MOVE}


def test_a_move_that_a_page_shows_twice_is_doubled(game):
    show(game, "Ann", 2, SECOND, SECOND)

    assert found_in(game) == {Kind.DOUBLED_MOVE}


def test_a_move_that_a_page_passes_over_is_missing_unless_a_text_told_it(game):
    show(game, "Ann", 4, "Got it: 3 as 1 Three.")
    assert found_in(game) == {Kind.MISSING_TEXT}

    game.threads["Ann"].received.append(Line(FOURTH, 0))

    assert not found_in(game)


@pytest.mark.parametrize("talk", ['Bo: "haha bo1"', 'Bo: "haha bo2"'])
def test_talk_on_a_page_that_comes_twice_or_was_never_said_is_stray(game, talk):
    show(game, "Ann", 2, SECOND, talk)

    assert found_in(game) == {Kind.STRAY_TALK}


@pytest.mark.parametrize("leak", ["Cards: 2 2.", "Bo holds 2 9."])
def test_cards_in_a_line_are_leaked(game, leak):
    show(game, "Ann", 2, f"{SECOND} {leak}")

    assert found_in(game) == {Kind.LEAKED_CARD}


@pytest.mark.parametrize(
    "leak",
    [
        {"hand": ["3", "7", "9"], "faces": ["3S", "7S", "9S"]},
        {"faces": ["3S", "9S"]},
        {"held": ["2S", "2H"]},
        {"status": "Going down next: 2 2 as 2 Twos."},
        {"seats": [{"name": "Bo", "cards": "2 2 9"}]},
        {"seats": [{"name": "Bo", "cards": ["K"]}]},
    ],
)
def test_cards_of_another_seat_in_a_view_are_leaked(game, leak):
    game.pages["Ann"][1].view.update(leak)

    assert found_in(game) == {Kind.LEAKED_CARD}


def test_first_hands_that_no_deck_holds_are_leaked(game):
    game.pages["Ann"][0].view["hand"] += ["2", "2", "2"]
    game.pages["Ann"][0].view["faces"] += ["2S", "2H", "2D"]

    assert found_in(game) == {Kind.LEAKED_CARD}
