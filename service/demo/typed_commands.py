"""Translates a choice's English command into what a player would type in their own language."""

import re

from engine.cards import RANKS, Suit
from service.button_data import PLAY_THESE
from service.games.nouns import plural
from service.languages import Language
from service.model.commands import Word

_OF_TWO_WORDS = [word.keyword for word in Word if " " in word.keyword]
_KEYWORD = re.compile(rf"\b({'|'.join(_OF_TWO_WORDS)}|[A-Z]+)\b")
_CLAIMS = {plural(claim): claim for claim in (*RANKS, *Suit)}


def as_typed(command: str, language: Language) -> str:
    if not command.startswith(PLAY_THESE):
        return _KEYWORD.sub(lambda found: _keyword(found[0], language), command)
    cards, _, claim = command.removeprefix(PLAY_THESE).partition(" as ")
    # Translators: what a player types before their cards. It must make "2 3" a Two and a Three.
    play = language.text("play the") + cards
    if not claim:
        return play
    return language.text("{cards} as {claim}", cards=play, claim=plural(_CLAIMS[claim], language))


def _keyword(english: str, language: Language) -> str:
    """The catalogue has a command in capitals, and an option in lower case."""
    command = language.keyword(english)
    return command if command != english else language.keyword(english.lower()).upper()
