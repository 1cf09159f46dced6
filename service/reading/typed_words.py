"""Taking a name or options from the words that follow a command's keyword."""

from msgspec.structs import replace

from engine.bots.levels import Level
from service.model.commands import Options
from service.reading.options import read_options
from service.reading.times import read_times
from service.reading.tokens import SUIT_SIGNS, WORD, Words, trimmed, word_set, words_without_signs

LONGEST_COMMAND = 16  # words
_BEFORE_NAME = word_set("as name named my is im i am its this")
LEVEL_WORDS: dict[str, Level] = {**{level: level for level in Level}, "medium": Level.NORMAL}
# Any of these makes a sentence of what might have been a name.
_SENTENCE_WORDS = frozenset(LEVEL_WORDS) | word_set(
    """who what when where why how is are was it this that dis here there you your me my we us
    for in on off not no later tomorrow tonight soon maybe phone number year years message"""
)


class TypedWords:
    """A text's words, with their original spelling, from which a name is taken."""

    def __init__(self, typed: str, words: Words) -> None:
        self.typed = typed
        self.spans = [found.span() for found in WORD.finditer(typed) if found[0] not in SUIT_SIGNS]
        self.words = words

    def as_typed(self, start: int, end: int) -> str:
        if start >= end:
            return ""
        return " ".join(self.typed[self.spans[start][0] : self.spans[end - 1][1]].split())

    def options(self, start: int, end: int) -> tuple[Options | None, list[str]]:
        """The options and times in these words, and the words that are neither."""
        times, rest = read_times(self.as_typed(start, end))
        words = words_without_signs(rest)
        options, others = read_options(words)
        return options and replace(options, times=times), [words[at] for at in others]

    def name(self, start: int, end: int) -> str | None:
        """The name in these words, "" if there is none, or None if they are a sentence."""
        start = end - len(trimmed(self.words[start:end], _BEFORE_NAME))
        name = self.as_typed(start, end)
        pieces = name.lower().split()
        of_a_sentence = [piece in _SENTENCE_WORDS for piece in pieces]
        if name.istitle():  # like "Soon Lee"
            return None if len(pieces) > 3 or all(of_a_sentence) else name
        return None if len(pieces) > 2 or any(of_a_sentence) else name
