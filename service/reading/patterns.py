"""The patterns of a `language.toml`, and the form of a text that they are matched against."""

import re
from collections.abc import Mapping

from service.reading.words import WORD, words_of

_PAUSES = ",.!?:;\n"
_PAUSE = "\t"  # each of `_PAUSES` becomes this
_NAMED_PART = re.compile(r"\{([a-z_]+)(\d?)\}")
_GROUP = re.compile(r"(?<!\\)\((?!\?)")
_SLOTS = {"cards": ".+?", "words": ".+?", "text": ".+?", "player": r"\S+(?:\s\S+)??"}


def folded(typed: str) -> str:
    """A `visible` text in lower case, with no accents and with blanks between its words.

    Every word keeps its place, so whatever a pattern finds here can be cut from the original.
    """
    letters = [_PAUSE if char in _PAUSES else " " for char in typed]
    for found, word in zip(WORD.finditer(typed), words_of(typed), strict=True):
        letters[found.start() : found.end()] = word[: len(found[0])].ljust(len(found[0]))
    return "".join(letters)


def as_regex(pattern: str, parts: Mapping[str, str], blank: str = r"\s++") -> str:
    """A pattern as a regular expression, with its `{parts}` filled in and its lines as choices.

    Only slots capture, since Python 3.11 can crash on a capturing group inside a possessive repeat.
    """

    def filled(found: re.Match[str]) -> str:
        if found[1] in parts:
            return as_regex(parts[found[1]], parts, blank)
        if found[1] == "pause":
            return rf"[^\S{_PAUSE}]*+{_PAUSE}\s*+"
        return f"(?P<{found[1]}{found[2]}>{_SLOTS[found[1]]})"

    either = _GROUP.sub("(?:", "|".join(lines_of(pattern))) or "(?!)"
    return "(?:" + _NAMED_PART.sub(filled, either.replace(" ", blank)) + ")"


def lines_of(patterns: str) -> list[str]:
    return [line.strip() for line in patterns.splitlines() if line.strip()]


class WordTable:
    """English for some of a language's words and phrases."""

    def __init__(self, patterns: Mapping[str, str], parts: Mapping[str, str]) -> None:
        self._english = {f"word{number}": each for number, each in enumerate(patterns)}
        groups = (
            f"(?P<{n}>{as_regex(patterns[each], parts)})" for n, each in self._english.items()
        )
        self.pattern = re.compile(rf"\b(?:{'|'.join(groups) or '(?!)'})\b")

    def translate(self, typed: str) -> str:
        """The text in English. A word that is not in the table stays as it was typed."""
        pieces, done = [], 0
        for found in self.pattern.finditer(folded(typed)):
            pieces += [typed[done : found.start()], self._english[str(found.lastgroup)]]
            done = found.end()
        return "".join(pieces) + typed[done:]

    def leftover(self, typed: str) -> str:
        """The text as it was typed, with blanks for the words that are in the table."""
        for found in self.pattern.finditer(folded(typed)):
            typed = typed[: found.start()] + " " * len(found[0]) + typed[found.end() :]
        return typed
