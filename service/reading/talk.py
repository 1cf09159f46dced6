"""Table talk: a text's words on one line, as they may be passed on."""

import re
import unicodedata

from msgspec.structs import replace

from service.languages import CODES
from service.model.commands import Call, Situation, Talk, Word
from service.model.page_links import without_tokens
from service.model.segments import as_gsm7, is_gsm7
from service.model.talk import LONGEST_TALK, Remark
from service.reading.card_mentions import may_name_cards
from service.reading.lexicon import has_english, language_of
from service.reading.questions import is_question
from service.reading.remarks import LONGEST_REMARK, remark_in
from service.reading.rude_words import is_rude
from service.reading.spelling import seats_named
from service.reading.talk_words import TALK_WORDS, TalkWords, say_pattern
from service.reading.tokens import visible

_SAY = say_pattern("say")
_EMOJI_JOINER = "\u200d"
_BLANK = f" {_EMOJI_JOINER}\ufe0f\u1160\u2800"
_LINK = re.compile(r"://|[^\W_][.@][^\W\d_]{2}|\d\.\d+\.\d")
_PHONE_NUMBER = re.compile(r"\+?\(?\d(?:[\s()./-]{0,3}\d){6,}")
_LETTERS = re.compile(r"[^\W_]+")


def read_say(text: str, language: str) -> Talk | Word | None:
    """SAY is the sender's own choice, so it may name cards."""
    talk_words = TALK_WORDS.get(language)
    if talk_words is None and "say" not in visible(text).lower():
        return None
    line = _one_line(text)
    if not (say := _SAY.match(line) or (talk_words and talk_words.say.match(line))):
        return None
    words = line[say.end() :]
    return _talk(words, talk_words, by_say=True) if words else Word.SAY_NOTHING


def read_talk(text: str, situation: Situation) -> Talk | Word:
    """For a text that is no command."""
    words = _one_line(text)
    if words.startswith("/") or not words.strip(_BLANK):  # an unknown slash command, or a blank
        return Word.UNREADABLE
    talk_words = TALK_WORDS.get(situation.language)
    talk = _talk(words, talk_words)
    if isinstance(talk, Word) or not _may_name_cards(words, situation):
        return talk
    # The 5 of "back in 5" could be a card, so the table gets only the remark.
    return Talk(remark=Remark.AWAY) if talk.remark is Remark.AWAY else Word.NAMES_CARDS


def with_reason(call: Call, text: str, situation: Situation) -> Call:
    """The call with its text as talk, unless the text may not be passed on."""
    reason = read_talk(text, situation)
    return replace(call, reason=reason) if isinstance(reason, Talk) else call


def _may_name_cards(words: str, situation: Situation) -> bool:
    """In any of our languages, since friends may understand one that the sender has not chosen."""
    if situation.view is None:
        return False
    typed = visible(words)
    is_in_english = situation.language not in TALK_WORDS or has_english(typed)
    if is_in_english and may_name_cards(words, situation):
        return True
    return any(_has_cards_of(code, words, situation) for code in TALK_WORDS)


def _has_cards_of(language: str, words: str, situation: Situation) -> bool:
    talk_words = TALK_WORDS[language]
    typed = talk_words.corrected(visible(words))
    is_theirs = language == situation.language
    if not (is_theirs or (language_of(typed) == language and not seats_named(typed, situation))):
        return may_name_cards(*talk_words.with_borrowed_cards(typed, situation))
    # Without names, or a "jota" that has become a Jack would pass for a friend.
    english = f"{talk_words.for_english_checks(typed)} {_emoji_in(words)}"
    return talk_words.is_about_cards(typed) or may_name_cards(english, replace(situation, names=()))


def _remark(words: str, talk_words: TalkWords | None) -> Remark | None:
    if talk_words is None:
        return remark_in(words)
    typed = visible(words)
    remark = talk_words.remark_in(typed) if len(words.split()) <= LONGEST_REMARK else None
    return remark or remark_in(f"{talk_words.for_english_checks(typed)} {_emoji_in(words)}")


def _emoji_in(words: str) -> str:
    """`visible` drops these."""
    return "".join(filter(_is_symbol, words))


def _talk(words: str, talk_words: TalkWords | None, by_say: bool = False) -> Talk | Word:
    if len(words) > LONGEST_TALK:
        return Word.TALK_TOO_LONG
    words = without_tokens(words)  # a link to their own page would show everyone their hand
    asks = not by_say and is_question(visible(words))
    return Talk(words, _for_sms(words), _remark(words, talk_words), asks, by_say)


def _one_line(text: str) -> str:
    """Without line breaks, or the invisible characters that could reorder or hide our words."""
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
