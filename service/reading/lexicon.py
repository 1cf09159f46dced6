"""A language's words, from its `language.toml`: telling it from English, and translating it."""

import re
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from service.languages.folders import OTHER_CODES, description
from service.model.commands import Situation
from service.model.languages import ENGLISH_CODE
from service.model.talk import LONGEST_TALK
from service.reading.card_words import CARD_WORDS, card_tokens
from service.reading.common_words import COMMON_WORDS
from service.reading.name_matching import seats_named
from service.reading.patterns import WordTable, as_regex, folded, lines_of
from service.reading.typos import intended_word
from service.reading.vocabulary import KNOWN_WORDS
from service.reading.words import WORD, Words, visible, word_set, words_of, words_without_signs

Rules = list[tuple[re.Pattern[str], str]]  # each pattern, with the English that it means

_STRETCH = re.compile(r"([a-z])\1{2,}|(?<=[a-z])([a-z])\2$")
_NAME = re.compile(r"\b[A-Z][a-z][^\W\d]*")  # a word with a capital, like Mia
_SLOT = re.compile(r"\{(\w+)\}")
_SYMBOLS = {
    word for word, token in CARD_WORDS.items() if (token.rank or token.card) and not token.spelled
}
# Card symbols are the same in every language, and English speakers only borrow "hola".
_ENGLISH = (COMMON_WORDS | KNOWN_WORDS) - _SYMBOLS - word_set("hola ciao hallo")


class Translation(NamedTuple):
    english: str
    keywords: set[str]  # the words that the rule knew, apart from those in its slots


class Lexicon:
    def __init__(self, code: str) -> None:
        self.code = code
        self._data = data = description(code)
        self._common = re.compile("|".join(data.common.split()) or "(?!)")
        self._also_english = word_set(data.also_english)
        self._mistypable = word_set(data.mistypable)
        self._for_everyone = self._compile(data.for_everyone)
        self.cards = WordTable(data.cards, data.parts)
        self.words = WordTable(data.words, data.parts)

    def translate(self, typed: str, situation: Situation) -> str | None:
        """The text in English, by the first rule that fits it, with typos mended if need be."""
        found = self._translate(typed, self._rules, situation)
        if not found and (corrected := self.corrected(typed)) != typed:
            found = self._translate(corrected, self._rules, situation, is_a_guess=True)
        return found.english if found else None

    def translate_for_everyone(self, typed: str) -> str | None:
        """Translate by the rules that apply whatever the sender's language, such as opting out."""
        if len(typed) > LONGEST_TALK:
            return None
        found = self._translate(typed, self._for_everyone, Situation())
        return found.english if found else None

    def corrected(self, typed: str) -> str:
        """The text without its typos and stretched letters."""
        return WORD.sub(self._corrected, typed)

    def knows(self, word: str) -> bool:
        tables = (self._common, self.cards.pattern, self.words.pattern)
        return any(table.fullmatch(word) for table in tables)

    def count_own(self, typed: str, words: Words) -> int:
        """How many of a text's words show that it is in this language."""
        evidence = {word for word in words if word.isalpha() and len(word) > 1} - self._also_english
        evidence -= _ENGLISH
        if not evidence:  # most texts end here, without trying any rule
            return 0
        found = self._translate(typed, self._for_everyone + self._rules, Situation())
        return sum(self.knows(word) or bool(found and word in found.keywords) for word in evidence)

    def has_no_english(self, typed: str) -> bool:
        """Whether the text is all in this language. Read as English, "acá" would be two Aces."""
        words = words_of(typed)
        return any(map(self.is_common, words)) and not any(map(_is_english, words))

    def may_be_a_name(self, typed: str, situation: Situation) -> bool:
        """True of "Paula", though it is one letter from "pausa", and of "Reyes" out of turn."""
        found = self._translate(typed, self._rules, situation)
        could_play = situation.view is not None and situation.view.can_play
        is_everyday = any(map(self.is_common, words_of(typed)))
        is_an_option = self.words.translate(typed) != typed
        return not (is_everyday or is_an_option or (found and (found.keywords or could_play)))

    def is_common(self, word: str) -> bool:
        return self._common.fullmatch("".join(words_of(word))) is not None

    @cached_property
    def _rules(self) -> Rules:
        return self._compile(self._data.texts)

    def _translate(
        self, typed: str, rules: Rules, situation: Situation, is_a_guess: bool = False
    ) -> Translation | None:
        text = folded(typed).rstrip()
        start, asks = len(text) - len(text.lstrip()), "?" in typed
        for pattern, english in rules:
            if not (found := pattern.fullmatch(text[start:])):
                continue
            places = {slot: slice(*found.span(slot)) for slot in pattern.groupindex if found[slot]}
            given = {slot: typed[start:][place] for slot, place in places.items()}
            filled = {
                slot: self._slot_in_english(slot, words, situation) for slot, words in given.items()
            }
            keywords = set(found[0].split()).difference(*(found[slot].split() for slot in given))
            # A text of which we have translated nothing is not in this language.
            if None not in filled.values() and (keywords or filled != given):
                asks = asks or (is_a_guess and "cards" in given)
                return Translation(_fill_template(english, filled, typed, asks), keywords)
        return None

    def _slot_in_english(self, slot: str, typed: str, situation: Situation) -> str | None:
        """None if these words cannot go in that slot."""
        match slot.rstrip("0123456789"):
            case "player":
                return typed if seats_named(typed, situation) else None
            case "words":
                english = self.words.translate(typed)
                left = folded(_NAME.sub(" ", self.words.leftover(typed))).split()
                return None if any(map(self.is_common, left)) else english
            case "cards":
                english = self.cards.translate(typed)
                left = folded(self.cards.leftover(typed)).split()
                is_mixed = any(self.is_common(word) or _is_english(word) for word in left)
                return None if is_mixed or not card_tokens(words_of(english)) else english
        return typed

    def _corrected(self, typed: re.Match[str]) -> str:
        word = "".join(words_of(typed[0]))
        if self.knows(word) or card_tokens((word,)) or _is_english(word):
            return typed[0]
        corrected = intended_word(word, self._mistypable) or _STRETCH.sub(r"\1\2", word)
        return typed[0] if corrected == word else corrected

    def _compile(self, rules: Mapping[str, str]) -> Rules:
        return [
            (re.compile(as_regex(line, self._data.parts)), english)
            for english, lines in rules.items()
            for line in lines_of(lines)
        ]


LEXICONS = {code: Lexicon(code) for code in OTHER_CODES}


def language_of(text: str) -> str | None:
    """The language that most of a text's words are in. None if they show none, as with "OK"."""
    typed = visible(text[:LONGEST_TALK])
    first, _, rest = typed.strip().partition(" ")
    words = words_without_signs(f"{first} {_NAME.sub(' ', rest)}")  # names and places show nothing
    counts = {ENGLISH_CODE: sum(map(_is_english, words))}
    counts |= {code: lexicon.count_own(typed, words) for code, lexicon in LEXICONS.items()}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] else None


@lru_cache(maxsize=4096)
def _is_english(word: str) -> bool:
    is_known = word in _ENGLISH and word.isalpha() and len(word) > 1
    return is_known and not any(lexicon.knows(word) for lexicon in LEXICONS.values())


def _fill_template(template: str, slots: Mapping[str, str | None], typed: str, asks: bool) -> str:
    """Keeps the question mark and the first word's case, since the English reader uses both."""
    first, *rest = template.split(" ")
    if first.isalpha():
        theirs = typed.split()[0]
        first = first.upper() if theirs.isupper() else first.title() if theirs.istitle() else first
    english = _SLOT.sub(lambda slot: slots.get(slot[1]) or "", " ".join([first, *rest])).strip()
    return f"{english}?" if english and asks else english
