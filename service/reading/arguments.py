"""Taking a name or options from the words that follow a command's keyword."""

from msgspec.structs import replace

from service.languages import CODES
from service.model.commands import Options
from service.reading.common_words import COMMON_WORDS, FAMILY, NEVER_NAMES
from service.reading.options import read_options
from service.reading.phrasebook import phrasebook
from service.reading.timers import read_times
from service.reading.words import SUIT_SIGNS, WORD, Words, trimmed, word_set, words_without_signs

LONGEST_COMMAND = 16  # words
_BEFORE_NAME = word_set("as name named my is im i am its this")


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
        words = self.words[start:end]
        if name.istitle():  # like "Soon Lee"
            return None if len(name.split()) > 3 or NEVER_NAMES.issuperset(words) else name
        is_polite = bool(words) and self.is_courtesy(end - 1) and words[0] not in FAMILY
        is_a_sentence = len(name.split()) > 2 or not COMMON_WORDS.isdisjoint(words)
        return None if is_polite or is_a_sentence else name

    def is_courtesy(self, at: int) -> bool:
        return any(phrasebook(code).has("{courtesy}", self.words[at]) for code in CODES)
