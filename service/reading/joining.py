"""Join codes: after JOIN or WATCH, on their own, in a link, or in a forwarded invitation."""

import re

from service.model import join_codes
from service.model.commands import Join
from service.reading.arguments import LONGEST_COMMAND, TypedWords
from service.reading.words import Words, trimmed, word_set

_BEFORE_CODE = word_set("the game group code with room is")
_CODE = join_codes.PATTERN
_LINK = re.compile(rf"(?:/join/|\?start=)({_CODE})\b", re.IGNORECASE)
_LEADING_CODE = re.compile(rf"[\W_]*({_CODE})\b[\s)\]:,.!;\-–—\u200b]*", re.IGNORECASE)
_LAST_CODE = re.compile(rf"(?:\b(?:in|for|en) )?\b({_CODE})[\s).!]*$", re.IGNORECASE)
_INVITATION = re.compile(rf"\bjoin\W{{1,3}}({_CODE})\W{{1,3}}to\W{{1,4}}[\d@]", re.IGNORECASE)


def read_code(typed: str, words: Words) -> Join | None:
    """A code sent alone, like "BXTMR", or run together with JOIN, like "joinBXTMR"."""
    first = words[0] if words else ""
    if first.startswith("join") and join_codes.is_code(code := first.removeprefix("join")):
        name = TypedWords(typed, words).name(1, len(words))
        return None if name is None else Join(code.upper(), name or None)
    start = len(words) - len(trimmed(words, _BEFORE_CODE))
    if len(words) > LONGEST_COMMAND or "://" in typed or code_at(words, start) is None:
        return None  # the "https" of a link is five consonants, like a code
    if 1 < len(words[start]) < join_codes.LENGTH:
        return None  # "gg gtg" is five consonants too
    join = join_from(TypedWords(typed, words), start, len(words))
    return Join(join.code, join.name, bare=True) if join and join.code else None


def split_off_code(text: str) -> tuple[str, str]:
    """The code that starts a text like "(BXTMR) bs", or "" if none does, and the rest."""
    found = _LEADING_CODE.match(text)
    return (found[1].upper(), text[found.end() :]) if found else ("", text)


def split_off_last_code(text: str) -> tuple[str, str]:
    """The code that ends a text like "leave BXTMR", or "" if none does, and the rest."""
    found = _LAST_CODE.search(text)
    return (found[1].upper(), text[: found.start()].rstrip(" (")) if found else ("", text)


def read_link(typed: str) -> Join | None:
    found = _LINK.search(typed)
    return Join(found[1].upper()) if found else None


def read_invitation(typed: str) -> Join | None:
    """Our whole invitation, which a friend has sent on to us instead of following it."""
    found = _INVITATION.search(typed)
    return Join(found[1].upper()) if found else read_link(typed)


def join_from(typed_words: TypedWords, start: int, end: int) -> Join | None:
    """The code and name in the words from `start` to `end`. None if they are a sentence."""
    start = end - len(trimmed(typed_words.words[start:end], _BEFORE_CODE))
    found = code_at(typed_words.words[:end], start)
    if found is None and any(map(join_codes.is_code, typed_words.words[start:end])):
        return None
    if found is None:
        return Join(None) if end - start <= 2 or len(typed_words.words[start]) == 1 else None
    code, start = found
    name = None if typed_words.words[start : start + 1] == ("to",) else typed_words.name(start, end)
    return None if name is None else Join(code, name or None)


def code_at(words: Words, start: int) -> tuple[str, int] | None:
    """A code, even if it is spaced out, and where it ends."""
    for end in range(start + 1, min(len(words), start + join_codes.LENGTH) + 1):
        if join_codes.is_code(code := "".join(words[start:end])):
            return code.upper(), end
    return None
