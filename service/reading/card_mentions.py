"""Whether a text that is no play could still name cards.

This never looks at the hand. If we blocked only the cards that a player holds, each card that got
through would tell the table what they do not hold.
"""

import re

from service.model.commands import Situation
from service.reading.card_words import CARD_WORDS, SOUNDS_LIKE_A_CARD, card_tokens
from service.reading.english import sentence, whole_words
from service.reading.plays import starts_like_a_play
from service.reading.spelling import seats_named
from service.reading.tokens import (
    CARD_PICTURE,
    SUIT_SIGNS,
    WORD,
    Words,
    visible,
    word_set,
    words_of,
)
from service.reading.typos import is_stretched, squeezed

_ALSO_ENGLISH = word_set("a as ah ad ac ads ask aka aha ahah jk jaja jajaja")
_HOLDING = word_set("have has got hold holding had my the a an play playing played one only no")
_NOT_AFTER_AN_ARTICLE = word_set("is are was in of and or to for as here left again lol")
_BEFORE_AN_ARTICLE = word_set("what such thats its is was be like not")
_SQUEEZED_RANKS = frozenset(
    squeezed(word) for word, token in CARD_WORDS.items() if token.spelled and not token.suit
)
_GLUED_ON = re.compile(r"^(?:my|the|all|one|two|three|four)(?=\w{4})")
_CARD_DIGITS = re.compile("1[123]?|(?:10|[2-9])+")  # like "7", "77" and the 7 of "7pm"
_EXCLAMATION = re.compile("a+h[ah]*")
_SUITS = word_set("heart club red reds black blacks")
_DESCRIBES_A_HAND = whole_words(
    r"""(i|ive)( \w+){0,2} (have|got|hold|holding|had)( \w+){0,2}
    [ ](them|those|these|em|none|any|both|one$|one of|pair|trips|quads)
    |(dont|didnt) have (any|one|them|those)|royalty|spades?|diamonds?|clubs|hearts
    |(face|picture) cards?|cowboys|bullets|ladies$|my (hand|cards) (is|are|has)"""
)


def may_name_cards(text: str, situation: Situation) -> bool:
    if (view := situation.view) is None:
        return False
    typed = visible(text)
    words, as_typed = words_of(typed), WORD.findall(typed)
    if CARD_PICTURE.search(text) or "👑" in text or _DESCRIBES_A_HAND.search(sentence(words)):
        return True
    if view.can_play and starts_like_a_play(words):
        return True
    # Hands in Cheat show no suits, so there "heart" and "red" give nothing away.
    if view.due is None and not (_SUITS.isdisjoint(words) and set(SUIT_SIGNS).isdisjoint(text)):
        return True
    is_shouted = typed.isupper()
    for at, word in enumerate(words):
        if seats_named(word, situation) and _HOLDING.isdisjoint(set(words[:at]) - {"one"}):
            continue  # "nice one Jack" is about a friend, and "I have Jack" may not be
        if words[at - 1 : at + 1] == ("you", "two"):
            continue
        if word in _ALSO_ENGLISH:
            if "'" in as_typed[at] or _is_an_ace(words, at, as_typed[at].isupper(), is_shouted):
                return True
        elif _is_a_card(word):
            return True
    return False


def _is_a_card(word: str) -> bool:
    if any(map(_CARD_DIGITS.fullmatch, re.findall(r"\d+", word))):
        return True
    if word in SOUNDS_LIKE_A_CARD or _EXCLAMATION.fullmatch(word):
        return False
    if is_stretched(word) and squeezed(word) in _SQUEEZED_RANKS:
        return True
    tokens = card_tokens((word,)) or card_tokens((_GLUED_ON.sub("", word),)) or ()
    return any(token.rank or token.plural or token.card for token in tokens)


def _is_an_ace(words: Words, at: int, is_capital: bool, is_shouted: bool) -> bool:
    """Whether the "a", "as" or "ah" at this place is a card. Usually it is plain English."""
    before, word, after = ("", *words, "")[at : at + 3]
    if word != "a":
        return (
            before in _HOLDING or (is_capital and not is_shouted) or after in _ALSO_ENGLISH - {"a"}
        )
    if is_capital and not (is_shouted and before in _BEFORE_AN_ARTICLE):
        return True
    return not after or after in _NOT_AFTER_AN_ARTICLE or after == "a" or before in ("an", "my")
