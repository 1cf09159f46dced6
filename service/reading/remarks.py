"""The remark for talk that is nothing but a stock phrase, an emoji or a tapback."""

import re
import unicodedata

from service.languages import CODES
from service.model.talk import Remark
from service.reading.phrasebook import phrasebook
from service.reading.tokens import visible, words_of, words_without_signs

# Only those that cannot be misread. A wave may be hello or goodbye, so it is not here.
_EMOJI = {
    Remark.LAUGH: "😂🤣😆😹",
    Remark.CLAP: "👏",
    Remark.THUMBS_UP: "👍",
    Remark.THUMBS_DOWN: "👎",
    Remark.HMM: "🤔",
    Remark.WOW: "😮😲",
    Remark.HEART: "❤💕💖💙💚💛💜",
    Remark.EXCLAMATION: "‼❗",
    Remark.QUESTION: "❓",
}
_TAPBACKS = {
    "laughed": Remark.LAUGH,
    "liked": Remark.THUMBS_UP,
    "loved": Remark.HEART,
    "disliked": Remark.THUMBS_DOWN,
    "emphasized": Remark.EXCLAMATION,
    "emphasised": Remark.EXCLAMATION,
    "questioned": Remark.QUESTION,
}
_BY_EMOJI = {emoji: remark for remark, listed in _EMOJI.items() for emoji in listed}
_QUOTATION = re.compile("[\"“”„«»‘'].*", re.DOTALL)


def remark_in(text: str) -> Remark | None:
    """A question is no stock phrase: "sorry?" is not an apology."""
    said = " ".join(dict.fromkeys(words_without_signs(visible(text))))  # "ha ha" is "ha"
    if not said:
        return _by_emoji(text)
    if "?" in text:
        return None
    for book in map(phrasebook, CODES):
        for remark, pattern in book.talk.remarks.items():
            if book.compile(pattern).fullmatch(said):
                return remark
    return None


def remark_in_reaction(text: str) -> Remark | None:
    """It looks only before the quotation, which is our own text."""
    reaction = _QUOTATION.sub("", text)
    verb = "".join(words_of(visible(reaction))[:1])
    return None if verb == "removed" else _TAPBACKS.get(verb) or _by_emoji(reaction)


def _by_emoji(text: str) -> Remark | None:
    """None unless all of its emoji say the same."""
    emoji = (char for char in text if char in _BY_EMOJI or unicodedata.category(char) == "So")
    remarks = set(map(_BY_EMOJI.get, emoji))
    return remarks.pop() if len(remarks) == 1 else None
