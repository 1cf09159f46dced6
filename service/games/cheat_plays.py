"""The plays that a parsed text could mean in Cheat, where suits never matter."""

from collections.abc import Iterator
from dataclasses import replace

from engine.cards import Card, Rank, Suit
from engine.games import CHEAT, GAMES
from engine.legality import is_due
from engine.protocol import View
from service.games.base import Suggestion
from service.games.readings import Reading
from service.games.requests import CardGroup, Doubt, Request
from service.model.commands import PlayCards, Problem

_GAME = GAMES[CHEAT]


def readings(requests: list[Request], view: View) -> list[Reading]:
    return [_reading(request, view) for request in _likely_requests(requests, view)]


def _likely_requests(requests: list[Request], view: View) -> list[Request]:
    """Hands show no suits, so "7s" is a spade only beside another suit."""
    suits = [{part.suit for part in request.parts if part.rank} - {None} for request in requests]
    most = max(map(len, suits))
    if most > 1:
        return [request for request, seen in zip(requests, suits, strict=True) if len(seen) == most]
    plain = [
        request for request, seen in zip(requests, suits, strict=True) if seen != {Suit.SPADES}
    ]
    # With 3s due and two of them held, "3 3" means those two cards, not three 3s.
    true_cards = sum(card.rank == view.due for card in view.hand)
    if true_cards == 2 and plain and plain[0].parts == (CardGroup(1, view.due),) * 2:
        return plain[:1]
    return plain or requests


def _reading(request: Request, view: View) -> Reading:
    due, said, parts, doubt = view.due, request.said, request.parts, request.doubt
    assert due is not None
    if said and not is_due(said.claim, due):
        return Reading(Problem.NOT_DUE, doubt)
    first = parts[0]
    is_claim = first.claimed and len(parts) == 1
    if is_claim and first.rank == due and first.count is not None:
        parts = (CardGroup(first.count),)
    cards = _find_cards(parts, view, due)
    if is_claim and first.rank != due and not said:
        # It may answer an old prompt, when that rank was due.
        if cards is Problem.NOT_HELD:
            return Reading(Problem.NOT_DUE, doubt)
        doubt = Doubt.GUESS
    if isinstance(cards, Problem):
        return Reading(cards, doubt)
    if said and said.count not in (None, len(cards)):
        return Reading(Problem.COUNT_MISMATCH, doubt)
    return Reading(PlayCards(tuple(cards), due, request.habit), doubt)


def _find_cards(parts: tuple[CardGroup, ...], view: View, due: Rank) -> list[Card] | Problem:
    """Find the cards in the hand that the parts describe."""
    cards: list[Card] = []
    wanted = to_pick = 0
    for part in parts:
        if part.rank is None:
            if part.suit:
                return Problem.NOT_DUE
            to_pick += part.count or 0
            continue
        held = [card for card in view.hand if card.rank is part.rank and card not in cards]
        count = max(len(held), 1) if part.count is None else part.count
        cards += held[:count]
        wanted += count
    if wanted + to_pick not in _GAME.play_sizes:
        return Problem.WRONG_COUNT
    if len(cards) < wanted:
        return Problem.NOT_HELD
    if wanted + to_pick > len(view.hand):
        return Problem.TOO_FEW_HELD
    if to_pick:
        rest = tuple(card for card in view.hand if card not in cards)
        cards += _GAME.pick(replace(view, hand=rest), to_pick, due)
    return cards


def suggestions(view: View) -> Iterator[Suggestion]:
    """Offers all the true cards, then those and one more."""
    assert view.due
    true_cards = sum(card.rank == view.due for card in view.hand)
    for count in (true_cards, true_cards + 1):
        if count in _GAME.play_sizes and count <= len(view.hand):
            yield _GAME.pick(view, count, view.due), view.due
