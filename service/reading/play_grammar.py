"""The grammar of a play. It lists every way to parse the words, without looking at the hand.

request = parts [["as"] claim] | claim ["with"] parts
parts   = part {["and"] part}
"""

from collections.abc import Iterator

from msgspec.structs import replace

from service.games.requests import CardGroup, Doubt, Request, StatedClaim
from service.model.commands import Habit
from service.reading.card_words import AND, AS, Tokens
from service.reading.play_parts import Circumstances, PartRules


def requests_in(tokens: Tokens, circumstances: Circumstances) -> list[Request]:
    rules = PartRules(tokens, circumstances)
    found = _parse_from(rules, (), Doubt.NONE, 0)
    if not tokens[0].rank or tokens[0].number:
        found += _claim_first(rules)
    if any(token.guessed for token in tokens):
        return [replace(request, doubt=Doubt.GUESS) for request in found]
    return found


def claim_in(tokens: Tokens) -> StatedClaim | None:
    """The claim that these words make. None if they are anything more than a claim."""
    return PartRules(tokens, Circumstances()).claim()


def _parse_from(
    rules: PartRules, before: tuple[CardGroup, ...], doubt: Doubt, at: int
) -> list[Request]:
    """Every way to parse the tokens from `at` to the end, after the parts in `before`."""
    found = []
    for part, end in rules.parts(at):
        parts, worst = (*before, part), max(doubt, part.doubt)
        if end == rules.end:
            found.append(Request(parts, None, worst))
            continue
        next_part = end + (rules.tokens[end].word in AND)
        if rules.tokens[next_part].word in AS:
            found += _with_as(rules, Request(parts, None, worst), next_part)
        elif rules.tokens[rules.end - 1].spelled:
            found += _without_as(rules, Request(parts, None, worst), end)
        if len(parts) < rules.most:
            found += _parse_from(rules, parts, worst, next_part)
    return found


def _with_as(rules: PartRules, cards: Request, at: int) -> Iterator[Request]:
    doubled = rules.tokens[at + 1].word == "as" and at + 2 < rules.end  # "claimed as kings"
    said = rules.claim(at + 1 + doubled)
    if said is None:
        return
    number = rules.tokens[0].number
    if at > 1 or number is None:
        yield replace(cards, said=said)
        return
    # "3 as kings" is the card, or that many cards.
    yield replace(cards, said=said, habit=Habit.CARD)
    if number <= rules.most:
        yield Request((CardGroup(number),), said, habit=Habit.COUNT)


def _without_as(rules: PartRules, cards: Request, at: int) -> Iterator[Request]:
    """A claim that follows its cards with no "as", like "AH 10C hearts" and "7 10, 2 kings"."""
    said, last_card = rules.claim(at), rules.tokens[at - 1]
    if said is None:
        return
    if not rules.due and cards.parts[-1].suit:
        # In "AD as hearts" the "as" is hardly the Ace of spades.
        doubt = Doubt.SLIGHT if last_card.card and last_card.word != "as" else Doubt.GUESS
    elif rules.tokens[rules.end - 1].plural in rules.due and _counts_agree(said, cards):
        doubt = Doubt.NONE if said.count and at > 1 else Doubt.GUESS
    else:
        return
    yield replace(cards, said=said, doubt=max(cards.doubt, doubt))


def _claim_first(rules: PartRules) -> Iterator[Request]:
    """A claim before its cards, like "2 kings: 7 10", which could be mistaken for four cards."""
    for count, at in ((None, 0), *rules.counts(0)):
        token = rules.tokens[at]
        claim = token.plural or token.suit
        if claim and (claim in rules.due if rules.due else token.spelled):
            said, start = StatedClaim(claim, count), at + 1 + (rules.tokens[at + 1].word == "with")
            for cards in _parse_from(rules, (), Doubt.NONE, start):
                if cards.said is None and _counts_agree(said, cards):
                    yield replace(cards, said=said)


def _counts_agree(said: StatedClaim, cards: Request) -> bool:
    return said.count in (None, sum(part.count or 0 for part in cards.parts))
