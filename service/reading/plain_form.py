"""The form of a text that a phrasebook's patterns are matched against."""

import re

from service.model import join_codes
from service.model.commands import Situation
from service.reading.card_words import CARD_WORDS, card_tokens
from service.reading.name_matching import name_key, seats_named
from service.reading.words import WORD, words_of

PAUSES = ",?"  # all that is left of a text's punctuation

_PUNCTUATION = re.compile(r"[,.!?:;\n()]|\s-|-\s")
# "4/10" and "j/k" are one word each.
_INSIDE_A_WORD = re.compile(r"(?<=\d)[-/.](?=\d)|(?<=\b[a-z])[/&](?=[a-z]\b)", re.IGNORECASE)
_STRETCH = re.compile(r"(?<=[a-z])([a-z])\1{2,}")
_TITLE = re.compile(r"[A-Z][a-z]{2}")


def plain_form(typed: str, situation: Situation, marks_titles: bool = False) -> str:
    """The text in lower case, with friends' names in capitals: "ill play two fours,MARIA?".

    With `marks_titles`, a word that had a capital in mid-sentence is put in capitals too.
    """
    typed = _INSIDE_A_WORD.sub("", typed)
    pieces, done = list[str](), 0
    for found, word in zip(WORD.finditer(typed), words_of(typed), strict=True):
        gap = _gap(typed[done : found.start()]) if pieces else ""
        if seats_named(found[0], situation):
            word = name_key(word).upper()
        elif marks_titles and _is_a_title(found, starts_a_clause=gap != " "):
            word = word.upper()
        elif _STRETCH.search(word) and not (card_tokens((word,)) or _may_be_a_code(word)):
            word = _STRETCH.sub(r"\1", word)
        pieces += [gap, word]
        done = found.end()
    return "".join([*pieces, _gap(f"{typed[done:]} ").strip()])


def _is_a_title(word: re.Match[str], starts_a_clause: bool) -> bool:
    """Whether the word is part of a title, like "Lion King". "Seven" and "Kings" never are."""
    token = CARD_WORDS.get(word[0].lower())
    if not _TITLE.match(word[0]) or (token and (token.number or token.plural)):
        return False
    return not starts_a_clause or _TITLE.match(word.string, word.end() + 1) is not None


def _may_be_a_code(word: str) -> bool:
    return join_codes.is_code(word) and len(set(word)) > 2  # not "bssss"


def _gap(between_words: str) -> str:
    # The "¿" of Spanish has become a "?" too, but it has a blank before it and none after.
    if "?" in between_words.removesuffix(" ?"):
        return "?"
    return "," if _PUNCTUATION.search(between_words) else " "
