"""Cards may stand only in those parts of a text that the replay checks, or be the reader's own."""

import re
from collections import Counter

from tests.chaos.referee.evidence import RECEIPT, SHOWN, Foul, Kind
from tests.support.player import HAND, SUIT_LETTERS, cards_in, hand_in

RANK = r"(?:10|[2-9AJQK])"
# A card with its suit, a row of ranks, or a lone letter that is not the start of a sentence.
CARDS = re.compile(rf"\b(?:{RANK}[SHDC]|{RANK}(?: {RANK})+|[JQK]|A(?! [a-z]))\b")
FROM_THE_HAND = re.compile(rf'(?:You drew |")({RANK}[SHDC]?(?: {RANK}[SHDC]?)*)\b')
COUNT_AND_RANK = re.compile(rf"played \d {RANK}")


def check_for_stray_cards(name, thread):
    for line, _ in thread.runs():
        if card := stray_card(line.body):
            yield Foul(Kind.LEAKED_CARD, f"{name} was shown {card} in {line.body!r}")


def stray_card(body):
    text = rest = body.translate(SUIT_LETTERS)
    parts = [HAND, RECEIPT, COUNT_AND_RANK]
    if text.startswith(("#", "Got it")):
        parts.append(SHOWN)
    for part in parts:
        rest = part.sub("", rest, count=1)
    if hand := hand_in(text):
        for own in FROM_THE_HAND.finditer(rest):
            if Counter(cards_in(own[1])) <= Counter(hand):
                rest = rest.replace(own[0], "")
    stray = CARDS.search(rest)
    return stray[0] if stray else None
