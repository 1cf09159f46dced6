"""Typos: which known word was meant."""

import re
from collections.abc import Iterable

from rapidfuzz.distance import OSA

from service.reading.words import word_set

_LONG_WORD = 5
_STRETCH = re.compile(r"(.)\1(?:\1|$)")
_RUN = re.compile(r"(.)\1+")

# Real words that are one letter away from a word of ours, and so are not typos.
_REAL_WORDS = word_set(
    """store scare shore snore scorn scone swore spore scope roles rulers ruled rubes runes
    statue states parse phase passe resumed quack quirk quiche repeal marching mashing
    lead dale neat heard hears heats clues cubs clubbs spaces spares shades space fight
    there threw thee tree sever severn seen kinds kinda kind kins sevenths nights queer"""
)


def intended_word(word: str, known: Iterable[str]) -> str | None:
    """The one known word that this is a typo for. In a short word, only swapped letters count."""
    if word in _REAL_WORDS:
        return None
    near = [other for other in known if _is_typo(word, other)]
    return near[0] if len(near) == 1 else None


def one_key_off(word: str, other: str) -> bool:
    return OSA.distance(word, other, score_cutoff=1) <= 1


def is_stretched(word: str) -> bool:
    """Like "bsss" and "okk"."""
    return _STRETCH.search(word) is not None


def squeezed(word: str) -> str:
    return _RUN.sub(r"\1", word)


def _is_typo(word: str, other: str) -> bool:
    if word[:1] != other[0] or not one_key_off(word, other):
        return False
    return len(other) >= _LONG_WORD or sorted(word) == sorted(other)
