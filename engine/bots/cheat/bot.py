"""The three levels: easy looks one turn ahead, normal plans, and hard also tracks the cards."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from engine.bots.cheat.call import call_pays
from engine.bots.cheat.card_tracking import follow_cards
from engine.bots.cheat.easy import calls_by_feel, play_by_feel
from engine.bots.cheat.habits import note_habits
from engine.bots.cheat.play import planned_play
from engine.bots.levels import Level
from engine.bots.memory import Memory
from engine.cards import Cards, Claim
from engine.events import Event, Played
from engine.protocol import View

# How much randomness goes into a decision, on the scale of the planner's costs.
WHIM = {Level.NORMAL: 2.0, Level.HARD: 0.15}
# How often a normal bot plays as easy does, which makes it beatable and livelier.
NORMAL_LAPSES = 0.25
# It does so more often in a party game, where always planning would put it out in three turns.
PARTY_PLAY_LAPSES = 0.5
# With cards unseen a lie can seldom be proved, so normal bots also call on a hunch.
PARTY_HUNCHES = 0.45  # divided among the seats that may call

# A tired bot calls less. It starts to tire after STAMINA / seats plays, since big tables stall
# soonest, and is fully tired PLAYS_TO_TIRE plays later.
STAMINA = {Level.EASY: 120, Level.NORMAL: 200, Level.HARD: 1200}
SMALL_TABLE = 4  # fewer seats count as this many
PLAYS_TO_TIRE = 100
TIRING_CHURN = 100  # with fewer calls than this per 1,000 plays, it tires less
# A party game has a short limit, so there tiredness is counted in turns per seat.
PARTY_STAMINA = 2.5
PARTY_TURNS_TO_TIRE = 4


class CheatBot:
    def remember(self, memory: Memory, view: View, events: Sequence[Event]) -> Memory:
        return follow_cards(note_habits(memory, view, events), view, events)

    def play(self, level: Level, view: View, memory: Memory, rng: Random) -> tuple[Cards, Claim]:
        lapses = PARTY_PLAY_LAPSES if view.deck.unseen else NORMAL_LAPSES
        if _plays_as_easy(level, lapses, rng):
            return play_by_feel(view, rng)
        return planned_play(view, _usable_memory(level, memory), WHIM[level], rng)

    def calls(self, level: Level, view: View, play: Played, memory: Memory, rng: Random) -> bool:
        if not play.left:
            return True  # if it is true the game is over anyway
        if rng.random() < _tiredness(level, view, memory):
            return False
        has_hunches = level is Level.NORMAL and view.deck.unseen
        if has_hunches and rng.random() < PARTY_HUNCHES / (len(view.counts) - 1):
            return True
        if _plays_as_easy(level, NORMAL_LAPSES, rng):
            return calls_by_feel(view, play, rng)
        return call_pays(view, _usable_memory(level, memory), play, WHIM[level], rng)


def _plays_as_easy(level: Level, lapses: float, rng: Random) -> bool:
    return level is Level.EASY or (level is Level.NORMAL and rng.random() < lapses)


def _usable_memory(level: Level, memory: Memory) -> Memory:
    return memory if level is Level.HARD else replace(memory, traces=())


def _tiredness(level: Level, view: View, memory: Memory) -> float:
    """The chance of not calling, whatever the odds. Nobody goes out while every lie is called."""
    seats = len(view.counts)
    if view.deck.unseen and level is not Level.HARD:
        tired = (view.turns / seats - PARTY_STAMINA) / PARTY_TURNS_TO_TIRE
    else:
        tired = (view.turns - STAMINA[level] / max(SMALL_TABLE, seats)) / PLAYS_TO_TIRE
    return min(1, tired) * min(1, memory.churn / TIRING_CHURN)
