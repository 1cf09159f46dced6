"""Reading a typed name. It must be one word that is not a command, a card or our own wording."""

import re

from service.model.names import Name, NameProblem
from service.reading.card_words import card_tokens
from service.reading.spelling import plain, same_name
from service.reading.tokens import LETTER, visible, word_set, words_of
from service.reading.vocabulary import KNOWN_WORDS

__all__ = ["LONGEST_NAME", "Name", "NameProblem", "name_from_profile", "read_name", "same_name"]

LONGEST_NAME = 10
_MOST_CHARACTERS = 2 * LONGEST_NAME  # of the real spelling, whose accents may be stacked

_PIECE = re.compile(rf"{LETTER}+(?:['.-]{LETTER}+)*")
_CARD_PICTURES = re.compile("[🂡-🃞]")
_OUR_WORDING = word_set(
    """you your yours youre i me my we us they he she it got bluffline win wins won winner played
    plays play called calls caught nobody everyone everybody someone anyone host player pile left
    text reply take takes took game group window last next standin admin system twilio msg is
    to not or in on"""
)
_ALSO_NAMES = word_set("jack jj kc jc jd kd kay zed zee")
# Carriers filter texts that hold these. The first kind is rude inside any word.
_RUDE_ANYWHERE = re.compile(
    "fuck|fck|fuk(?![aiu])|cunt|bitch|nigg|fagg|whore|slut|penis|vagina|porn|asshole|arsehole|dildo"
    "|wanker|bastard|retard|hitler|jizz|blowjob|pussy|dickhead|^shit(?![aiu])|(?:bull|dip|horse)shit"
)
_RUDE = word_set(
    """ass arse dumbass jackass cock dick prick twat tits boobs piss fag nazi rape rapist sex sexy
    cum anal anus kike spic chink coon dyke tranny kkk damn crap wank weed cocaine"""
)
_DISGUISES = str.maketrans("013457", "oieast")


def read_name(typed: str) -> Name | NameProblem:
    pieces = _pieces(typed)
    if len(pieces) != 1:
        return NameProblem.NOT_ONE_WORD if pieces else NameProblem.EMPTY
    shown = pieces[0].replace(".", "")  # phones would make a link of "ann.com"
    if shown.islower():
        shown = shown[0].title() + shown[1:]
    spelled = plain(shown)
    if len(spelled) > LONGEST_NAME or len(shown) > _MOST_CHARACTERS:
        return NameProblem.TOO_LONG
    if _is_reserved(spelled.lower()) or _is_reserved("".join(words_of(shown))):
        return NameProblem.RESERVED
    return Name(spelled[0].upper() + spelled[1:] if spelled.islower() else spelled, shown)


def name_from_profile(profile: str) -> Name | None:
    """The first word of a chat profile's name that will do."""
    names = map(read_name, _pieces(profile))
    return next((name for name in names if isinstance(name, Name)), None)


def _pieces(typed: str) -> list[str]:
    return [
        piece for piece in _PIECE.findall(visible(_CARD_PICTURES.sub(" ", typed))) if _shows(piece)
    ]


def _shows(piece: str) -> bool:
    return bool(plain(piece)) and any(char.isalnum() for char in piece)


def _is_reserved(word: str) -> bool:
    if word in _ALSO_NAMES:
        return False
    undisguised = word.translate(_DISGUISES)
    if undisguised in _RUDE or _RUDE_ANYWHERE.search(undisguised):
        return True
    cards = card_tokens((word,))
    # Letters alone, like "Asa" and "AJ", can be cut into cards too, but read as a name.
    is_cards = cards is not None and (not word.isalpha() or len(set(word)) == 1)
    return is_cards or word.isdigit() or undisguised in KNOWN_WORDS or undisguised in _OUR_WORDING
