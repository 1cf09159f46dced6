"""Everything that a text can mean. Each has its row in `command_table`."""

from enum import Enum, StrEnum, auto

from msgspec import Struct

from engine.bots.levels import Level
from engine.cards import Card, Cards, Claim
from engine.moves import Reason
from engine.protocol import View
from service.model.command_table import Effect
from service.model.command_table import Word as Word
from service.model.languages import ENGLISH_CODE
from service.model.talk import Remark

# Each was meant for the table, and is answered instead of being passed on.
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
    """What to play and how. None leaves a choice as it is; FULL gives no house rules, `()`."""

    game: str | None = None
    house_rules: tuple[str, ...] | None = None
    pace: Pace | None = None
    times: Times = Times()


class New(Struct, frozen=True):
    options: Options = Options()
    name: str | None = None  # as typed, like every name here


class Solo(Struct, frozen=True):
    options: Options = Options()
    name: str | None = None


class Join(Struct, frozen=True):
    code: str | None  # upper case; None if missing or not five consonants
    name: str | None = None
    bare: bool = False  # sent without JOIN, so it may be no code at all ("hmmmm")


class Watch(Struct, frozen=True):
    code: str | None
    name: str | None = None


class Quiet(Struct, frozen=True):
    """A change to the sender's quiet hours. With none, it is answered with how they stand."""

    is_on: bool | None = None
    hours: tuple[int, int] | None = None  # their start and end, in minutes after midnight
    zone: str | None = None
    local_time: int | None = None  # in minutes after midnight, to work out their zone from
    is_unclear: bool = False  # it had words that we could not follow


class ChooseLanguage(Struct, frozen=True):
    code: str | None = None  # without one, it is answered with the choices


class Rename(Struct, frozen=True):
    name: str


class Deal(Struct, frozen=True):
    options: Options = Options()


class Set(Struct, frozen=True):
    """With no option that could be read, it is answered with the choices."""

    options: Options = Options()


class AddBot(Struct, frozen=True):
    level: Level = Level.NORMAL


class Kick(Struct, frozen=True):
    name: str


class Allow(Struct, frozen=True):
    """Undoes a kick."""

    name: str = ""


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


class Ask(Struct, frozen=True):
    topic: Topic
    seat: int | None = None  # the player whom it names
    game: str | None = None  # the game that it names


class Talk(Struct, frozen=True):
    """Something for the table. Either form of its words is one line, and may be empty."""

    words: str = ""
    sms_words: str = ""  # GSM-7, without links, phone numbers or rude words
    remark: Remark | None = None
    is_question: bool = False
    by_say: bool = False


class Reaction(Struct, frozen=True):
    """A tapback. What it quotes may be a hand, so only its gist is kept."""

    remark: Remark


class Call(Struct, frozen=True, tag="call"):
    """BS: `named` if it says which play it means, `astray` if that is not the open one."""

    named: bool = False
    astray: bool = False
    reason: Talk | None = None  # for the table, if it gives no hand away


class Habit(StrEnum):
    """What a player means by the 3 in "play 3 as kings"."""

    CARD = "card"
    COUNT = "count"


class PlayCards(Struct, frozen=True, tag="play"):
    """A legal play from the sender's hand."""

    cards: Cards
    claim: Claim
    habit: Habit | None = None  # what choosing this in a question teaches us


class Pick(Struct, frozen=True):
    """A tap on a card, to pick it for a play or put it back. With none, it asks for the cards."""

    card: Card | None = None


class Choose(Struct, frozen=True, tag="choose"):
    """A question with one or two answers, X and Z. It is stored until it is answered."""

    choices: tuple[PlayCards | Call, ...]


class Declare(Struct, frozen=True, tag="declare"):
    """A question about cards that do not match: any rank or suit answers it."""

    cards: Cards


class ConfirmLeave(Struct, frozen=True, tag="leave"):
    """A wish to leave that is short of LEAVE. In a running game it is asked about."""


Question = Choose | Declare | ConfirmLeave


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
    NO_QUESTION = auto()  # X or Z, with no such choice on offer
    NOT_ALLOWED = auto()  # the engine refused it for some other reason


_PROBLEMS = {
    Reason.NOT_YOUR_TURN: Problem.OUT_OF_TURN,
    Reason.WINDOW_OPEN: Problem.OUT_OF_TURN,
    Reason.WRONG_COUNT: Problem.WRONG_COUNT,
    Reason.NOT_HELD: Problem.NOT_HELD,
    Reason.NOT_DUE: Problem.NOT_DUE,
}


class Refusal(Struct, frozen=True):
    problem: Problem

    @classmethod
    def because(cls, reason: Reason) -> "Refusal":
        return cls(_PROBLEMS.get(reason, Problem.NOT_ALLOWED))


Command = (
    Word
    | New
    | Solo
    | Join
    | Watch
    | Quiet
    | ChooseLanguage
    | Rename
    | Deal
    | Set
    | AddBot
    | Kick
    | Allow
    | Ask
    | Talk
    | Reaction
    | Call
    | PlayCards
    | Pick
    | Question
    | Refusal
)


WORDS: dict[type, Word] = {
    New: Word.NEW,
    Solo: Word.SOLO,
    Join: Word.JOIN,
    Watch: Word.WATCH,
    Quiet: Word.QUIET,
    ChooseLanguage: Word.LANGUAGE,
    Rename: Word.NAME,
    Deal: Word.DEAL,
    Set: Word.SET,
    AddBot: Word.BOT,
    Kick: Word.KICK,
    Allow: Word.ALLOW,
    Ask: Word.ASK,
    Talk: Word.SAY,
    Reaction: Word.REACTION,
    Call: Word.BS,
    PlayCards: Word.PLAY,
    Pick: Word.PICK,
    Choose: Word.QUESTION,
    Declare: Word.QUESTION,
    ConfirmLeave: Word.MAYBE_LEAVE,
    Refusal: Word.REFUSAL,
}
PLAIN_WORDS = [word for word in Word if word not in WORDS.values()]
# Without what should follow it, a command only asks what that may be.
_BARE = (ChooseLanguage(), Quiet(), Set(), Join(None), Kick(""))


def word_of(command: Command) -> Word:
    if isinstance(command, Ask) and command.topic is Topic.RULES:
        return Word.RULES
    return command if isinstance(command, Word) else WORDS[type(command)]


def effect_of(command: Command) -> Effect:
    return Effect.NONE if command in _BARE else word_of(command).row.effect


class Naming(Enum):
    NAMED = auto()
    UNNAMED = auto()  # they go by a name of our choosing
    ASKED = auto()  # and we have just asked for theirs


class Situation(Struct, frozen=True):
    """What the sender of a text knows. The default is a phone with no game."""

    game: str | None = None
    view: View | None = None
    names: tuple[tuple[str, ...], ...] = ()  # each seat's spellings
    habit: Habit | None = None
    question: Question | None = None
    seat: int | None = None  # given for a player in a group, where an ordinary sentence is talk
    has_company: bool = False  # other people are in the group
    is_host: bool = False
    may_deal: bool = False  # between games: as the host, or because the host has gone quiet
    needs_zone: bool = False  # we have asked where they are
    naming: Naming = Naming.NAMED
    picked: Cards = ()  # ticked for their next play
    language: str = ENGLISH_CODE
