"""Plays in Cheat. The examples are model-written."""

import pytest

from service.model.commands import Habit, Situation
from service.reading import read
from tests.service.reading.situations import FULL_HAND, brief, on_deck, rows, turn, window

# Hand, rank due, and what each group of texts reads as.
TABLES = {
    (FULL_HAND, "K"): """
        K K 7: k k 7 | K, K, 7. | kk7 | KK 7 | k-k-7 | k/k/7 | k+k+7 | k & k & 7 | K.K.7 | k;k;7
        K K 7: king king seven | king, king and seven | 2 kings and a 7 | two kings + 7 | kx2 7
        K K 7: K(x2) 7 | 2xk 7 | kings and 7 | both kings and the 7 | pair of kings and a seven
        K K 7: k k 7 as kings | k k 7 as 3 kings | k k 7 as three Ks | kk7 as k | kh kd 7s
        K K 7: ｋ ｋ ７ | К К 7 | k k 7️⃣ | (k k 7) | "k k 7" | *k* *k* *7* | /play k k 7
        K K 7: ok k k 7 | um, k k 7 please | k k 7 thank you | I'll play k k 7 | k k 7 <3
        K K 7: i want to put down k k 7 | let me play k k 7 face down | k k 7 :D | k k 7 ♥️
        K K 7: K♠ K♥ 7♦ | two kings and one seven | paly k k 7 | plau kk7
        K K: kings | all my kings | all kings | all of my kings | my kings | both kings | kk | k k
        K K: both of my kings | my two kings | the 2 kings | Ks | k's | play kings | k x2
        K K: play 2 kings | two kings | 2kings | 2 Ks | 2 k's | pair of kings
        K K: 2 x k | 2x kings | 2*k
        K K: a pair of kings | a couple of kings | double kings | 2 cards | 2 of my kings
        K K: TWO KINGS! | 2️⃣ kings | ２ kings | claim 2 kings | 2 kings as kings | any 2 cards
        K: a king | one king | 1 king | 1 k | a card | any card | play 1 as kings | 1 card
        K K A: play 3 cards as kings | 3 kings | three kings | 3 as 3 kings | triple kings
        K: play one as kings | one as a king
        K K 3 3: k k 3s
        K K 7 A: 2 kings and a 7 and one more
        K: k | K. | king | play k | the king | k please | king of hearts
        3: 3 | three | play 3 | play the 3 as kings | play 3 as a king | 3 as 1 king | my 3 as kings
        3: play a three as kings | ٣ | 3!!! | 3 as one king
        7: 7 | 7 😈 | pay 7 as kings | 7 as kings | 7 for kings | a seven | seven of clubs
        7: 7 claim kings | 7 and say kings | 7 as K | lay down the 7 | bluff with 7
        10: 10 | ten | 🔟 | 1️⃣0️⃣ | １０
        A: a | A | ace | an ace | the ace | a as kings
        2 3: 2 3 | two three | 2,3 | play 2 3 | 2 and 3
        3 7: play 3 7 as kings | 3 7
        7 10: Play seven and ten as kings. | 7 10 | 7&10
        3 3: two 3’s as kings | pair of threes as kings | 3 3 | all my 3s | both 3s | my 3s
        A 7: a 7 | A7 | ace 7 | ace and a seven
        A K: a k
        A A 2 3: a a 2 3 | aa23 | two aces 2 3
        K 7: 2 kings: k 7 | 2 kings (k 7) | two kings with k and 7 | playk7
        K K 7: k k 7, 3 kings | 3 kings k k 7 | k*2 7 | K(2) 7
        ask K K 7 10 or 7 10: 2 kings: 7 10 | kings 7 10 | 2 kings with 7 10
        ask 7 10 or 7 10 K K: 7 10, 2 kings
        ask K K 7: k k 7 kings
        ask 7: 7h
        ask 3 7: 37
        ask 7 10: 710
        ask K: k kings
        ask A 7: ah 7
        ask 2: two hearts
        UNREADABLE: one more | 2 more | playa
        NOT_HELD: 7 for k
        ask 2 3: one two three
        ask K K: i have 2 kings | I've got two kings
        UNREADABLE: for | jk | jaja | pray | s | one sec | me too | my 3 cards | I have to go
        ask 3 or K K A: play 3 as kings | 3 as kings | three as kings | 3 as k
        ask 2 K or K K: 2 k | 2k | two king
        ask 2 3 or 3 3: 2 3 as kings
        ask 7 or A 7: play a 7 | a 7 as kings
        ask 3 3: two 3s | threes | pair of 3s | 3s | two trees
        ask A: 1 | one | ah
        ask 7: 7? | one seven | sevne | 7s | seben | don't play 7 | can I play 7
        ask K: kong | 13 | oh k | kign | k lol
        ask K K: kings? | kongs
        ask K K: 2 kongs | play to kings | too kings | 2 kigns | two kngs
        ask K K A A: for kings | play for kings
        NOT_DUE: 7 as queens | 2 queens | 7 as hearts | queens | 3 cards as 7s
        NOT_HELD: k k k | 9 | k k 9 | 7 7 | q | my three kings | 2 kings and a queen | both 7s
        COUNT_MISMATCH: k k 7 as 2 kings | 7 as 2 kings | k k as a king | 2 kings as 3 kings
        WRONG_COUNT: a a 2 3 3 | 5 kings | 0 kings | A A 2 3 3 7 10 K K | aa2337 | 7 cards | 7 as
        NO_PASSING: pass | I pass | skip | skip my turn
        NO_CARDS: play | I'll play | play please
        UNREADABLE: back in 10 | not 7 | 7 or 10 | 7 no wait
        UNREADABLE: 7pm | 7:30 | 3:33 | $7 | £10 | 10% | #7 | 10 mins | k k banana | I played 7
        UNREADABLE: 7 and | as kings | see you at 7 | k k 7 lol no | 100
        UNREADABLE: 7 - Wait | ㅋㅋ | 啊 | <3 | :3 | ♥️ | 🂮 7 | 7 - Maybe Later | i have a question
        7: lie with the 7 as kings
        HINT: should i play 7?
    """,
    ("3 5 9 K K K", "K"): """
        ask 3 or K K K: play 3 as kings
        K K: two kings | 2 k
        ask K K: 2k
        K K K: kings | kkk
        K K 9: 2 kings and a 9
        9: a 9 | play a 9 as kings
        NOT_HELD: 2 3 | 1 | a
    """,
    ("A 4 7 8 Q", "K"): """
        A 7 Q: play 3 as kings
        A 7: play 2 kings
        7: play 7 as kings
        8: an 8 | an eight
        ask 8: play ate
        ask 4: play for
        NOT_DUE: 2 queens
        NOT_HELD: kings | king | k | play 3 as a king | the 3 as kings | 9 as kings
    """,
    ("A 2 4 8 10 K", "A"): """
        ask K: k | K!
        A: a as aces | a | aces | a as a | a as an ace
        A: an ace | one ace
        K: king | play k | k as aces
        ask A: ah | as
    """,
    ("3 3 7 7 7 J K", "3"): """
        3 3: 3 3 | threes | 3s
        3 3: two 3s | 2 3 | 2 3s | 2 threes
        3 7: 3 7
        ask 3 7 or 7 7 7: play 3 7 as threes
        ask J K: jk
        ask K: k
        OK: kk
    """,
    ("5 K", "K"): """
        TOO_FEW_HELD: 3 kings | play 4 as kings
    """,
    ("A 2 4", "5"): """
        OK: k | kk | ok
    """,
}


@pytest.mark.parametrize(
    ("hand", "due", "text", "reading"),
    [(*held, *row) for held, table in TABLES.items() for row in rows(table)],
)
def test_on_your_turn(hand, due, text, reading):
    assert brief(read(text, turn(due, hand))) == reading


@pytest.mark.parametrize(
    ("text", "reading"),
    rows("""
        K K 7: k k 7
        OK: ok | no bs | 👍
        call: bs
        NOT_DUE: 7 as queens | 2 queens
        ask K: k
        K: king | play k
    """),
)
def test_next_to_play_while_a_window_is_open(text, reading):
    assert brief(read(text, on_deck())) == reading


@pytest.mark.parametrize("situation", [window(), Situation(), Situation("cheat")])
@pytest.mark.parametrize(
    ("text", "reading"),
    rows("""
        OUT_OF_TURN: 7 | k k 7 | 2 kings | play 3 as kings | as 8d | play | a a 2 3 3 | 2 kongs
        OK: k | kk | K.
        UNREADABLE: too | ate | back in 10
    """),
)
def test_when_you_cannot_play(text, reading, situation):
    assert brief(read(text, situation)) == reading


def test_each_meaning_of_3_as_kings_teaches_a_habit():
    question = read("play 3 as kings", turn())
    assert [choice.habit for choice in question.choices] == [Habit.CARD, Habit.COUNT]


@pytest.mark.parametrize(
    ("habit", "hand", "reading"),
    [
        (Habit.CARD, FULL_HAND, "3"),
        (Habit.COUNT, FULL_HAND, "K K A"),
        (Habit.CARD, "A 4 7 8 Q", "A 7 Q"),
        (Habit.COUNT, "3 K", "3"),
    ],
)
def test_a_habit_saves_the_question(habit, hand, reading):
    play = read("play 3 as kings", turn(hand=hand, habit=habit))
    assert (brief(play), play.habit) == (reading, None)


def test_a_habit_settles_no_other_question():
    assert brief(read("2 k", turn(habit=Habit.COUNT))) == "ask 2 K or K K"
