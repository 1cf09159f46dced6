"""Deciding whether to call. Gains and losses are on the scale of the planner's costs."""

from random import Random

from engine.bots.cheat.card_tracking import WILD
from engine.bots.cheat.odds import Odds
from engine.bots.cheat.plan import Planner
from engine.bots.memory import Memory
from engine.cheat import CLOCKWISE
from engine.events import Played
from engine.protocol import View

MARGIN = 0.3  # the least expected gain worth a call
LEAST_LOSS = 0.5  # the least that a wrong call costs, at a table that often calls with no proof
SETBACK = 1.8  # the gain in handing a big pile to a rival who is about to go out
PER_CARD_LEFT = 0.9  # that gain is multiplied by this for each further card that the rival holds
PER_PILE_CARD = 0.78  # the lower this is, the sooner a pile counts as big
PADDER = 80.0  # how much more it matters to stop a rival who often adds false cards to a play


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
        # Taking the pile in order to play next only pays where lies are seldom called.
        loss = max(loss, LEAST_LOSS)
    lie = odds.of_lie(play)
    return lie * gain - (1 - lie) * loss > rng.gauss(MARGIN, whim)


def _setback(play: Played, pile: int, padding: float) -> float:
    """What we gain if the seat that made this play has to take the pile."""
    nearness = PER_CARD_LEFT ** (play.left - 1)
    return SETBACK * nearness * (1 - PER_PILE_CARD**pile) * (1 + PADDER * padding**4)
