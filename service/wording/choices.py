"""The label and the command of each thing that a player is offered."""

from collections.abc import Iterator

from msgspec.structs import replace

from service.games import GRAMMARS
from service.games.nouns import plural
from service.model.commands import (
    AddBot,
    Call,
    Deal,
    Join,
    Kick,
    New,
    Options,
    Set,
    Solo,
    Watch,
    Word,
)
from service.model.drafts import Offers
from service.model.messages import Choice
from service.model.offers import Answer, Declaration, Offer, Plays
from service.wording.play import ANSWER_LETTERS, describe_answer
from service.wording.recipient import Recipient

_LABELS = {
    Word.OK: "let it go",
    Word.UNDO: "take it back",
    Word.BACK: "retake your seat",
    Word.AGAIN: "rematch",
    Word.LINK: "live table",
    Word.START: "get texts again",
}
# Without "the", a text like "2 3" could also mean two 3s, and we would have to ask.
_PLAY_THESE = "play the"


def choices_for(offers: Offers, plain: bool) -> tuple[Choice, ...]:
    to = Recipient(offers.viewpoint, plain)
    choices: list[Choice] = []
    for offer in offers.offers:
        choices += _plays(offer.play, to) if offer.command == Plays() else [choice_for(offer, to)]
    return tuple(choices)


def choice_for(offer: Offer, to: Recipient) -> Choice:
    label = None
    match offer.command:
        case Plays():
            label, command = "pick cards", _PLAY_THESE
        case Word() as word:
            label, command = _LABELS.get(word), word.name
        case Call():
            label, command = "call it a lie", "BS"
        case Answer(place, meaning):
            label, command = describe_answer(meaning, to), ANSWER_LETTERS[place]
        case Declaration(claim):
            command = plural(claim).lower()
        case Solo(options):
            label = None if options.game else "play against three bots now"
            command = _with_options("SOLO", options)
        case New():
            label, command = "host friends", "NEW"
        case Join(code):
            command = f"JOIN {code}"
        case Watch(code):
            command = f"WATCH {code}"
        case Deal(options):
            command = _with_options("DEAL", options)
        case Set(options):
            command = _with_options("SET", options)
        case AddBot():
            command = "BOT"
        case Kick(name):
            command = f"KICK {name}"
    return Choice(label or command, command, offer.play)


def _plays(play: str, to: Recipient) -> Iterator[Choice]:
    if to.game not in GRAMMARS:
        return
    for command, is_bluff in GRAMMARS[to.game].suggestions(to.view):
        yield Choice("a bluff" if is_bluff else "true", command, play)
    yield replace(choice_for(Offer(Plays(), play), to), cards=" ".join(to.card_names(to.view.hand)))


def _with_options(command: str, options: Options) -> str:
    rules = ("full",) if options.house_rules == () else options.house_rules or ()
    return " ".join(filter(None, [command, options.game, *rules, options.pace])).upper()
