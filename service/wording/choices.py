"""Next steps as choices: each with its label, and the command that choosing it sends."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.bots import Level
from engine.cards import Card, Cards, Claim, false_cards
from service import button_data
from service.games.house_rules import VARIANTS, off
from service.games.nouns import rough_duration
from service.languages import NAMES, message
from service.model.commands import (
    AddBot,
    Allow,
    Call,
    ChooseLanguage,
    Command,
    Deal,
    HandOver,
    Join,
    Kick,
    Options,
    Pick,
    Rename,
    Set,
    Solo,
    Times,
    word_of,
)
from service.model.join_codes import is_code
from service.model.messages import Choice
from service.model.next_steps import Answer, Claims, Declarations, NextStep, Plays
from service.notices.play import ANSWER_LETTERS, describe_answer
from service.notices.recipient import Recipient
from service.planned_texts import NextSteps

LONGEST_LABEL = 20  # WhatsApp's limit
PLAY, _BLUFF = message("Play {play}"), message("Bluff {play}")
_SWITCHES = {word: each.label for name, each in VARIANTS.items() for word in (name, off(name))}


def choices_for(next_steps: NextSteps, plain: bool) -> tuple[Choice, ...]:
    to = Recipient(next_steps.viewpoint, plain)
    choices: list[Choice] = []
    for step in next_steps.steps:
        if isinstance(step.command, Plays):
            hand = " ".join(to.card_names(to.view.hand))
            choices += [*suggested_plays(step, to), replace(choice_for(step, to), cards=hand)]
        elif not step.is_done:
            choices.append(choice_for(step, to))
    return tuple(naming_its_group(choice, next_steps) for choice in choices)


def naming_its_group(choice: Choice, next_steps: NextSteps) -> Choice:
    """For a phone in several groups, put the code first, unless a play's id already gives it."""
    if choice.play or not next_steps.code or is_code(choice.command):
        return choice
    return replace(choice, command=f"{next_steps.code} {choice.command}")


def choice_for(step: NextStep, to: Recipient) -> Choice:
    match step.command:
        case Plays() | Claims():
            return Choice(to.text("Play"), button_data.PLAY_THESE, step.play)
        case Declarations(cards):
            claim = cards[0].suit if to.voice.suits_matter else to.view.claims[0]
            return Choice(to.plural(claim), data_for_play(cards, claim, to), step.play)
        case Answer(place, meaning):
            if isinstance(meaning, Call):
                what, data = _label(meaning, to), button_data.for_command(meaning)
            else:
                what = to.text("play {play}", play=to.cards(meaning.cards))
                data = data_for_play(meaning.cards, meaning.claim, to)
            label = f"{ANSWER_LETTERS[place]}: {what}"
            return Choice(label, data, step.play, note=describe_answer(meaning, to))
        case command:
            label = ("✓" if step.is_done else "") + _label(command, to)
            label += f" ({step.count})" if step.count else ""
            label += f" ({rough_duration(step.takes_ms, to.language)})" if step.takes_ms else ""
            note = to.text(word_of(command).row.note)
            return Choice(label, button_data.for_command(command), step.play, note=note)


def data_for_play(cards: Cards, claim: Claim, to: Recipient) -> str:
    return button_data.for_cards(to.card_names(cards), None if to.view.only_claim else claim)


def suggested_plays(step: NextStep, to: Recipient) -> Iterator[Choice]:
    for cards, claim in to.voice.suggestions(to.view):
        is_bluff = bool(false_cards(cards, claim))
        label = next(each for each in _labels(cards, claim, to) if len(each) <= LONGEST_LABEL)
        note = to.text("a bluff") if is_bluff else to.text("true")
        yield Choice(label, data_for_play(cards, claim, to), step.play, note=note)


def _labels(cards: Cards, claim: Claim, to: Recipient) -> Iterator[str]:
    """The labels that a play could have, longest first."""
    is_bluff = bool(false_cards(cards, claim))
    what = to.cards(cards) if to.voice.suits_matter else to.claimed(len(cards), claim)
    ways = [what]
    if is_bluff and to.voice.suits_matter:
        claims = to.plural(claim).lower(), to.symbol(claim)
        ways = [to.text("{cards} as {claim}", cards=what, claim=each) for each in claims]
    for way in ways:
        yield to.text(_BLUFF if is_bluff else PLAY, play=way)
        yield way
    yield what[:LONGEST_LABEL]  # in a language whose every wording is too long


def _label(command: Command, to: Recipient) -> str:
    word = word_of(command)
    match command:
        case Pick(Card() as card):
            return to.cards((card,))
        case Join(str(code), bare=True):
            return code
        case Solo(Options(str(game))):
            return to.text("Solo {title}", title=to.title_of(game))
        case AddBot(Level.EASY):
            return to.text("Add an easy bot")
        case AddBot(Level.HARD):
            return to.text("Add a hard bot")
        case Deal(options):
            words = [word.keyword, *button_data.option_words(options)]
            return " ".join(to.keywords(words)).capitalize()
        case Set(Options(str(game), (), None, Times(None, None))):
            return to.title_of(game)
        case Set(Options(None, (rule,), None, Times(None, None))) if rule in _SWITCHES:
            is_ticked = rule not in VARIANTS and not to.on_page  # a page draws its own tick
            return "✓" * is_ticked + to.text(_SWITCHES[rule])
        case Set(options) if options != Options():
            words = to.keywords(button_data.option_words(options))
            return " ".join(word.capitalize().replace("=", " ") for word in words)
        case ChooseLanguage(str(code)):
            return NAMES[code]
        case Kick(name) | Allow(name) | Rename(name) | HandOver(name):
            return to.text(word.row.label, name=name)
    return to.text(word.row.label)
