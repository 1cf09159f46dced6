"""A name in a sentence, or on its own, from a player who has not given one."""

import re

from service.model.commands import Naming, Rename
from service.model.names import Name
from service.reading.english import COMMON_WORDS, GRAMMAR_WORDS
from service.reading.names import MOST_WORDS, read_name
from service.reading.phrases import FILLER_AFTER, FILLER_BEFORE
from service.reading.remarks import remark_in
from service.reading.tokens import word_set, words_of

# The last of these counts, as in "I am not an otter, I am Margaret".
_BEFORE_NAME = re.compile(
    r".*\b(?:i'?m|i am|this is|it'?s(?: me)?|it is|call me|name'?s|name is|i go by)\b"
    r"(?: called| actually| really| just)?[\s,:]*",
    re.IGNORECASE | re.DOTALL,
)
_AFTER_NAME = re.compile(r"[,.!](?:\s|$)|\s(?:here|not|btw|by the way|and)\b", re.IGNORECASE)
_DESCRIBES = re.compile(r"[a-z]{3,}(?:ing|ed|ly|ful|less|ous)")  # "I'm winning", but not "Ming"
_LONGEST_INTRODUCTION = 100  # characters
_FILLER = FILLER_BEFORE | FILLER_AFTER | word_set("you dear x")


def read_introduction(typed: str, naming: Naming) -> Rename | None:
    if naming is Naming.NAMED or len(typed) > _LONGEST_INTRODUCTION:
        return None
    opening = _BEFORE_NAME.match(typed)
    name, *rest = _AFTER_NAME.split(typed[opening.end() :] if opening else typed, maxsplit=1)
    says_here = words_of(typed)[-1:] == ("here",)
    is_alone = naming is Naming.ASKED and _FILLER.issuperset(words_of("".join(rest)))
    if not (opening or says_here or is_alone) or "?" in name:
        return None
    pieces = name.split()
    if len(pieces) > 1 and pieces[-1] in _FILLER:  # in lower case, since "Ann X" is a name
        name = " ".join(pieces[:-1])
    return Rename(name.strip()) if could_be_a_name(name) else None


def could_be_a_name(typed: str) -> bool:
    """Stricter than `read_name`, since nobody has said that these words are a name."""
    words = words_of(typed)
    is_nickname = typed.istitle() and GRAMMAR_WORDS.isdisjoint(words)  # like "Big Mike"
    return (
        0 < len(typed.split()) <= MOST_WORDS
        and (not COMMON_WORDS.issuperset(words) if is_nickname else COMMON_WORDS.isdisjoint(words))
        and not any(map(_DESCRIBES.fullmatch, typed.split()))
        and remark_in(typed) is None
        and isinstance(read_name(typed), Name)
    )
