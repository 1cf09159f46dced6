"""What the service knows of each game beyond its rules. A new game adds a line to `_LISTED`."""

from functools import cache

from engine.bots.levels import Level
from engine.cheat import PARTY, QUICK
from engine.games import CHEAT, GAMES, MATCHING
from service.games.base import GameVoice
from service.games.cheat import CheatVoice
from service.games.matching import MatchingVoice
from service.languages import ENGLISH, Language
from service.model.commands import Options, Pace

_LISTED: dict[str, type[GameVoice]] = {CHEAT: CheatVoice, MATCHING: MatchingVoice}
DEFAULT_GAME = CHEAT

VOICES = {game: voice(ENGLISH) for game, voice in _LISTED.items()}
LENGTH_RULES = (QUICK, PARTY)  # the house rules that shorten a game; it can have only one
FULL = "full"  # the word for a game with no house rules
HOUSE_RULES = tuple(dict.fromkeys(rule for game in GAMES.values() for rule in game.house_rules))


@cache
def voice_of(game: str, language: Language) -> GameVoice:
    return _LISTED[game](language)


def options_named(chosen: set[str]) -> Options | None:
    """None if they contradict each other."""
    games = [game for game in GAMES if game in chosen]
    paces = [pace for pace in Pace if pace in chosen]
    rules = tuple(rule for rule in HOUSE_RULES if rule in chosen)
    levels = [level for level in Level if level in chosen]
    if any(len(kind) > 1 for kind in (games, paces, levels, chosen & {FULL, *LENGTH_RULES})):
        return None
    house_rules = rules if rules or FULL in chosen else None
    game, pace = next(iter(games), None), next(iter(paces), None)
    return Options(game, house_rules, pace, level=next(iter(levels), None))


def lengths_on_offer(game: str) -> list[tuple[str, ...]]:
    """The house rules of each length of a game, shortest first."""
    return [*((rule,) for rule in LENGTH_RULES if rule in GAMES[game].house_rules), ()]


def chosen_length(house_rules: tuple[str, ...]) -> tuple[str, ...]:
    """Which of `lengths_on_offer` these rules have. It is empty for the full game."""
    return tuple(rule for rule in house_rules if rule in LENGTH_RULES)
