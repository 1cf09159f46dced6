"""Tracking where the cards of each rank have gone.

A rank's trace has one mark for each of its cards outside our hand that we can place, newest
first. A to H are the seats, P is the pile and X is out of the game. A capital was seen; a small
letter was only claimed. Jokers, if there are any, come after the top rank.
"""

from collections.abc import Sequence
from dataclasses import replace
from operator import sub

from engine.bots.memory import Memory
from engine.cards import Card, Cards, Deck
from engine.events import Event, Passed, Played, PutDown, TurnedOver
from engine.protocol import View

PILE, GONE = "P", "X"
SEATS = "ABCDEFGH"
# When `Memory.heat` is above this, calls are often guesses, and say little of the caller's hand.
WILD = 200


def follow_cards(memory: Memory, view: View, events: Sequence[Event]) -> Memory:
    traces, heard = list(memory.traces or [""] * len(copies_by_rank(view.deck))), memory.heard
    if heard and not (events and isinstance(events[0], TurnedOver)):
        _believe_claim(traces, *heard)
    heard = None
    for event in events:
        match event:
            case PutDown():
                _onto_pile(traces, event.seat, event.cards)
            case Played() if event.seat != view.seat:
                heard = (event.seat, event.count, int(event.claim))
            case Passed() if event.cleared:
                _hand_over_pile(traces, GONE)
            case TurnedOver():
                heard = None
                if event.play.seat != view.seat:
                    _onto_pile(traces, event.play.seat, event.cards)
                if _hints_at_proof(event, memory) and event.caller != view.seat:
                    _credit_with_proof(traces, event, view.deck)
                if event.taker is not None:
                    _hand_over_pile(traces, "" if event.taker == view.seat else SEATS[event.taker])
    return replace(memory, traces=_trimmed(traces, view), heard=heard)


def copies_by_rank(deck: Deck) -> list[int]:
    return [deck.copies] * len(deck.ranks) + ([deck.jokers] if deck.jokers else [])


def held_by_rank(hand: Cards, deck: Deck) -> list[int]:
    held = [0] * len(copies_by_rank(deck))
    for card in hand:
        held[place_of(card)] += 1
    return held


def place_of(card: Card) -> int:
    """The card's index in a list by rank. Jokers come last."""
    return -1 if card.is_joker else card.rank - 1


def _believe_claim(traces: list[str], seat: int, count: int, rank: int) -> None:
    """Assume that an uncalled claim was true, and that the seat kept none of that rank."""
    trace, mark = traces[rank - 1], SEATS[seat]
    others = trace.replace(mark, "").replace(mark.lower(), "")
    traces[rank - 1] = others + PILE.lower() * count


def _onto_pile(traces: list[str], seat: int, cards: Cards) -> None:
    for card in cards:
        trace = traces[place_of(card)]
        mark = SEATS[seat] if SEATS[seat] in trace else SEATS[seat].lower()
        traces[place_of(card)] = PILE + trace.replace(mark, "", 1)


def _hints_at_proof(shown: TurnedOver, memory: Memory) -> bool:
    return shown.lie and shown.play.left > 0 and memory.heat[shown.play.count > 1] < WILD


def _credit_with_proof(traces: list[str], shown: TurnedOver, deck: Deck) -> None:
    """Whoever catches a lie probably holds the cards that disprove it."""
    assert shown.caller is not None
    rank, mark = int(shown.play.claim) - 1, SEATS[shown.caller]
    needed = deck.copies + 1 - shown.play.count - traces[rank].upper().count(mark)
    traces[rank] = mark.lower() * needed + traces[rank]


def _hand_over_pile(traces: list[str], mark: str) -> None:
    traces[:] = [trace.replace(PILE, mark).replace(PILE.lower(), mark.lower()) for trace in traces]


def _trimmed(traces: list[str], view: View) -> tuple[str, ...]:
    """Where a rank has more marks than cards, drop the claimed ones first, then the oldest seen."""
    rooms = map(sub, copies_by_rank(view.deck), held_by_rank(view.hand, view.deck))
    return tuple(
        trace if len(trace) <= room else "".join(sorted(trace, key=str.islower)[:room])
        for trace, room in zip(traces, rooms, strict=True)
    )
