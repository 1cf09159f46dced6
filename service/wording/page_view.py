"""Words for the parts of the table page that follow the game. Its template has the rest."""

from functools import cache

from engine.cards import Claim
from service.button_data import PLAY_THESE, as_claim
from service.games.nouns import exact_duration
from service.languages import by_count, message
from service.languages.fitting import fit
from service.model.commands import ChooseLanguage, Kick, Word
from service.model.offers import Offer, word_offered
from service.model.page_view import (
    Button,
    ClaimButton,
    LineKind,
    OpenPlay,
    PageLine,
    Picking,
    Reveal,
)
from service.model.records import LastPlay
from service.model.results import Result
from service.notices import ending
from service.notices.answers import last_play_was
from service.notices.base import Notice
from service.notices.play import play_sizes
from service.notices.recipient import Recipient, Viewpoint
from service.wording.choices import PLAY, choice_for

PLAYS_WORTH_COUNTING = 100  # a limit that is further off than this will hardly be reached


def button(offer: Offer, to: Recipient) -> Button:
    if isinstance(offer.command, Word | ChooseLanguage) and not offer.play:
        return _fixed_button(offer, to.language.code)
    return _button(offer, to)


@cache
def _fixed_button(offer: Offer, language: str) -> Button:
    """Most of a menu is the same for everyone, and every change at a table redraws it."""
    return _button(offer, Recipient(Viewpoint(language=language), plain=False, on_page=True))


def _button(offer: Offer, to: Recipient) -> Button:
    choice, command = choice_for(offer, to), offer.command
    name = command.name if isinstance(command, Kick) else ""
    question = to.text(word_offered(command).row.asks_first, name=name)
    return Button(choice.label, choice.command, choice.play, choice.note, asks_first=question)


def status(prompt: Notice, to: Recipient) -> str:
    return fit(prompt.words(to), plain=False)[0]


def pace_note(turn_ms: int, to: Recipient) -> str:
    return to.text("{time} a turn", time=exact_duration(turn_ms, to.language))


def last_play(last: LastPlay | None, to: Recipient) -> str:
    return to.text("Last play: {play}", play=to.whose(last.play)) if last else ""


def challenge(last: LastPlay | None, to: Recipient) -> PageLine | None:
    if not (last and last.cards):
        return None
    shown = Reveal(tuple(to.card_names(last.cards)), bool(last.was_lie))
    return PageLine(0, LineKind.OTHER, status(last_play_was(last.play, last.was_lie), to), shown)


def open_play(to: Recipient) -> OpenPlay | None:
    if (window := to.view.window) is None:
        return None
    yours, theirs = message("You played {claim}"), message("{name} played {claim}")
    claim = to.claimed(window.count, window.claim)
    said = to.text(
        yours if window.seat == to.seat else theirs, name=to.name(window.seat), claim=claim
    )
    said = said if window.left else to.text("{played}: the last!", played=said)
    return OpenPlay(window.number, window.count, said)


def plays_to_go(to: Recipient) -> str:
    left, to_go = to.view.turns_left, by_count("{count} play to go", "{count} plays to go")
    return to.text(to_go, count=left) if left <= PLAYS_WORTH_COUNTING else ""


def picking(play_id: str, to: Recipient) -> Picking:
    sizes, size = to.view.play_sizes, play_sizes(to)
    if rank := to.view.only_claim:
        labels = {count: to.text(PLAY, play=to.claimed(count, rank)) for count in sizes}
        hint = to.text("Tap {size} cards. They count as {due}, true or not.", size=size, due=to.due)
        return Picking(PLAY_THESE, play_id, labels, hint, rank.symbol, claims=[])
    claims = [_claim(claim, to) for claim in to.view.claims]
    hint = to.text("Tap {size} cards, and then what to call them, true or not.", size=size)
    return Picking(PLAY_THESE, play_id, dict.fromkeys(sizes, to.text("Play")), hint, "", claims)


def _claim(claim: Claim, to: Recipient) -> ClaimButton:
    caption = to.text("as {claim}", claim=to.plural(claim))
    return ClaimButton(to.symbol(claim), claim.symbol, as_claim(claim), caption)


def ending_lines(result: Result, to: Recipient) -> list[str]:
    return fit(ending.game_won(result).words(to), plain=False)[0].splitlines()
