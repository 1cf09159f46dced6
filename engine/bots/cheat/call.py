"""Deciding whether to call. Gains and losses are on the scale of the planner's costs."""

from random import Random

from engine.bots.cheat.card_tracking import WILD
from engine.bots.cheat.odds import Odds
from engine.bots.cheat.plan import NextTurn, Planner
from engine.bots.memory import Memory
from engine.events import Played
from engine.house_rules import rules_for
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
    turn = NextTurn(view.plays, view.claims, (view.seat - play.seat - 1) % len(view.counts))
    as_is = shifted = planner.cost(planner.hand, turn)
    if not view.keeps_order:
        shifted = planner.cost(planner.hand, _after_a_right_call(turn, view))
    gain = as_is - shifted + _setback(play, view.pile, odds.padding(play.seat))
    loss = planner.cost_with_pile(turn) - as_is
    if max(memory.heat) > WILD:
        # Taking the pile in order to play next only pays where lies are seldom called.
        loss = max(loss, LEAST_LOSS)
    lie = odds.of_lie(play)
    return lie * gain - (1 - lie) * loss > rng.gauss(MARGIN, whim)


def _after_a_right_call(turn: NextTurn, view: View) -> NextTurn:
    """We lead a new round, or else the liar plays again, which moves a sequence on by one."""
    rules = rules_for(view.house_rules)
    claims = turn.claims if rules.in_sequence else view.deck.ranks
    return NextTurn(turn.plays, claims, 0 if rules.has_rounds else turn.rivals + 1)


def _setback(play: Played, pile: int, padding: float) -> float:
    """What we gain if the seat that made this play has to take the pile."""
    nearness = PER_CARD_LEFT ** (play.left - 1)
    return SETBACK * nearness * (1 - PER_PILE_CARD**pile) * (1 + PADDER * padding**4)
