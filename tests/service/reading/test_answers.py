"""Answers to our questions."""

import pytest
from msgspec.structs import replace

from service.model.commands import Habit
from service.reading import read
from tests.service.reading.situations import brief, matching, on_deck, rows, turn, window


def asked(situation, text):
    return replace(situation, question=read(text, situation))


TABLES = [
    (
        asked(turn(), "play 3 as kings"),
        """
        3: x | X. | x please | option x | Ｘ | the first one
        K K A: z | Z! | zed | 3 cards
        ask 3 or K K A: yes | y | yep
        NO: no | nope | n | no thanks
        OK: ok | 👍
        7: 7
        UNREADABLE: zzz | xx | xxxx
        HAND: hand
        """,
    ),
    (
        asked(turn(), "two 3s"),
        """
        3 3: x | yes | YES! | y | yeah | yep | yes please | yesss | ok | 👍🏽 | sure | ok yes
        NO_QUESTION: z
        NO: no
        ask 3 3 or K: k
        """,
    ),
    (asked(turn("A"), "k"), "K: k | yes | ok | x"),
    (asked(turn("A", "3 3 7"), "two 3s"), "3 3: k"),
    (asked(on_deck(), "two 3s"), "OK: ok | 👍\n3 3: yes | x"),
    (asked(window(), "be as"), "call: yes | x | bs\nOK: ok | k\nNO: no"),
    (
        asked(matching(), "ah 10c"),
        """
        AH 10C as hearts: hearts | Hearts! | as hearts | h | ♥️ | two hearts | heart | say hearts
        AH 10C as 8: 8 | 8s | eights | as 8s | two 8s | pair of eights | 8's please
        AH 10C as A: a | aces | as aces | as
        AH 10C as K: k | kings
        AH 10C as 2: 2 | 2s | twos
        ask AH 10C as hearts: harts
        declare AH 10C: yes
        COUNT_MISMATCH: 3 hearts
        NO_QUESTION: x
        NO: no
        OK: ok
        AS AD as A: as ad
        """,
    ),
    (turn(), "NO_QUESTION: x | z\nYES: yes | Yes.\nOK: yeah | y\nUNREADABLE: no | be as"),
    (window(), "OK: no | nah | pass"),
]


@pytest.mark.parametrize(
    ("situation", "text", "reading"),
    [(situation, *row) for situation, table in TABLES for row in rows(table)],
)
def test_answer(situation, text, reading):
    assert brief(read(text, situation), situation.game) == reading


def test_the_choice_carries_its_habit():
    assert read("z", asked(turn(), "play 3 as kings")).habit is Habit.COUNT


@pytest.mark.parametrize(
    ("later", "reading"),
    [(window(), "OUT_OF_TURN"), (turn("A"), "NOT_DUE"), (turn(hand="3 9"), "NOT_HELD")],
)
def test_an_answer_is_checked_against_the_game_as_it_is_now(later, reading):
    assert brief(read("yes", replace(later, question=read("two 3s", turn())))) == reading
