"""Plays in Matching Bluff. The examples are model-written."""

import pytest

from service.reading import read
from tests.service.reading.situations import SUITED_HAND, brief, matching, rows

TABLES = {
    SUITED_HAND: """
        AS AD as A: as ad | AS, AD | play as and ad | as ad as aces | as ad ❤️ | A♠ A♦
        ask AS AD as A: asad
        AS AD as A: ace of spades and ace of diamonds | as ad as a pair of aces | a s a d
        2S AS as spades: 2s as | 2S AS as spades | two of spades, ace of spades | 2♠️A♠️
        AS 8D as diamonds: as 8d as diamonds | as 8d as d | as 8d as ♦️ | as 8d as two diamonds
        AS 8D as diamonds: as 8d diamonds | as8d as diamond | as 8d declare diamonds
        AH 10C as 8: ah 10c as 8s | ah 10c as 8 | ah 10c as eights | ah 10c as two 8's
        AH 10C as A: ah 10c as as | ah 10c as aces | ah 10c as a
        AH 10C as 2: ah 10c as 2s | ah 10c as 2 | ah 10c as two twos
        AH AS as hearts: ah as as hearts
        AD 8D as diamonds: ace of diamonds and eight of diamonds | A♦️ 8♦️ | ad8d | ad 8
        AD 8D as diamonds: ace diamonds 8 diamonds | ace and eight of diamonds | ♦A ♦8
        AD 8D as diamonds: the ace of diamonds and the 8 of diamonds | ad 8d 😈 | A♢ 8♢
        AD 8D as diamonds: two diamonds: ad 8d | diamonds ad 8d
        8D 10C as clubs: 8 10 as clubs | 8 and 10 as clubs
        AD 8D as diamonds: two diamonds | 2 diamonds | diamonds | pair of diamonds
        AD 8D as diamonds: 2 cards as diamonds | play 2 as diamonds | my diamonds
        AH 10C as hearts: two hearts | 2 hearts
        AH AS as A: two aces | aces | a a | pair of aces | 2 aces as aces
        8D 10C as 8: two 8s | 2 8s | 2 eights
        declare AH 10C: ah 10c | AH & 10C | ace of hearts and ten of clubs
        declare 8D 10C: 8 10
        ask AD 8D as diamonds: two dimonds | 2 ♦️ | to diamonds
        ask AH 10C as hearts: hearts
        ask 8D 10C as 8: 8s
        ask AD AS as spades: ad as spades
        WRONG_COUNT: ah | 8 | as ad ah | three aces | two of spades | ah as hearts 8d 2s 10c
        NOT_HELD: kh kd | as as | as 8h | 8♥ 10♣ | my hearts | k k
        WHICH_CARD: a 10c | two aces as hearts
        COUNT_MISMATCH: as ad as 3 aces
        OK: k
        UNREADABLE: as ad or ah | I love diamonds
    """,
    "2H 2D 8S 8C KH": """
        8C 8S as 8: 2 8s | 8s | 8 8
        2H KH as hearts: 2 hearts
        2H KH as hearts: 2 hearts k hearts | 2 and k of hearts
        ask 2H KH as clubs or 2D KH as clubs: 2 kh as clubs
    """,
}


@pytest.mark.parametrize(
    ("hand", "text", "reading"),
    [(hand, *row) for hand, table in TABLES.items() for row in rows(table)],
)
def test_on_your_turn(hand, text, reading):
    situation = matching(hand)
    assert brief(read(text, situation), situation.game) == reading
