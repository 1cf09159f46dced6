"""The label and the command of each thing that a player is offered."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.cards import Card
from service.drafts import Offers
from service.games import GRAMMARS
from service.games.nouns import claimed_in_words, plural
from service.languages import NAMES, message
from service.model.commands import (
    AddBot,
    Call,
    ChooseLanguage,
    Deal,
    Join,
    Kick,
    New,
    Options,
    Pick,
    Set,
    Solo,
    Watch,
    Word,
)
from service.model.languages import ENGLISH_CODE
from service.model.messages import Choice
from service.model.offers import Answer, Claims, Declaration, Offer, Plays
from service.notices.play import ANSWER_LETTERS, describe_answer
from service.notices.recipient import Recipient

LONGEST_LABEL = 20  # that WhatsApp takes
_LABELS = {
    Word.COMMANDS: message("Commands"),
    Word.HAND: message("Hand"),
    Word.LEAVE: message("Leave"),
    Word.PAUSE: message("Pause"),
    Word.RECAP: message("Recap"),
    Word.RESUME: message("Resume"),
    Word.RULES: message("Rules"),
    Word.SCORE: message("Score"),
    Word.STATUS: message("Status"),
    Word.OK: message("OK"),
    Word.NO: message("Keep playing"),
    Word.UNDO: message("Take it back"),
    Word.BACK: message("Take my seat back"),
    Word.AGAIN: message("Play again"),
    Word.LINK: message("Live table"),
    Word.START: message("Get texts again"),
    Word.FINISH: message("End the game"),
    Word.MUTE: message("Mute table talk"),
    Word.UNMUTE: message("Unmute table talk"),
}
_NOTES = {Word.OK: message("let it go"), Word.AGAIN: message("when all are in")}
PLAY, _BLUFF = message("Play {play}"), message("Bluff {play}")
# Without "the", a text like "2 3" could also mean two 3s, and we would have to ask.
PLAY_THESE = "play the"


def choices_for(offers: Offers, plain: bool) -> tuple[Choice, ...]:
    to = Recipient(offers.viewpoint, plain)
    choices: list[Choice] = []
    for offer in offers.offers:
        if not isinstance(offer.command, Plays):
            choices.append(choice_for(offer, to))
        elif to.game in GRAMMARS:
            hand = " ".join(to.card_names(to.view.hand))
            choices += [*suggested_plays(offer, to), replace(choice_for(offer, to), cards=hand)]
    return tuple(choices)


def choice_for(offer: Offer, to: Recipient) -> Choice:
    """Its command is English, which works in every language."""
    note = ""
    match offer.command:
        case Plays() | Claims():
            label, command = to.text("Play"), PLAY_THESE
        case Pick(None):
            label, command = to.text("Pick cards"), "PICK"
        case Pick(Card() as card):
            label, command = to.cards((card,)), f"PICK {card}"
        case Word() as word:
            label, command, note = to.text(_LABELS[word]), word.name, to.text(_NOTES.get(word, ""))
        case Call():
            label, command, note = to.text("BS"), "BS", to.text("call it a lie")
        case Answer(place, meaning):
            command, note = ANSWER_LETTERS[place], describe_answer(meaning, to)
            cards = None if isinstance(meaning, Call) else to.cards(meaning.cards)
            label = f"{command}: " + (
                to.text("play {play}", play=cards) if cards else to.text("BS")
            )
        case Declaration(claim):
            label, command = to.plural(claim), plural(claim).lower()
        case Solo(options):
            title = options.game and to.title_of(options.game)
            label = to.text("Solo {title}", title=title) if title else to.text("Play bots now")
            command = " ".join(["SOLO", *_words_of(options)]).upper()
        case New():
            label, command = to.text("Play with friends"), "NEW"
        case Join(code):
            label, command = to.text("Join"), f"JOIN {code}"
        case Watch(code):
            label, command = to.text("Watch"), f"WATCH {code}"
        case Deal(options):
            words = ["DEAL", *_words_of(options)]
            label, command = " ".join(to.keywords(words)).capitalize(), " ".join(words).upper()
        case Set(options):
            words = _words_of(options)
            label = (
                to.title_of(options.game) if options.game else " ".join(to.keywords(words)).title()
            )
            command = " ".join(["SET", *words]).upper()
        case ChooseLanguage(code):
            label, command = NAMES[code or ENGLISH_CODE], f"LANGUAGE {code}"
        case AddBot():
            label, command = to.text("Add a bot"), "BOT"
        case Kick(name):
            label, command = to.text("Remove {name}", name=name), f"KICK {name}"
    return Choice(label, command, offer.play, note=note)


def suggested_plays(offer: Offer, to: Recipient) -> Iterator[Choice]:
    for play in GRAMMARS[to.game].suggestions(to.view):
        what = cards = to.cards(play.cards)
        command = " ".join(to.card_names(play.cards))
        if play.claim and play.cards:
            what = to.text("{cards} as {claim}", cards=cards, claim=to.plural(play.claim).lower())
            command += f" as {plural(play.claim).lower()}"
        elif play.claim:
            what = to.claimed(play.size, play.claim)
            command = claimed_in_words(play.size, play.claim)
        label = to.text(_BLUFF if play.is_bluff else PLAY, play=what)
        label = label if len(label) <= LONGEST_LABEL else what[:LONGEST_LABEL]
        note = to.text("a bluff") if play.is_bluff else to.text("true")
        yield Choice(label, command, offer.play, note=note)


def _words_of(options: Options) -> list[str]:
    rules = ("full",) if options.house_rules == () else options.house_rules or ()
    return list(filter(None, [options.game, *rules, options.pace]))
