"""Next steps as rows of buttons: a whole keyboard, or the few quick replies of a channel."""

from collections.abc import Iterable
from itertools import groupby

from msgspec.structs import replace

from engine.cards import Cards, Claim
from service import button_data
from service.model.commands import Call, Pick, Word
from service.model.messages import Buttons, Choice, Traits
from service.model.next_steps import Claims, Declarations, NextStep, Plays
from service.notices.recipient import Recipient
from service.planned_texts import NextSteps
from service.wording.choices import (
    PLAY,
    choice_for,
    choices_for,
    data_for_play,
    naming_its_group,
    suggested_plays,
)

Row = tuple[Choice, ...]

# The buttons of a row are equally wide. These widths are in characters, and suit a narrow phone.
ROW_WIDTH, PADDING, MOST_IN_A_ROW = 34, 2, 7
MOST_CARDS_TO_TAP = 70  # Telegram allows 100 buttons in all
FEW_CLAIMS = 3  # with more, a button for every size of each would fill the screen


def buttons_for(next_steps: NextSteps, traits: Traits) -> Buttons:
    if traits.has_keyboards:
        rows = _keyboard(next_steps)
        return tuple(tuple(naming_its_group(each, next_steps) for each in row) for row in rows)
    if not traits.quick_replies:
        return ()
    if not next_steps.viewpoint.view:  # between games, only a roll call has quick replies
        answers = [step for step in next_steps.steps if step.command in (Word.IN, Word.OUT)]
        next_steps = replace(next_steps, steps=answers)
    moves = [each for each in choices_for(next_steps, traits.plain) if each.play and not each.cards]
    return (tuple(moves[: traits.quick_replies]),) if moves else ()


def _keyboard(next_steps: NextSteps) -> Buttons:
    """BS and OK, or IN and OUT, have their own row. Then come the plays, and then the rest."""
    to = Recipient(next_steps.viewpoint, plain=False)
    calls, plays, others = list[Choice](), list[Row](), list[Choice]()
    for step in next_steps.steps:
        match step.command:
            case Plays(picked):
                plays += _in_rows(suggested_plays(step, to))
                plays += _cards(picked, step.play, to)
                plays += _play_picked(picked, step.play, to)
            case Claims(seat):
                plays += _play_by_claim(to.view.counts[seat], step.play, to)
            case Declarations(cards):
                plays += _play_picked(cards, step.play, to)
            case Call() | Word.OK | Word.IN | Word.OUT:
                calls.append(choice_for(step, to))
            case _:
                others.append(choice_for(step, to))
    return (*_in_rows(calls), *plays, *_in_rows(others))


def _cards(picked: Cards, play: str, to: Recipient) -> list[Row]:
    shown = _cards_to_tap(to.view.hand)
    cards = (choice_for(NextStep(Pick(card), play, card in picked), to) for card in shown)
    return _in_rows(cards, widest=2)  # a fixed width, so that ticking a card moves no other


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
        else:  # a bare rank would look like one of the cards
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
