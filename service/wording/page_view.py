"""Words for the parts of the table page that follow the game. Its template has the rest."""

from functools import cache

from msgspec.structs import replace

from engine.cards import Claim
from service.button_data import PLAY_THESE, as_claim
from service.games import voice_of
from service.games.nouns import capitalised, exact_duration
from service.languages import Language, by_count, message
from service.languages.fitting import fit
from service.model.commands import Call, ChooseLanguage, Kick, Word
from service.model.next_steps import NextStep, word_of_any
from service.model.page_view import Button, ClaimButton, Ending, OpenPlay, Picking, Standing
from service.model.records import LastPlay
from service.model.results import Result
from service.notices import ending
from service.notices.base import Notice
from service.notices.play import play_sizes
from service.notices.recipient import Recipient, Viewpoint
from service.wording.choices import PLAY, choice_for

PLAYS_WORTH_COUNTING = 100  # a limit that is further off than this will hardly be reached


def button(step: NextStep, to: Recipient) -> Button:
    if isinstance(step.command, Word | Call | ChooseLanguage):
        return replace(_fixed_button(step.command, to.language.code), play=step.play)
    return _button(step, to)


@cache
def _fixed_button(command: Word | Call | ChooseLanguage, language: str) -> Button:
    """Cached, since most buttons are the same for everyone and every change redraws them."""
    to = Recipient(Viewpoint(language=language), plain=False, on_page=True)
    return _button(NextStep(command), to)


@cache
def rules(game: str, house_rules: tuple[str, ...], language: Language) -> str:
    return voice_of(game, language).rules(house_rules, by_tapping=True)


def _button(step: NextStep, to: Recipient) -> Button:
    choice, command = choice_for(step, to), step.command
    name = command.name if isinstance(command, Kick) else ""
    question = to.text(word_of_any(command).row.asks_first, name=name)
    return Button(choice.label, choice.command, choice.play, choice.note, asks_first=question)


def sentence(notice: Notice, to: Recipient) -> str:
    return fit(notice.words(to), to.plain)[0]


def sentences(notice: Notice, to: Recipient) -> list[str]:
    return [fit([phrase], to.plain)[0] for phrase in notice.words(to) if phrase]


def pace_note(turn_ms: int, to: Recipient) -> str:
    return to.text("{time} a turn", time=exact_duration(turn_ms, to.language))


def last_play(last: LastPlay | None, to: Recipient) -> str:
    return to.text("Last play: {play}", play=to.whose(last.play)) if last and to.view.pile else ""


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
    if len(to.view.playing) < len(to.view.counts):
        return to.text("Playoff")
    left, to_go = to.view.turns_left, by_count("{count} play to go", "{count} plays to go")
    return to.text(to_go, count=left) if left <= PLAYS_WORTH_COUNTING else ""


def picking(play_id: str, to: Recipient) -> Picking:
    view, size = to.view, play_sizes(to)
    one_claim = message("Tap {size} cards. They count as {due}, true or not.")
    a_choice = message("Tap {size} cards, and then what to call them, true or not.")
    return Picking(
        PLAY_THESE,
        play_id,
        list(view.play_sizes),
        hint=to.text(one_claim if view.only_claim else a_choice, size=size, due=to.due),
        too_many=to.text("No more than {most} cards. Put one back.", most=view.play_sizes[-1]),
        claims=[_claim(claim, to) for claim in view.claims],
    )


def _claim(claim: Claim, to: Recipient) -> ClaimButton:
    return ClaimButton(
        to.symbol(claim),
        claim.symbol,
        as_claim(claim),
        caption=to.text("as {claim}", claim=to.plural(claim)),
        labels={size: to.text(PLAY, play=to.claimed(size, claim)) for size in to.view.play_sizes},
        true_cards=[str(card) for card in to.view.hand if card.fits(claim)],
    )


def ending_of(result: Result, to: Recipient) -> Ending:
    """The winners come first, and then those with the fewest cards."""

    def standing(seat: int) -> Standing:
        name, record = result.names[seat], result.won.highlights.record_of(seat)
        return Standing(
            capitalised(to.text("you")) if to.is_nameless and to.is_called(name) else name.shown,
            has_won=seat in result.won.seats,
            cards_left=result.cards_left.get(seat),
            lies_got_by=record.lies_got_by,
            wins=dict(result.score).get(name, 0),
        )

    standings = sorted(
        map(standing, range(len(result.names))),
        key=lambda row: (not row.has_won, row.cards_left is None, row.cards_left),
    )
    highlights = sentences(ending.best_moments(result), to)
    return Ending(sentence(ending.verdict(result), to), standings, highlights)
