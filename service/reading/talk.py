"""Table talk: a text's words on one line, as they may be passed on."""

import re
import unicodedata

from service.languages import CODES
from service.model.commands import Situation, Talk, Word
from service.model.languages import ENGLISH_CODE
from service.model.page_links import without_tokens
from service.model.segments import as_gsm7, is_gsm7
from service.model.talk import LONGEST_TALK
from service.reading.card_mentions import may_name_cards
from service.reading.phrasebook import phrasebook
from service.reading.plain_form import plain_form
from service.reading.rude_words import is_rude
from service.reading.stock_phrases import stock_phrase_in
from service.reading.words import visible

_EMOJI_JOINER = "\u200d"
_BLANK = f" {_EMOJI_JOINER}\ufe0f\u1160\u2800"
_LINK = re.compile(r"://|[^\W_][.@][^\W\d_]{2}|\d\.\d+\.\d")
_PHONE_NUMBER = re.compile(r"\+?\(?\d(?:[\s()./-]{0,3}\d){6,}")
_LETTERS = re.compile(r"[^\W_]+")


def read_say(text: str, language: str) -> Talk | Word | None:
    """The talk after SAY. It may name cards, since the sender has chosen to pass it on."""
    line = _one_line(text)
    keywords = "|".join(phrasebook(code).talk.say for code in (ENGLISH_CODE, language))
    say = re.match(rf"[\W_]{{0,8}}?(?:{keywords})(?:@\w+)?(?![\w'’])[\s:,-]*", line, re.IGNORECASE)
    if not say:
        return None
    words = line[say.end() :]
    return _talk(words, language, by_say=True) if words else Word.SAY_NOTHING


def read_talk(text: str, situation: Situation) -> Talk | Word:
    """A text that is no command, as table talk or as the reason why it cannot be passed on."""
    words = _one_line(text)
    if words.startswith("/") or not words.strip(_BLANK):  # an unknown slash command, or a blank
        return Word.UNREADABLE
    talk = _talk(words, situation.language)
    return Word.NAMES_CARDS if isinstance(talk, Talk) and may_name_cards(words, situation) else talk


def _talk(words: str, language: str, by_say: bool = False) -> Talk | Word:
    if len(words) > LONGEST_TALK:
        return Word.TALK_TOO_LONG
    words = without_tokens(words)  # a link to their own page would show everyone their hand
    book, plain = phrasebook(language), plain_form(visible(words), Situation())
    asks = not by_say and bool("?" in words or book.compile("{asking}").match(plain))
    is_away = book.has("{away}", plain)
    return Talk(words, _for_sms(words), stock_phrase_in(words), asks, by_say, is_away)


def _one_line(text: str) -> str:
    """The text without line breaks, or invisible characters that could reorder or hide words."""
    kept = (
        char
        for char in " ".join(unicodedata.normalize("NFKC", text).split())
        if char == _EMOJI_JOINER or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())


def _for_sms(words: str) -> str:
    plain = "".join(" " if _is_symbol(char) and not is_gsm7(char) else char for char in words)
    plain = "".join(filter(is_gsm7, as_gsm7(plain)))
    plain = " ".join("(link)" if _LINK.search(word) else word for word in plain.split())
    plain = _PHONE_NUMBER.sub("(number)", plain)
    return _LETTERS.sub(lambda word: "***" if _is_rude(word[0]) else word[0], plain)


def _is_rude(word: str) -> bool:
    """A carrier's filter does not know which language its sender has chosen."""
    return any(is_rude(word, code) for code in CODES)


def _is_symbol(char: str) -> bool:
    return unicodedata.category(char) in ("So", "Sk")
