"""LANGUAGE and ENGLISH. Each other language's folder has the words that choose it."""

from service.languages import supported
from service.model.commands import ChooseLanguage
from service.model.languages import ENGLISH_CODE
from service.reading.common_words import COMMON_WORDS
from service.reading.words import Words, trimmed, word_set

LANGUAGE_WORDS = word_set("language languages lang")
_LEAD_IN = LANGUAGE_WORDS | word_set("set change switch choose the my to in speak use")


def read_language(words: Words) -> ChooseLanguage | None:
    rest, asks = trimmed(words, _LEAD_IN), not LANGUAGE_WORDS.isdisjoint(words)
    if rest == ("english",):
        return ChooseLanguage(ENGLISH_CODE)
    is_talk = len(rest) > 1 or (len(words) > 2 and not COMMON_WORDS.isdisjoint(rest))
    if not asks or is_talk or (rest and words[-1] in LANGUAGE_WORDS):  # "bad language"
        return None
    return ChooseLanguage(supported("".join(rest)))
