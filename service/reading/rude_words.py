"""Words that carriers filter, so that a text which held one might never arrive."""

import re

from service.languages.folders import CODES, description
from service.reading.words import word_set

_RUDE_INSIDE_A_WORD = re.compile(
    "fuck|fck|fuk(?![aiu])|cunt|bitch|nigg|fagg|whore|slut|penis|vagina|porn|asshole|arsehole|dildo"
    "|wanker|bastard|retard|hitler|jizz|blowjob|pussy|dickhead|^shit(?![aiu])|(?:bull|dip|horse)shit"
)
_RUDE = word_set(
    """ass arse dumbass jackass cock dick prick twat tits boobs piss fag nazi rape rapist sex sexy
    cum anal anus kike spic chink coon dyke tranny kkk damn crap wank weed cocaine"""
)
_RUDE_IN = {code: _RUDE | word_set(description(code).rude) for code in CODES}
_DISGUISES = str.maketrans("013457", "oieast")


def undisguised(word: str) -> str:
    return word.lower().translate(_DISGUISES)


def is_rude(word: str, language: str) -> bool:
    """Checks only English and `language`: one language's rude word can be a name in another."""
    word = undisguised(word)
    return word in _RUDE_IN.get(language, _RUDE) or _RUDE_INSIDE_A_WORD.search(word) is not None
