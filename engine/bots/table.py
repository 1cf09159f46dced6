"""Each game's bot and reference opponents. A new game is one more entry in `BOTS`."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, Protocol

from engine.bots.cheat.bot import CheatBot
from engine.bots.levels import Level
from engine.bots.matching import MatchingBot
from engine.bots.memory import Memory
from engine.bots.reference import honest_cheat, honest_matching, random_cheat, random_matching
from engine.cards import Cards, Claim
from engine.events import Event, Played
from engine.games import CHEAT, MATCHING
from engine.protocol import View

ReferencePlay = Callable[[View, Random], tuple[Cards, Claim]]


class Bot(Protocol):
    def remember(self, memory: Memory, view: View, events: Sequence[Event]) -> Memory: ...

    def play(self, level: Level, view: View, memory: Memory, rng: Random) -> tuple[Cards, Claim]:
        """The cards to put down, and their claim. With no cards, the bot passes."""

    def calls(self, level: Level, view: View, play: Played, memory: Memory, rng: Random) -> bool:
        """Asked only about a play that this seat may call."""


class GameBots(NamedTuple):
    bot: Bot
    random_play: ReferencePlay
    honest_play: ReferencePlay


BOTS = {
    CHEAT: GameBots(CheatBot(), random_cheat, honest_cheat),
    MATCHING: GameBots(MatchingBot(), random_matching, honest_matching),
}
