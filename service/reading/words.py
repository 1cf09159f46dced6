"""Splitting a text into plain lower-case words."""

import re
import unicodedata
from collections.abc import Container

Words = tuple[str, ...]

SUIT_SIGNS = "♠♥♦♣"
CARD_PICTURE = re.compile("[🂡-🃞]")

_REPLACEMENTS = {
    **dict.fromkeys("♠♤", "♠"),
    **dict.fromkeys("♥♡❤", "♥"),
    **dict.fromkeys("♦♢", "♦"),
    **dict.fromkeys("♣♧", "♣"),
    **dict.fromkeys("‘’‛ʼ´′", "'"),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys("\u2028\u2029\x85", "\n"),
    **dict.fromkeys("\u115f\u1160\u3164\uffa0ℹ", " "),  # Unicode counts these as letters
    "🔟": " 10 ",
    "×": " x ",
    "¿": "?",
}
_LONGEST_LIGATURE = 3  # a few characters stand for whole phrases
_INVISIBLE = ("Cf", "Me")
_SELECTORS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_LOOK_ALIKES = str.maketrans("авекмнорстухѕјіαβκο", "abekmhopctyxsjiabko")

# "<3" and ":D" are faces, not a 3 and a diamond.
_EMOTICON = re.compile(
    r"</?3+|(?<![^\W\d])[:;]-?[DPp]\b|(?<!\S)(?:[:;=]-?[dpo3]|8-\)|o[_.]o)(?!\w)"
)
_MULTIPLIED = re.compile(r"(?<=\w)[*(](?=[2-8]\b)|(?<=\b[2-8])\*(?=\w)")  # "k*2", "k(2)", "2*k"
LETTER = rf"[^\x00-/:-@\[-`{{-\x7f{SUIT_SIGNS}]"
# A time, a price or a play's number stays whole, so that its digits are never taken for cards.
WORD = re.compile(
    rf"(?:[#$](?=\d))?{LETTER}+(?:(?:['`]|(?<=\d):(?=\d)){LETTER}+)*(?:(?<=\d)[%$])?|[&+{SUIT_SIGNS}]"
)


def visible(text: str) -> str:
    """The text in ordinary characters, in its own case, with spaces for its decoration."""
    if not text.isascii():
        text = "".join(map(_ordinary, _SELECTORS.sub("", text)))
        text = unicodedata.normalize("NFC", text)
    return _MULTIPLIED.sub(" x ", _EMOTICON.sub(" ", text))


def words_of(typed: str) -> Words:
    """The words of a `visible` text: one for each match of `WORD`."""
    if typed.isascii() and "'" not in typed and "`" not in typed:
        return tuple(WORD.findall(typed.lower()))
    return tuple(map(_plain_word, WORD.findall(typed)))


def without_signs(words: Words) -> Words:
    return tuple(word for word in words if word not in SUIT_SIGNS)


def words_without_signs(typed: str) -> Words:
    return without_signs(words_of(typed))


def trimmed(words: Words, before: Container[str], after: Container[str] = ()) -> Words:
    start, end = 0, len(words)
    while start < end and words[start] in before:
        start += 1
    while start < end and words[end - 1] in after:
        end -= 1
    return words[start:end]


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _ordinary(char: str) -> str:
    if char.isascii():
        return char
    if char in _REPLACEMENTS:
        return _REPLACEMENTS[char]
    category = unicodedata.category(char)
    if category in _INVISIBLE:
        return ""
    if category == "Nd":
        return str(unicodedata.decimal(char))
    if category == "Sc":
        return "$"
    if CARD_PICTURE.match(char) and char != "🃏":
        return char  # a picture of a card: dropping it would play the rest without it
    plain = unicodedata.normalize("NFKC", char)
    if category[0] in "LMN":
        return plain if len(plain) <= _LONGEST_LIGATURE else char
    return plain if category != "So" and plain.isascii() else " "


def _plain_word(word: str) -> str:
    letters = unicodedata.normalize("NFD", word.casefold())
    bare = "".join(c for c in letters if c not in "'`" and not unicodedata.combining(c))
    return bare.translate(_LOOK_ALIKES) or word
