"""Offers as rows of buttons: a whole keyboard, or the few quick replies that a channel allows."""

from collections.abc import Iterable
from itertools import groupby

from msgspec.structs import replace

from engine.cards import Cards, Claim
from service import button_data
from service.drafts import Offers
from service.model.commands import Call, Pick, Word
from service.model.messages import Buttons, Choice, Traits
from service.model.offers import Claims, Declarations, Offer, Plays
from service.notices.recipient import Recipient
from service.wording.choices import (
    PLAY,
    choice_for,
    choices_for,
    data_for_play,
    naming_its_group,
    suggested_plays,
)

Row = tuple[Choice, ...]

# The buttons of a row are equally wide. These suit a narrow phone.
ROW_WIDTH, PADDING, MOST_IN_A_ROW = 34, 2, 7
MOST_CARDS_TO_TAP = 70  # Telegram allows 100 buttons in all
FEW_CLAIMS = 3  # with more, a button for every size of each would fill the screen


def buttons_for(offers: Offers, traits: Traits) -> Buttons:
    if traits.has_keyboards:
        rows = _keyboard(offers)
        return tuple(tuple(naming_its_group(each, offers) for each in row) for row in rows)
    if not traits.quick_replies:
        return ()
    if not offers.viewpoint.view:  # between games, only a roll call has them
        answers = [offer for offer in offers.offers if offer.command in (Word.IN, Word.OUT)]
        offers = replace(offers, offers=answers)
    moves = [each for each in choices_for(offers, traits.plain) if each.play and not each.cards]
    return (tuple(moves[: traits.quick_replies]),) if moves else ()


def _keyboard(offers: Offers) -> Buttons:
    """BS and OK, or IN and OUT, have their own row. Then come the plays, and then the rest."""
    to = Recipient(offers.viewpoint, plain=False)
    calls, plays, others = list[Choice](), list[Row](), list[Choice]()
    for offer in offers.offers:
        match offer.command:
            case Plays(picked):
                plays += _in_rows(suggested_plays(offer, to))
                plays += _cards(picked, offer.play, to)
                plays += _play_picked(picked, offer.play, to)
            case Claims(seat):
                plays += _play_by_claim(to.view.counts[seat], offer.play, to)
            case Declarations(cards):
                plays += _play_picked(cards, offer.play, to)
            case Call() | Word.OK | Word.IN | Word.OUT:
                calls.append(choice_for(offer, to))
            case _:
                others.append(choice_for(offer, to))
    return (*_in_rows(calls), *plays, *_in_rows(others))


def _cards(picked: Cards, play: str, to: Recipient) -> list[Row]:
    shown = _cards_to_tap(to.view.hand)
    cards = (choice_for(Offer(Pick(card), play, card in picked), to) for card in shown)
    return _in_rows(cards, widest=2)  # or picking a card would move the others


def _cards_to_tap(hand: Cards) -> Cards:
    """A huge hand leaves out the last cards of the ranks that it has most of."""
    places = {card: n for _, run in groupby(hand, lambda c: c.rank) for n, card in enumerate(run)}
    return tuple(sorted(sorted(hand, key=places.__getitem__)[:MOST_CARDS_TO_TAP]))


def _play_picked(picked: Cards, play: str, to: Recipient) -> list[Row]:
    def choice(claim: Claim) -> Choice:
        if to.view.only_claim:
            label = to.text(PLAY, play=to.cards_as(picked, claim))
        elif to.voice.suits_matter:
            label = to.symbol(claim)
        else:  # so that it does not look like one of the cards
            label = to.text("as {claim}", claim=claim.symbol)
        return Choice(label, data_for_play(picked, claim, to), play)

    if len(picked) not in to.view.play_sizes:
        return []
    return _by_kind({claim: choice(claim) for claim in to.view.claims})


def _play_by_claim(held: int, play: str, to: Recipient) -> list[Row]:
    def choice(label: str, count: int | None, claim: Claim) -> Choice:
        return Choice(label, button_data.for_claim(count, claim), play)

    claims, sizes = to.view.claims, [size for size in to.view.play_sizes if size <= held]
    if to.view.only_claim:
        return _in_rows(choice(to.text(PLAY, play=size), size, claims[0]) for size in sizes)
    if len(claims) <= FEW_CLAIMS:
        return [tuple(choice(to.claimed(n, each), n, each) for each in claims) for n in sizes]
    count = sizes[0] if len(to.view.play_sizes) == 1 else None
    return _by_kind({each: choice(to.symbol(each), count, each) for each in claims})


def _by_kind(choices: dict[Claim, Choice]) -> list[Row]:
    """Suits and ranks have separate rows."""
    kinds = (map(choices.__getitem__, claims) for _, claims in groupby(choices, type))
    return [row for kind in kinds for row in _in_rows(kind)]


def _in_rows(choices: Iterable[Choice], widest: int = 0) -> list[Row]:
    rows: list[Row] = []
    for choice in choices:
        longer = (*rows[-1], choice) if rows else ()
        width = (widest or max((len(each.label) for each in longer), default=0)) + PADDING
        if rows and len(longer) <= min(MOST_IN_A_ROW, ROW_WIDTH // width):
            rows[-1] = longer
        else:
            rows.append((choice,))
    return rows
