"""Reading a typed name. It is one or two words, and no command, card or wording of ours."""

import re
import unicodedata

from service.model.languages import ENGLISH_CODE
from service.model.names import LONGEST_NAME, Name, NameProblem
from service.reading.card_words import card_tokens
from service.reading.name_matching import plain
from service.reading.rude_words import is_rude, undisguised
from service.reading.vocabulary import KNOWN_WORDS
from service.reading.words import CARD_PICTURE, LETTER, visible, word_set, words_of

MOST_WORDS = 2
_MOST_CHARACTERS = 2 * LONGEST_NAME  # an accent may be a character of its own

_PIECE = re.compile(rf"{LETTER}+(?:['.-]{LETTER}+)*")
_OUR_WORDING = word_set(
    """you your yours youre i me my we us they he she it got bluffline win wins won winner played
    plays play called calls caught nobody everyone everybody someone anyone host player pile left
    text reply take takes took game group window last next standin admin system twilio msg is
    to not or in on"""
)
_ALSO_NAMES = word_set("jack jj kc jc jd kd kay zed zee")
_SURNAMES = word_set("ace king queen diamond heart spade bull good fine")


def read_name(typed: str, language: str = ENGLISH_CODE) -> Name | NameProblem:
    pieces = _pieces(typed)
    if not 1 <= len(pieces) <= MOST_WORDS:
        return NameProblem.TOO_MANY_WORDS if pieces else NameProblem.EMPTY
    # Phones would make a link of "ann.com".
    words = [_capitalised(piece.replace(".", "")) for piece in pieces]
    shown = " ".join(words)
    letters = sum(not unicodedata.combining(char) for char in shown)
    if letters > LONGEST_NAME or len(shown) > _MOST_CHARACTERS:
        return NameProblem.TOO_LONG
    spellings = (list(map(plain, words)), words)
    if any(_is_reserved(spelling, language) for spelling in spellings):
        return NameProblem.RESERVED
    spelled = " ".join(_capitalised(plain(word)) for word in words)
    return Name(spelled[:LONGEST_NAME].strip(), shown)


def names_from_profile(profile: str, language: str = ENGLISH_CODE) -> list[Name]:
    """The first word of a chat profile's name that is allowed, and then that with the next."""
    pieces = [piece for piece in _pieces(profile) if isinstance(read_name(piece, language), Name)]
    names = (read_name(" ".join(pieces[:count]), language) for count in (1, MOST_WORDS))
    return [name for name in names if isinstance(name, Name)]


def _pieces(typed: str) -> list[str]:
    pieces = _PIECE.findall(visible(CARD_PICTURE.sub(" ", typed)))
    return [piece for piece in pieces if plain(piece) and any(map(str.isalnum, piece))]


def _capitalised(word: str) -> str:
    return word[0].title() + word[1:] if word.islower() else word


def _is_reserved(words: list[str], language: str) -> bool:
    first, *rest = ("".join(words_of(word)) for word in words)
    if any(is_rude(word, language) for word in (first, *rest)):
        return True
    is_spaced_out = rest and undisguised(first + rest[0]) in KNOWN_WORDS  # like "B S"
    return bool(is_spaced_out) or _is_taken(first) or any(map(_cannot_follow, rest))


def _is_taken(word: str) -> bool:
    if word in _ALSO_NAMES:
        return False
    cards = card_tokens((word,))
    # Letters alone, like "Asa" and "AJ", can be cut into cards too, but read as a name.
    is_cards = cards is not None and (not word.isalpha() or len(set(word)) == 1)
    is_ours = undisguised(word) in KNOWN_WORDS or undisguised(word) in _OUR_WORDING
    return is_cards or is_ours or word.isdigit()


def _cannot_follow(word: str) -> bool:
    """An initial, or a surname like King, can mislead nobody after a first name."""
    return _is_taken(word) and not (word.isalpha() and (len(word) == 1 or word in _SURNAMES))
