"""Recognising talk that is nothing but a stock phrase, an emoji or a tapback."""

import re
import unicodedata

from service.languages import CODES
from service.model.talk import StockPhrase
from service.reading.phrasebook import phrasebook
from service.reading.words import visible, words_of, words_without_signs

# Only emoji that cannot be misread are listed. A wave, for one, may be hello or goodbye.
_EMOJI = {
    StockPhrase.LAUGH: "😂🤣😆😹",
    StockPhrase.CLAP: "👏",
    StockPhrase.THUMBS_UP: "👍",
    StockPhrase.THUMBS_DOWN: "👎",
    StockPhrase.HMM: "🤔",
    StockPhrase.WOW: "😮😲",
    StockPhrase.HEART: "❤💕💖💙💚💛💜",
    StockPhrase.EXCLAMATION: "‼❗",
    StockPhrase.QUESTION: "❓",
}
_TAPBACKS = {
    "laughed": StockPhrase.LAUGH,
    "liked": StockPhrase.THUMBS_UP,
    "loved": StockPhrase.HEART,
    "disliked": StockPhrase.THUMBS_DOWN,
    "emphasized": StockPhrase.EXCLAMATION,
    "emphasised": StockPhrase.EXCLAMATION,
    "questioned": StockPhrase.QUESTION,
}
_BY_EMOJI = {emoji: stock_phrase for stock_phrase, listed in _EMOJI.items() for emoji in listed}
_QUOTATION = re.compile("[\"“”„«»‘'].*", re.DOTALL)


def stock_phrase_in(text: str) -> StockPhrase | None:
    """A question is no stock phrase: "sorry?" is not an apology."""
    said = " ".join(dict.fromkeys(words_without_signs(visible(text))))  # "ha ha" is "ha"
    if not said:
        return _by_emoji(text)
    if "?" in text:
        return None
    for book in map(phrasebook, CODES):
        for stock_phrase, pattern in book.talk.stock_phrases.items():
            if book.compile(pattern).fullmatch(said):
                return stock_phrase
    return None


def stock_phrase_in_reaction(text: str) -> StockPhrase | None:
    """Only the words before the quotation count, since the quotation is our own text."""
    reaction = _QUOTATION.sub("", text)
    verb = "".join(words_of(visible(reaction))[:1])
    return None if verb == "removed" else _TAPBACKS.get(verb) or _by_emoji(reaction)


def _by_emoji(text: str) -> StockPhrase | None:
    """The stock phrase that all of the text's emoji stand for, if they agree."""
    emoji = (char for char in text if char in _BY_EMOJI or unicodedata.category(char) == "So")
    stock_phrases = set(map(_BY_EMOJI.get, emoji))
    return stock_phrases.pop() if len(stock_phrases) == 1 else None
