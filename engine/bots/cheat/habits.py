"""Learning a table's habits: who pads plays with false cards, and how readily plays are called."""

from collections.abc import Sequence
from dataclasses import replace

from engine.bots.cheat.odds import USUAL_PADDING, Odds
from engine.bots.memory import Memory
from engine.events import Event, Played, TurnedOver
from engine.protocol import View

# Each habit is a running average over about this many plays.
PADDING_SPAN = 3
CALLING_SPAN = 20


def note_habits(memory: Memory, view: View, events: Sequence[Event]) -> Memory:
    padding = list(memory.padding or [USUAL_PADDING] * len(view.counts))
    heat, churn = list(memory.heat), memory.churn
    for event in events:
        # Last plays teach nothing: they are forced, and everyone calls them.
        match event:
            case Played() if event.left:
                heat[event.count > 1] = _decayed(heat[event.count > 1])
                churn = _decayed(churn)
            case TurnedOver(play, int(caller)) if play.left:
                if play.count > 1:
                    padding[play.seat] += (100 * event.lie - padding[play.seat]) // PADDING_SPAN
                if caller != view.seat:
                    hunch = Odds(view, memory).of_hunch(play, caller) if event.lie else 1
                    heat[play.count > 1] += round(1000 * hunch / CALLING_SPAN)
                    churn += 1000 // CALLING_SPAN
    return replace(memory, padding=tuple(padding), heat=(heat[0], heat[1]), churn=churn)


def _decayed(rate: int) -> int:
    return rate * (CALLING_SPAN - 1) // CALLING_SPAN
