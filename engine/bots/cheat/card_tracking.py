"""Tracking where the cards of each rank have gone.

A rank's trace has one mark for each of its cards outside our hand that we can place, newest
first. A to H are the seats and P is the pile. A capital was seen; a small letter was only claimed.
"""

from collections.abc import Sequence
from dataclasses import replace

from engine.bots.memory import Memory
from engine.cards import Cards, Suit
from engine.events import Event, Played, PutDown, TurnedOver
from engine.protocol import View

COPIES = len(Suit)
PILE = "P"
SEATS = "ABCDEFGH"
# When `Memory.heat` is above this, calls are often guesses, and say little of the caller's hand.
WILD = 200


def follow_cards(memory: Memory, view: View, events: Sequence[Event]) -> Memory:
    traces, heard = list(memory.traces or [""] * view.ranks), memory.heard
    if heard and not (events and isinstance(events[0], TurnedOver)):
        _believe_claim(traces, *heard)
    heard = None
    for event in events:
        match event:
            case PutDown():
                _onto_pile(traces, event.seat, event.cards)
            case Played() if event.seat != view.seat:
                heard = (event.seat, event.count, int(event.claim))
            case TurnedOver():
                heard = None
                if event.play.seat != view.seat:
                    _onto_pile(traces, event.play.seat, event.cards)
                if _hints_at_proof(event, memory) and event.caller != view.seat:
                    _credit_with_proof(traces, event)
                if event.taker is not None:
                    _hand_over_pile(traces, "" if event.taker == view.seat else SEATS[event.taker])
    return replace(memory, traces=_trimmed(traces, view), heard=heard)


def held_by_rank(hand: Cards, ranks: int) -> list[int]:
    held = [0] * ranks
    for card in hand:
        held[card.rank - 1] += 1
    return held


def _believe_claim(traces: list[str], seat: int, count: int, rank: int) -> None:
    """Assume that an uncalled claim was true, and that the seat kept none of that rank."""
    trace, mark = traces[rank - 1], SEATS[seat]
    seen = min(count, trace.count(mark))
    others = trace.replace(mark, "").replace(mark.lower(), "")
    traces[rank - 1] = PILE * seen + others + PILE.lower() * (count - seen)


def _onto_pile(traces: list[str], seat: int, cards: Cards) -> None:
    for card in cards:
        trace = traces[card.rank - 1]
        mark = SEATS[seat] if SEATS[seat] in trace else SEATS[seat].lower()
        traces[card.rank - 1] = PILE + trace.replace(mark, "", 1)


def _hints_at_proof(shown: TurnedOver, memory: Memory) -> bool:
    return shown.lie and shown.play.left > 0 and memory.heat[shown.play.count > 1] < WILD


def _credit_with_proof(traces: list[str], shown: TurnedOver) -> None:
    """Whoever catches a lie probably holds the cards that disprove it."""
    assert shown.caller is not None
    rank, mark = int(shown.play.claim) - 1, SEATS[shown.caller]
    needed = COPIES + 1 - shown.play.count - traces[rank].upper().count(mark)
    traces[rank] = mark.lower() * needed + traces[rank]


def _hand_over_pile(traces: list[str], mark: str) -> None:
    traces[:] = [trace.replace(PILE, mark).replace(PILE.lower(), mark.lower()) for trace in traces]


def _trimmed(traces: list[str], view: View) -> tuple[str, ...]:
    """Where a rank has more marks than cards, drop the claimed ones first, then the oldest seen."""
    held = held_by_rank(view.hand, view.ranks)
    return tuple(
        trace if len(trace) <= room else "".join(sorted(trace, key=str.islower)[:room])
        for trace, room in zip(traces, (COPIES - count for count in held), strict=True)
    )
