"""The words of another language that table talk looks for: SAY, cards and remarks."""

import re

from msgspec.structs import replace

from service.languages.folders import description
from service.model.commands import Situation
from service.model.talk import Remark
from service.reading.card_words import card_tokens
from service.reading.lexicon import LEXICONS, Lexicon
from service.reading.patterns import WordTable, as_regex, folded
from service.reading.tokens import WORD, words_of

_HARMLESS = "it"  # takes the place of a word that English would misread


def say_pattern(word: str) -> re.Pattern[str]:
    """Matches the start of a text that opens with this word for SAY."""
    return re.compile(rf"[\W_]{{0,8}}?{word}(?:@\w+)?(?![\w'’])[\s:,-]*", re.IGNORECASE)


class TalkWords:
    def __init__(self, lexicon: Lexicon) -> None:
        data = description(lexicon.code)
        say, about_cards, denial = (
            as_regex(each, data.parts) for each in (data.say, data.about_cards, data.denial)
        )
        self.say = say_pattern(say)
        self.corrected = lexicon.corrected
        self._lexicon = lexicon
        self._not_cards = WordTable({_HARMLESS: data.not_cards}, data.parts)
        self._about_cards = re.compile(rf"\b{about_cards}(?!\w)")
        self._denial = re.compile(rf"\b{denial}\s+(?:\w+\s+)?$")
        self._remarks = WordTable(
            {str(key): each for key, each in data.remarks.items()}, data.parts
        )

    def for_english_checks(self, typed: str) -> str:
        """With its cards in English, and without the little words that would pass for some."""
        is_common, typed = self._lexicon.is_common, self._not_cards.translate(typed)
        typed = WORD.sub(lambda word: _HARMLESS if is_common(word[0]) else word[0], typed)
        return self._lexicon.cards.translate(typed)

    def with_borrowed_cards(self, typed: str, situation: Situation) -> tuple[str, Situation]:
        """Puts any of our card words in an English text into English, and friends' names too."""
        cards = self._lexicon.cards

        def in_english(word: re.Match[str]) -> str:
            return word[0] if card_tokens(words_of(word[0])) else cards.translate(word[0])

        names = tuple((*each, *map(cards.translate, each)) for each in situation.names)
        return WORD.sub(in_english, typed), replace(situation, names=names)

    def is_about_cards(self, typed: str) -> bool:
        return self._about_cards.search(folded(typed).strip()) is not None

    def remark_in(self, typed: str) -> Remark | None:
        text = folded(typed).strip()
        found = self._remarks.pattern.search(text)
        if found is None or self._denial.search(text[: found.start()]):
            return None
        return Remark(self._remarks.english_for(found))


TALK_WORDS = {code: TalkWords(lexicon) for code, lexicon in LEXICONS.items()}
