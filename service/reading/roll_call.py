"""WHOS IN, and the answers to our questions about its time."""

import re

from service.model.commands import Situation, WhosIn
from service.model.talk import LONGEST_TALK
from service.reading.common_words import COMMON_WORDS
from service.reading.moments import is_about_a_time
from service.reading.quiet import read_whereabouts
from service.reading.words import words_of

_WHOS_IN = re.compile(r"\W*(who(?:'?s|se|\s+is)?[\s_]*in|roll\s*call)\b\W*", re.IGNORECASE)


def read_whos_in(typed: str) -> WhosIn | None:
    """Capitals or a slash make WHOS IN a command, but "Who's in the kitchen?" is talk."""
    found = _WHOS_IN.match(typed) if len(typed) <= LONGEST_TALK else None
    if not found:
        return None
    when = typed[found.end() :].strip()
    if not (words := words_of(when)):
        return WhosIn()
    is_deliberate = found[1].isupper() or typed.lstrip().startswith("/")
    is_meant = is_deliberate or not (words[0] in COMMON_WORDS or "?" in when)
    return WhosIn(when) if is_meant or is_about_a_time(when) else None


def read_place(typed: str, situation: Situation) -> WhosIn | None:
    question = situation.question
    if isinstance(question, WhosIn) and question.needs_place and (place := read_whereabouts(typed)):
        return WhosIn(question.when, place)
    return None


def read_when(text: str, situation: Situation) -> WhosIn | None:
    """An answer about the time is added to what was said before: "Sunday 7", and then "pm"."""
    question = situation.question
    if not isinstance(question, WhosIn) or question.needs_place or len(text) > LONGEST_TALK:
        return None
    return WhosIn(f"{question.when} {text}".strip()) if is_about_a_time(text) else None
