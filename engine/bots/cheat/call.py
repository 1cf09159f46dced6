"""Deciding whether to call. Gains and losses are in the planner's costs."""

from random import Random

from engine.bots.cheat.card_tracking import WILD
from engine.bots.cheat.odds import Odds
from engine.bots.cheat.plan import Planner
from engine.bots.memory import Memory
from engine.cheat import CLOCKWISE
from engine.events import Played
from engine.protocol import View

MARGIN = 0.3  # the least expected gain worth a call
LEAST_LOSS = 0.5
SETBACK = 1.8  # the gain in handing a big pile to a rival who is about to go out
PER_CARD_LEFT = 0.9
PER_PILE_CARD = 0.78
PADDER = 80.0  # how much more it matters to stop a rival who sheds cards by the handful


def call_pays(view: View, memory: Memory, play: Played, whim: float, rng: Random) -> bool:
    """Whether a call is expected to leave us better placed. `whim` adds some randomness."""
    assert view.seat is not None
    odds = Odds(view, memory)
    planner = Planner(view, memory, odds)
    our_turn = view.plays + (view.seat - play.seat - 1) % len(view.counts)
    as_is = planner.cost(planner.hand, our_turn)
    # A caught liar plays again, which moves every later rank on by one.
    shifted = as_is if CLOCKWISE in view.house_rules else planner.cost(planner.hand, our_turn + 1)
    gain = as_is - shifted + _setback(play, view.pile, odds.padding(play.seat))
    loss = planner.cost_with_pile(our_turn, view.plays) - as_is
    if max(memory.heat) > WILD:
        loss = max(loss, LEAST_LOSS)  # losing a call to gain the lead only pays at a steady table
    lie = odds.of_lie(play)
    return lie * gain - (1 - lie) * loss > rng.gauss(MARGIN, whim)


def _setback(play: Played, pile: int, padding: float) -> float:
    nearness = PER_CARD_LEFT ** (play.left - 1)
    return SETBACK * nearness * (1 - PER_PILE_CARD**pile) * (1 + PADDER * padding**4)
