"""Everything that a text can mean. Each has its row in `command_table`."""

from enum import Enum, StrEnum, auto
from typing import ClassVar

from msgspec import Struct

from engine.bots.levels import Level
from engine.cards import Card, Cards, Claim
from engine.moves import Reason
from engine.protocol import View
from service.model.command_table import Effect
from service.model.command_table import Word as Word
from service.model.languages import ENGLISH_CODE
from service.model.talk import StockPhrase

# Talk that cannot be passed on to the table. Its sender is told why.
FAILED_TALK = (Word.NAMES_CARDS, Word.TALK_TOO_LONG, Word.SAY_NOTHING)


class Pace(StrEnum):
    FAST = "fast"
    LIVE = "live"
    SLOW = "slow"


class Times(Struct, frozen=True, omit_defaults=True):
    """A host's own times, in place of the pace's. None keeps the pace's, and 0 is no timer."""

    window_ms: int | None = None
    turn_ms: int | None = None


class Options(Struct, frozen=True):
    """What to play and how. None leaves a choice as it is."""

    game: str | None = None
    house_rules: tuple[str, ...] = ()  # words that change them: see `games.house_rules`
    pace: Pace | None = None
    times: Times = Times()
    level: Level | None = None  # of the bots


class Detailed(Struct, frozen=True):
    """A command with arguments."""

    word: ClassVar[Word]


Command = Word | Detailed


class New(Detailed, frozen=True, tag="new"):
    word = Word.NEW
    options: Options = Options()
    name: str | None = None  # as typed, like every name here
    is_another: bool = False  # a host wants a second group, and not a new game for this one


class Solo(Detailed, frozen=True, tag="solo"):
    word = Word.SOLO
    options: Options = Options()
    name: str | None = None


class Join(Detailed, frozen=True):
    word = Word.JOIN
    code: str | None  # upper case; None if missing or not five consonants
    name: str | None = None
    bare: bool = False  # the code was sent without JOIN, so it may be no code at all ("hmmmm")


class Watch(Detailed, frozen=True):
    word = Word.WATCH
    code: str | None
    name: str | None = None


class Quiet(Detailed, frozen=True):
    """A change to the sender's quiet hours. With no field set, it asks what they are."""

    word = Word.QUIET
    is_on: bool | None = None
    hours: tuple[int, int] | None = None  # their start and end, in minutes after midnight
    zone: str | None = None
    local_time: int | None = None  # in minutes after midnight, to work out their zone from
    is_unclear: bool = False  # the text had words that we could not follow


class ChooseLanguage(Detailed, frozen=True):
    word = Word.LANGUAGE
    code: str | None = None  # None asks which languages there are


class Rename(Detailed, frozen=True):
    word = Word.NAME
    name: str


class Deal(Detailed, frozen=True, tag="deal"):
    word = Word.DEAL
    options: Options = Options()


class Set(Detailed, frozen=True, tag="set"):
    """A change to the group's options. With none, it asks what can be set."""

    word = Word.SET
    options: Options = Options()


WithOptions = New | Solo | Deal | Set


class WhichRule(Detailed, frozen=True):
    """A command whose house rules contradict each other. It is stored while we ask which to use."""

    word = Word.WHICH_RULE
    command: WithOptions
    asked_at: int = 0


class AddBot(Detailed, frozen=True):
    word = Word.BOT
    level: Level = Level.NORMAL


class Kick(Detailed, frozen=True):
    word = Word.KICK
    name: str


class Allow(Detailed, frozen=True):
    """Undoes a kick."""

    word = Word.ALLOW
    name: str = ""


class HandOver(Detailed, frozen=True):
    word = Word.HOST
    name: str = ""


class Skip(Detailed, frozen=True):
    word = Word.SKIP
    name: str = ""


class TakeOver(Detailed, frozen=True):
    word = Word.TAKE_OVER
    name: str = ""  # of the bot


class WhosIn(Detailed, frozen=True, tag="roll_call"):
    """A roll call. It is stored while we ask for a clearer time, or for the sender's time zone."""

    word = Word.WHOS_IN
    when: str = ""  # as typed
    place: Quiet | None = None  # the sender's answer about their time zone
    needs_place: bool = False  # we have asked for that time zone


class Topic(Enum):
    """What a question in a player's own words is about."""

    WHAT_NOW = auto()
    TURN = auto()
    HAND = auto()
    COUNTS = auto()
    LEADER = auto()
    LAST_PLAY = auto()
    TIME = auto()
    LENGTH = auto()
    WINNER = auto()
    INVITING = auto()
    RULES = auto()
    COMMANDS = auto()


class Ask(Detailed, frozen=True):
    word = Word.ASK
    topic: Topic
    seat: int | None = None  # the player whom the question names
    options: Options = Options()  # the game that the question names


class Talk(Detailed, frozen=True):
    """What a player says to the table. `words` and `sms_words` are one line each, or empty."""

    word = Word.SAY
    words: str = ""
    sms_words: str = ""  # GSM-7, without links, phone numbers or rude words
    stock_phrase: StockPhrase | None = None
    is_question: bool = False
    by_say: bool = False  # the text began with SAY
    is_away: bool = False  # the player says that they are stepping away


class Reaction(Detailed, frozen=True):
    """A tapback, like a thumbs up. The text that it quotes may show a hand, so is not kept."""

    word = Word.REACTION
    stock_phrase: StockPhrase


class Call(Detailed, frozen=True, tag="call"):
    """Saying BS."""

    word = Word.BS
    named: bool = False  # the text says which play it means
    astray: bool = False  # the play that it names is not the open one
    reason: Talk | None = None  # talk that came with the call, unless it gives cards away


class Habit(StrEnum):
    """What a player means by the 3 in "play 3 as kings"."""

    CARD = "card"
    COUNT = "count"


class PlayCards(Detailed, frozen=True, tag="play"):
    """A legal play from the sender's hand."""

    word = Word.PLAY
    cards: Cards
    claim: Claim
    habit: Habit | None = None  # what we learn of the player if they give this answer to a `Choose`


class Pick(Detailed, frozen=True):
    """A tap on a card, to pick it for a play or put it back. With no card, it lists the hand."""

    word = Word.PICK
    card: Card | None = None


class Choose(Detailed, frozen=True, tag="choose"):
    """A question with one or two answers, X and Z. It is stored until it is answered."""

    word = Word.QUESTION
    choices: tuple[PlayCards | Call, ...]


class Declare(Detailed, frozen=True, tag="declare"):
    """A question about what the player claims these cards are. A rank or a suit answers it."""

    word = Word.QUESTION
    cards: Cards


class Confirm(Detailed, frozen=True, tag="confirm"):
    """A question whether a sentence really meant a command that is hard to undo."""

    word = Word.CONFIRM
    plainly: str  # that command, as it would be typed in English
    talk: Talk | None = None  # the sentence as talk. It is not stored with the question
    asked_at: int = 0


Question = Choose | Declare | Confirm | WhosIn


class WhichGroup(Detailed, frozen=True):
    """A text that could be meant for any of these groups."""

    word = Word.WHICH_GROUP
    codes: tuple[str, ...]


class Problem(Enum):
    OUT_OF_TURN = auto()  # it reads as a play, but its sender cannot play now
    NOT_HELD = auto()
    WRONG_COUNT = auto()  # more or fewer cards than the game allows
    NOT_AS_TICKED = auto()  # a claim of more or fewer cards than the player has ticked
    TOO_FEW_HELD = auto()  # a claim of more cards than the hand has
    COUNT_MISMATCH = auto()  # the cards and the "as" clause differ in number
    NOT_DUE = auto()
    NO_PASSING = auto()
    NO_CARDS = auto()  # "play", and no more
    WHICH_CARD = auto()  # a rank or suit alone fits too many cards to ask about
    NO_QUESTION = auto()  # X or Z, when no open question has that answer
    NOT_ALLOWED = auto()  # the engine refused it for some other reason


_PROBLEMS = {
    Reason.NOT_YOUR_TURN: Problem.OUT_OF_TURN,
    Reason.WINDOW_OPEN: Problem.OUT_OF_TURN,
    Reason.WRONG_COUNT: Problem.WRONG_COUNT,
    Reason.NOT_HELD: Problem.NOT_HELD,
    Reason.NOT_DUE: Problem.NOT_DUE,
    Reason.MUST_PLAY: Problem.NO_PASSING,
}


class Refusal(Detailed, frozen=True):
    word = Word.REFUSAL
    problem: Problem

    @classmethod
    def because(cls, reason: Reason) -> "Refusal":
        return cls(_PROBLEMS.get(reason, Problem.NOT_ALLOWED))


# The commands that take no arguments.
PLAIN_WORDS = [word for word in Word if all(word is not c.word for c in Detailed.__subclasses__())]
# Sent without its argument, each of these changes nothing, and only says what could follow it.
_BARE = (ChooseLanguage(), Quiet(), Set(), Join(None), Kick(""), HandOver())


def word_of(command: Command) -> Word:
    if isinstance(command, Ask) and command.topic is Topic.RULES:
        return Word.RULES
    return command if isinstance(command, Word) else command.word


def effect_of(command: Command) -> Effect:
    return Effect.NONE if command in _BARE else word_of(command).row.effect


class Naming(Enum):
    NAMED = auto()
    UNNAMED = auto()  # the player goes by a name that we chose
    ASKED = auto()  # unnamed, and we have just asked for their name


class RollCallState(Enum):
    """How a player stands with their group's roll call."""

    NOT_ASKED = auto()  # there is no roll call
    ASKED = auto()
    MAY_ANSWER = auto()  # they have answered already, or our question has yet to reach them


class Situation(Struct, frozen=True):
    """What the sender of a text knows. The default is a phone with no game."""

    game: str | None = None
    view: View | None = None
    names: tuple[tuple[str, ...], ...] = ()  # each seat's spellings
    habit: Habit | None = None
    question: Question | None = None
    undecided: WithOptions | None = None  # the command of an open `WhichRule` question
    seat: int | None = None  # if they have one, an ordinary sentence is read as talk
    has_company: bool = False  # other people are in the group
    has_answered: bool = False  # they have let the open play go
    is_host: bool = False
    may_deal: bool = False  # between games: as the host, or because the host has gone quiet
    roll_call: RollCallState = RollCallState.NOT_ASKED
    needs_zone: bool = False  # we have asked where they are
    naming: Naming = Naming.NAMED
    picked: Cards = ()  # the cards that they have ticked for their next play
    language: str = ENGLISH_CODE
