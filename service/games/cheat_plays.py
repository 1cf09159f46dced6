"""The plays that a parsed text could mean in Cheat, where suits never matter."""

from dataclasses import replace

from engine.cards import Card, Claim, Rank, Suit, false_cards, without
from engine.cheat import most_held, of_rank
from engine.games import CHEAT, GAMES
from engine.protocol import View
from service.games.readings import Reading
from service.games.requests import CardGroup, Doubt, Request
from service.games.voice import Suggestion
from service.model.commands import Declare, PlayCards, Problem

_GAME = GAMES[CHEAT]
MOST_SUGGESTIONS = 3  # a pass counts as one of them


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
    true = [CardGroup(1, card.rank) for card in view.hand if card.rank == view.only_claim]
    if len(true) == 2 and plain and plain[0].parts == tuple(true):
        return plain[:1]
    return plain or requests


def _reading(request: Request, view: View) -> Reading:
    said, parts, doubt = request.said, request.parts, request.doubt
    claim = said.claim if said else view.only_claim or _own_rank(parts)
    if said and claim not in view.claims:
        return Reading(Problem.NOT_DUE, doubt)
    first = parts[0]
    is_claim = first.claimed and len(parts) == 1 and first.rank is not Rank.JOKER
    if is_claim and first.rank == claim and first.count is not None:
        parts = (CardGroup(first.count),)
    cards = _find_cards(parts, view, claim or most_held(view))
    if is_claim and first.rank not in view.claims and not said:
        # The player may be answering an old prompt, from when that rank was due.
        if cards is Problem.NOT_HELD or not view.only_claim:
            return Reading(Problem.NOT_DUE, doubt)
        doubt = Doubt.GUESS
    if isinstance(cards, Problem):
        return Reading(cards, doubt)
    if said and said.count not in (None, len(cards)):
        return Reading(Problem.COUNT_MISMATCH, doubt)
    if claim and claim in view.claims:
        return Reading(PlayCards(tuple(cards), claim, request.habit), doubt)
    if all(part.rank for part in parts):
        return Reading(Declare(tuple(cards)), doubt)
    return Reading(PlayCards(tuple(cards), most_held(view)), Doubt.GUESS)  # like "2 cards"


def _own_rank(parts: tuple[CardGroup, ...]) -> Rank | None:
    """The rank that all the named cards share, Jokers apart. None if they share none."""
    ranks = {part.rank for part in parts} - {None, Rank.JOKER}
    return ranks.pop() if len(ranks) == 1 else None


def _find_cards(parts: tuple[CardGroup, ...], view: View, claim: Claim) -> list[Card] | Problem:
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
    if wanted + to_pick not in view.play_sizes:
        return Problem.WRONG_COUNT
    if len(cards) < wanted:
        return Problem.NOT_HELD
    if wanted + to_pick > len(view.hand):
        return Problem.TOO_FEW_HELD
    if to_pick:
        rest = tuple(card for card in view.hand if card not in cards)
        cards += _GAME.pick(replace(view, hand=rest), to_pick, claim)
    return cards


def suggestions(view: View) -> list[Suggestion]:
    """True plays, the biggest first, and then the biggest with a false card added."""
    plainest, claim = _GAME.plainest_play(view)
    others = [(of_rank(view.hand, each), each) for each in view.claims if each != claim]
    others.sort(key=lambda play: -len(play[0]))
    true = [play for play in [(plainest, claim), *others] if play[0] and not false_cards(*play)]
    no_jokers = without(view.hand, of_rank(view.hand, Rank.JOKER))
    count = len(of_rank(view.hand, claim)) + 1
    can_bluff = count in view.play_sizes and count <= len(no_jokers)
    bluffs = [(_GAME.pick(replace(view, hand=no_jokers), count, claim), claim)] if can_bluff else []
    return [*true[: MOST_SUGGESTIONS - view.may_pass - len(bluffs)], *bluffs]
