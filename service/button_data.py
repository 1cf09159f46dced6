"""The command that a button carries, written and read in one exact form.

The form is English that could also be typed, like `DEAL QUICK` or `play the K 7`. But nothing is
guessed: all that follows KICK is the name, whatever its words are.
"""

import re
from collections.abc import Sequence

from msgspec.structs import astuple, replace

from engine.bots.levels import Level
from engine.cards import RANKS, Card, Cards, Claim, Deck, Rank, Suit
from engine.cheat import of_rank
from engine.games import GAMES
from engine.legality import why_illegal
from service.games import options_named
from service.games.nouns import plural
from service.languages import CODES
from service.model.commands import (
    PLAIN_WORDS,
    AddBot,
    Allow,
    Call,
    Choose,
    ChooseLanguage,
    Command,
    Deal,
    HandOver,
    Join,
    Kick,
    New,
    Options,
    Pick,
    PlayCards,
    Problem,
    Refusal,
    Rename,
    Set,
    Situation,
    Skip,
    Solo,
    TakeOver,
    Times,
    Watch,
    WhosIn,
    word_of,
)
from service.model.join_codes import is_code
from service.model.units import SECOND

MOST_BYTES = 63  # Telegram's room for a button's data, if that names no play
# Without "the", somebody who typed "play 2 3" could also mean two 3s.
PLAY_THESE = "play the"
_PLAY = re.compile(rf"{PLAY_THESE} (.+?)(?: as (\w+))?")
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight")
_JOKER = "Jkr"  # short, so that eight cards and a claim fit in `MOST_BYTES`
_EVERY_CARD = Deck(decks=2, jokers=4).cards
_TIMES = ("window", "turn")
_TIME = re.compile(rf"({'|'.join(_TIMES)})=(\d{{1,6}}(?:\.\d{{1,3}})?)s")
_CLAIMS: dict[str, Claim] = {plural(claim): claim for claim in (*RANKS, *Suit)}
_WITH_OPTIONS = {kind.word.keyword: kind for kind in (Deal, Set, Solo)}
_WITH_A_CODE = {kind.word.keyword: kind for kind in (Join, Watch)}
_WITH_A_NAME = {kind.word.keyword: kind for kind in (Kick, Allow, Rename, HandOver)}


def for_command(command: Command) -> str:
    keyword = word_of(command).keyword
    match command:
        case Deal(options) | Set(options) | Solo(options):
            return " ".join([keyword, *option_words(options)]).upper()
        case Join(str(code), bare=True):
            return code
        case Join(str(code)) | Watch(str(code)) | ChooseLanguage(str(code)):
            return f"{keyword} {code}"
        case AddBot(level) if level is not Level.NORMAL:
            return f"{keyword} {level}".upper()
        case Kick(name) | Allow(name) | Rename(name) | HandOver(name):
            return f"{keyword} {name}"
        case Pick(Card() as card):
            return f"{keyword} {card}"
    return keyword


def for_cards(names: Sequence[str], claim: Claim | None = None) -> str:
    """A play of these cards, as a hand spells them. Where a rank is due it needs no claim."""
    cards = " ".join(names).replace(Rank.JOKER.symbol, _JOKER)
    return " ".join([PLAY_THESE, cards, *([as_claim(claim)] if claim else [])])


def as_claim(claim: Claim) -> str:
    return f"as {plural(claim)}"


def for_claim(count: int | None, claim: Claim) -> str:
    """A play that names no cards, like "two Kings". With no count it is all that are held."""
    if count is None:
        return f"all {plural(claim)}"
    return f"{_COUNTS[count - 1]} {plural(claim) if count > 1 else plural(claim)[:-1]}"


def option_words(options: Options) -> list[str]:
    times = zip(_TIMES, astuple(options.times), strict=True)
    seconds = [f"{what}={length / SECOND:g}s" for what, length in times if length is not None]
    words = [options.game, *options.house_rules, options.pace, options.level, *seconds]
    return list(filter(None, words))


_FIXED_COMMANDS: list[Command] = [
    *(word for word in PLAIN_WORDS if word.row.label),
    Call(),
    New(),
    Skip(),
    TakeOver(),
    WhosIn(),
    *map(AddBot, Level),
    *map(Pick, (None, *_EVERY_CARD)),
    *map(ChooseLanguage, CODES),
]
_FIXED = {for_command(command): command for command in _FIXED_COMMANDS}
_CLAIMS_ALONE = {
    for_claim(count, claim): (count, claim)
    for count in (None, *range(1, len(_COUNTS) + 1))
    for claim in _CLAIMS.values()
}


def read(data: str, situation: Situation) -> Command | None:
    """The command that a button's data means. None if the data is not in the exact form."""
    keyword, _, rest = data.partition(" ")
    if data in _FIXED:
        return _FIXED[data]
    if data in _CLAIMS_ALONE:
        return _play_by_claim(*_CLAIMS_ALONE[data], situation)
    if play := _PLAY.fullmatch(data):
        return _play_cards(play[1].replace(_JOKER, Rank.JOKER.symbol).split(), play[2], situation)
    if keyword in _WITH_OPTIONS and (options := _read_options(rest.lower().split())):
        return _WITH_OPTIONS[keyword](options)
    if keyword in _WITH_A_CODE and is_code(rest):
        return _WITH_A_CODE[keyword](rest.upper())
    if keyword in _WITH_A_NAME and rest:
        return _WITH_A_NAME[keyword](rest)
    return None


def _read_options(words: list[str]) -> Options | None:
    times = {
        time[1]: round(float(time[2]) * SECOND) for time in map(_TIME.fullmatch, words) if time
    }
    options = options_named(set(words))
    options = options and replace(options, times=Times(*map(times.get, _TIMES)))
    return options if options and option_words(options) == words else None


def _play_cards(names: list[str], claimed: str | None, situation: Situation) -> Command | None:
    view = situation.view
    if not (view and view.can_play):
        return Refusal(Problem.OUT_OF_TURN)
    cards: list[Card] = []
    for name in names:
        held = (card for card in view.hand if name in (str(card), card.rank.symbol))
        if (card := next((card for card in held if card not in cards), None)) is None:
            return None
        cards.append(card)
    claim = _CLAIMS.get(claimed) if claimed else view.only_claim
    return _checked(tuple(cards), claim, situation) if claim else None


def _play_by_claim(count: int | None, claim: Claim, situation: Situation) -> Command:
    """Play the cards that the player has ticked, or else the best cards for the claim."""
    view, picked = situation.view, situation.picked
    if not (view and situation.game and view.can_play):
        return Refusal(Problem.OUT_OF_TURN)
    count = count or len(picked) or len(of_rank(view.hand, claim)) or 1
    if picked and len(picked) != count:
        return Refusal(Problem.NOT_AS_TICKED)
    if count > len(view.hand):
        return Refusal(Problem.TOO_FEW_HELD)
    return _checked(picked or GAMES[situation.game].pick(view, count, claim), claim, situation)


def _checked(cards: Cards, claim: Claim, situation: Situation) -> Command:
    view, question = situation.view, situation.question
    assert view
    if reason := why_illegal(cards, claim, view):
        return Refusal.because(reason)
    # A play that answers our open question also teaches us the player's `Habit`.
    answers = question.choices if isinstance(question, Choose) else ()
    plays = [answer for answer in answers if isinstance(answer, PlayCards)]
    habit = next((play.habit for play in plays if sorted(play.cards) == sorted(cards)), None)
    return PlayCards(cards, claim, habit)
