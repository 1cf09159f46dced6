"""The plays that a parsed text could mean in Matching Bluff: two cards, and a rank or suit."""

from collections.abc import Iterator
from itertools import combinations, permutations

from engine.cards import Card, Cards, Claim, false_cards, in_order
from engine.games import GAMES, MATCHING
from engine.matching import PAIR, true_claim
from engine.protocol import View
from service.games.readings import Reading
from service.games.requests import CardGroup, Doubt, Request
from service.games.voice import Suggestion
from service.model.commands import Declare, PlayCards, Problem

_GAME = GAMES[MATCHING]


def readings(requests: list[Request], view: View) -> list[Reading]:
    return [reading for request in requests for reading in _readings(request, view)]


def _readings(request: Request, view: View) -> Iterator[Reading]:
    parts, said, doubt = request.parts, request.said, request.doubt
    counts = [PAIR if part.count is None else part.count for part in parts]
    if sum(counts) != PAIR:
        yield Reading(Problem.WRONG_COUNT, doubt)
    elif said and said.count not in (None, PAIR):
        yield Reading(Problem.COUNT_MISMATCH, doubt)
    elif claim := _claim_to_pick_for(request):
        yield _picked(request, claim, view)
    else:
        first, second = (
            part for part, count in zip(parts, counts, strict=True) for _ in range(count)
        )
        if not (first.rank and first.suit and second.rank and second.suit):
            doubt = max(doubt, Doubt.SLIGHT)
        pairs = _pairs(first, second, view.hand)
        if not pairs:
            yield Reading(Problem.NOT_HELD, doubt)
        for pair in pairs:
            declared = said.claim if said else true_claim(*pair)
            yield Reading(PlayCards(pair, declared) if declared else Declare(pair), doubt)


def _claim_to_pick_for(request: Request) -> Claim | None:
    """The claim, if the request names no particular cards: "two hearts", "A A", "2 as 8s"."""
    kinds = {(part.rank, part.suit) for part in request.parts}
    rank, suit = kinds.pop()
    if kinds or (rank and suit):
        return None
    kind = rank or suit
    if request.said is None:
        return kind
    return request.said.claim if kind in (None, request.said.claim) else None


def _picked(request: Request, claim: Claim, view: View) -> Reading:
    part, doubt = request.parts[0], request.doubt
    cards = in_order(_GAME.pick(view, PAIR, claim))
    if len(cards) < PAIR:
        return Reading(Problem.TOO_FEW_HELD, doubt)
    if false_cards(cards, claim):
        if not part.claimed and (part.rank or part.suit):
            return Reading(Problem.NOT_HELD, doubt)
        if part.count is None:  # ask before turning a bare "8s" into a bluff
            doubt = Doubt.GUESS
    return Reading(PlayCards(cards, claim), doubt)


def _pairs(first: CardGroup, second: CardGroup, hand: Cards) -> list[Cards]:
    pairs: dict[frozenset[Card], Cards] = {}
    for pair in permutations(hand, PAIR):
        if _fits(pair[0], first) and _fits(pair[1], second):
            pairs.setdefault(frozenset(pair), pair)
    return list(pairs.values())


def _fits(card: Card, part: CardGroup) -> bool:
    return part.rank in (None, card.rank) and part.suit in (None, card.suit)


def suggestions(view: View) -> Iterator[Suggestion]:
    """The first true pair in the hand, then the first pair that needs a lie."""
    pairs = list(combinations(view.hand, PAIR))
    matches = [(pair, claim) for pair in pairs if (claim := true_claim(*pair))]
    bluffs = [(pair, pair[0].suit) for pair in pairs if not true_claim(*pair)]
    yield from (*matches[:1], *bluffs[:1])
