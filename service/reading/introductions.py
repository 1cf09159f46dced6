"""A name in a sentence, or on its own, from a player who has not given one."""

import re

from service.languages import CODES
from service.model import join_codes
from service.model.commands import Naming, Rename, Situation
from service.model.names import Name
from service.reading.common_words import COMMON_WORDS, GRAMMAR_WORDS
from service.reading.lexicon import LEXICONS
from service.reading.names import MOST_WORDS, read_name
from service.reading.phrasebook import Phrasebook, phrasebook
from service.reading.stock_phrases import stock_phrase_in
from service.reading.words import WORD, word_set, words_of

_DESCRIBES = re.compile(r"[a-z]{3,}(?:ing|ed|ly|ful|less|ous)")  # "I'm winning", but not "Ming"
_LONGEST_INTRODUCTION = 100  # characters
_BETWEEN_CLAUSES = re.compile(r"[,.!:;()\n]|\s-+\s|(?<=\?)")
_AFTER_A_NAME = word_set("here not and x")
_POSSESSIVE = re.compile(r"'s\b")


def read_introduction(typed: str, situation: Situation) -> Rename | None:
    if situation.naming is Naming.NAMED or len(typed) > _LONGEST_INTRODUCTION:
        return None
    names = [name_given(typed, phrasebook(code), ends_its_clause=True) for code in CODES]
    if situation.naming is Naming.ASKED:
        names.append(_name_alone(typed, situation))
    return next((Rename(name) for name in names if name), None)


def name_given(typed: str, book: Phrasebook, ends_its_clause: bool = False) -> str | None:
    """The name in an introduction like "this is Ann", "regards, Ann" or "Ann here"."""
    for word in WORD.finditer(typed):
        before = " ".join(words_of(typed[: word.start()]))
        clause = _BETWEEN_CLAUSES.split(typed[word.start() :])[0]
        is_introduced = book.has("{introduces}( {emphasis}| called| actually)?$", before)
        says_here = not before and words_of(clause)[-1:] == ("here",)
        if (is_introduced or says_here) and (name := _name_starting(clause, book, ends_its_clause)):
            return name
    return None


def could_be_a_name(typed: str) -> bool:
    """Stricter than `read_name`, since nobody has said that these words are a name."""
    words = words_of(typed)
    is_nickname = typed.istitle() and GRAMMAR_WORDS.isdisjoint(words)  # like "Big Mike"
    return (
        0 < len(typed.split()) <= MOST_WORDS
        and (not COMMON_WORDS.issuperset(words) if is_nickname else COMMON_WORDS.isdisjoint(words))
        and not any(map(_DESCRIBES.fullmatch, typed.split()))
        and not any(map(join_codes.is_issued, words))
        and not _POSSESSIVE.search(typed)
        and stock_phrase_in(typed) is None
        and isinstance(read_name(typed), Name)
    )


def _name_alone(typed: str, situation: Situation) -> str | None:
    book, lexicon = phrasebook(situation.language), LEXICONS.get(situation.language)
    first, *others = _BETWEEN_CLAUSES.split(typed)
    name = _name_starting(first, book, True) if _ends_a_name(" ".join(others), book) else None
    return name if name and (not lexicon or lexicon.may_be_a_name(name, situation)) else None


def _name_starting(clause: str, book: Phrasebook, ends_its_clause: bool) -> str | None:
    """The name that starts a clause. A second word in lower case may be no part of it."""
    words, lexicon = clause.split(), LEXICONS.get(book.code)
    for count in (MOST_WORDS, 1) if "?" not in clause else ():
        name, after = " ".join(words[:count]), " ".join(words[count:])
        may_go_on = not ends_its_clause or _ends_a_name(" ".join(words[1:count]), book)
        is_too_long = count > 1 and not name.istitle() and may_go_on
        is_everyday = lexicon and all(map(lexicon.is_common, words[:count]))
        if not (is_too_long or is_everyday) and could_be_a_name(name):
            return name if not ends_its_clause or _ends_a_name(after, book) else None
    return None


def _ends_a_name(after: str, book: Phrasebook) -> bool:
    words = words_of(after)
    return (
        "".join(words[:1]) in _AFTER_A_NAME
        or not book.blanked("{courtesy}", " ".join(words)).strip()
    )
