"""What the service knows of each game beyond its rules. A new game adds a line to `_LISTED`."""

from engine.games import CHEAT, MATCHING
from service.games import cheat_plays, matching_plays
from service.games.base import GameVoice, Grammar
from service.games.cheat import CheatVoice
from service.games.matching import MatchingVoice

_LISTED: dict[str, tuple[GameVoice, Grammar]] = {
    CHEAT: (CheatVoice(), cheat_plays.GRAMMAR),
    MATCHING: (MatchingVoice(), matching_plays.GRAMMAR),
}
DEFAULT_GAME = CHEAT

VOICES = {game: voice for game, (voice, _) in _LISTED.items()}
GRAMMARS = {game: grammar for game, (_, grammar) in _LISTED.items()}
GAMES = VOICES  # the name that release 1 made public
