"""What the service knows of each game beyond its rules. A new game adds a line to `_LISTED`."""

from functools import cache

from engine.bots.levels import Level
from engine.games import CHEAT, GAMES, MATCHING
from service.games.cheat import CheatVoice
from service.games.house_rules import FULL, LENGTHS, RULE_WORDS, VARIANTS
from service.games.matching import MatchingVoice
from service.games.voice import GameVoice
from service.languages import ENGLISH, Language
from service.model.commands import Options, Pace

_LISTED: dict[str, type[GameVoice]] = {CHEAT: CheatVoice, MATCHING: MatchingVoice}
DEFAULT_GAME = CHEAT

VOICES = {game: voice(ENGLISH) for game, voice in _LISTED.items()}


@cache
def voice_of(game: str, language: Language) -> GameVoice:
    return _LISTED[game](language)


def options_named(chosen: set[str]) -> Options | None:
    """The options that these words choose. None if they name two games, paces or levels."""
    games = [game for game in GAMES if game in chosen]
    paces = [pace for pace in Pace if pace in chosen]
    levels = [level for level in Level if level in chosen]
    if any(len(kind) > 1 for kind in (games, paces, levels)):
        return None
    house_rules = tuple(word for word in RULE_WORDS if word in chosen)
    game, pace = next(iter(games), None), next(iter(paces), None)
    return Options(game, house_rules, pace, level=next(iter(levels), None))


def lengths_on_offer(game: str) -> list[str]:
    """The lengths that this game can be played at, shortest first."""
    return [word for word in LENGTHS if word in (*GAMES[game].house_rules, FULL)]


def variants_on_offer(game: str) -> list[str]:
    return [name for name in VARIANTS if name in GAMES[game].house_rules]
