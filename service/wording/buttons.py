"""Offers as rows of buttons: a whole keyboard, or the few quick replies that a channel allows."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.cards import RANKS, Cards, Claim, Suit
from engine.games import GAMES
from service.drafts import Offers
from service.games import GRAMMARS
from service.games.nouns import claimed_in_words, plural
from service.model.commands import Call, Pick, PlayCards, Word
from service.model.messages import Buttons, Choice, Traits
from service.model.offers import Answer, Claims, Declaration, Offer, Plays
from service.notices.play import ANSWER_LETTERS
from service.notices.recipient import SUIT_SYMBOLS, Recipient
from service.wording.choices import PLAY, PLAY_THESE, choice_for, choices_for, suggested_plays

Row = tuple[Choice, ...]

# They always come first and in this order, so that a finger knows where they are.
_ANSWERS = (Call(), Word.OK)
_CLAIM_ROWS: tuple[dict[Claim, str], ...] = (
    {suit: SUIT_SYMBOLS[suit] for suit in Suit},
    {rank: rank.symbol for rank in RANKS},
)
# The buttons of a row are equally wide. These suit a narrow phone.
ROW_WIDTH, PADDING, MOST_IN_A_ROW = 34, 2, 7


def buttons_for(offers: Offers, traits: Traits) -> Buttons:
    if traits.has_keyboards:
        return _keyboard(offers)
    if not (traits.quick_replies and offers.viewpoint.view):
        return ()
    moves = [each for each in choices_for(offers, traits.plain) if each.play and not each.cards]
    to = Recipient(offers.viewpoint, traits.plain)
    # These stay live, and the X of an earlier question would answer the latest.
    meanings = {
        ANSWER_LETTERS[offer.command.place]: _spelt_out(offer.command.meaning, to)
        for offer in offers.offers
        if isinstance(offer.command, Answer)
    }
    moves = [replace(each, command=meanings.get(each.command, each.command)) for each in moves]
    return (tuple(moves[: traits.quick_replies]),) if moves else ()


def _spelt_out(move: PlayCards | Call, to: Recipient) -> str:
    if isinstance(move, Call):
        return "BS"
    claim = [] if to.view.due else ["as", plural(move.claim)]
    return " ".join([PLAY_THESE, *to.card_names(move.cards), *claim])


def _keyboard(offers: Offers) -> Buttons:
    to = Recipient(offers.viewpoint, plain=False)
    answers = [offer for answer in _ANSWERS for offer in offers.offers if offer.command == answer]
    rows, others = _in_rows(choice_for(offer, to) for offer in answers), []
    for offer in offers.offers:
        match offer.command:
            case Plays(picked) if to.game in GRAMMARS:
                rows += _in_rows(suggested_plays(offer, to))
                rows += _cards(picked, offer.play, to)
                rows += _play_picked(picked, offer.play, to)
            case Claims(seat) if to.game in GRAMMARS:
                rows += _play_by_claim(to.view.counts[seat], offer.play, to)
            case Declaration():
                rows += _claims("as {}", offer.play)
            case Plays() | Claims():
                pass  # the game has no grammar
            case command if command not in _ANSWERS:
                others.append(choice_for(offer, to))
    return (*rows, *_in_rows(others))


def _cards(picked: Cards, play: str, to: Recipient) -> list[Row]:
    cards = {card: choice_for(Offer(Pick(card), play), to) for card in to.view.hand}
    for card in picked:
        cards[card] = replace(cards[card], label=f"✓{cards[card].label}")
    return _in_rows(cards.values(), widest=2)  # or picking a card would move the others


def _play_picked(picked: Cards, play: str, to: Recipient) -> list[Row]:
    if len(picked) not in GAMES[to.game].play_sizes:
        return []
    command = " ".join([PLAY_THESE, *to.card_names(picked)])
    if to.view.due is None:
        return _claims(f"{command} as {{}}", play)
    return [(Choice(to.text(PLAY, play=to.cards_as(picked, to.view.due)), command, play),)]


def _play_by_claim(held: int, play: str, to: Recipient) -> list[Row]:
    sizes, due = [size for size in GAMES[to.game].play_sizes if size <= held], to.view.due
    if due is None:
        return [row for size in sizes for row in _claims(f"{size} as {{}}", play)]
    return _in_rows(
        Choice(to.text(PLAY, play=size), claimed_in_words(size, due), play) for size in sizes
    )


def _claims(command: str, play: str) -> list[Row]:
    """A button for every suit and rank, which takes the place of `{}` in the command."""
    return [
        row
        for labels in _CLAIM_ROWS
        for row in _in_rows(
            Choice(label, command.format(plural(claim)), play) for claim, label in labels.items()
        )
    ]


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
