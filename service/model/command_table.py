"""Every command, and all that the rest of the service needs to know about it.

The dispatcher, the limits, the buttons, the menus and the answer to COMMANDS all work from these
rows, and list commands in this order. Their English is translated like any other message.
"""

from dataclasses import dataclass
from enum import Enum, Flag, StrEnum, auto
from functools import cache


class Who(Enum):
    ANYONE = auto()
    SEATED = auto()  # a player or a watcher
    PLAYER = auto()
    ACTING_HOST = auto()  # the host, or any player once the host has gone quiet
    HOST = auto()


class When(Enum):
    ALWAYS = auto()
    BETWEEN_GAMES = auto()
    IN_A_GAME = auto()
    UNPAUSED = auto()  # in a game that is not paused


class Where(Enum):
    ANYWHERE = auto()
    UNSEEN = auto()  # it shows cards, so in a group chat it works only by a button
    PRIVATE = auto()


class Effect(Enum):
    """What a command does. One that changes nothing gets no answer if it keeps being repeated."""

    CHANGES = auto()
    REPORTS = auto()  # it changes nothing, and its answer follows the game
    NONE = auto()  # it changes nothing, and always has the same answer


class Subject(StrEnum):
    """What a command changes. A missed text is ignored if a later one changed the same thing."""

    GAME = auto()
    TALK = auto()
    LINK = auto()
    NAME = auto()
    MUTING = auto()
    QUIET_HOURS = auto()
    LANGUAGE = auto()


class Need(Enum):
    """How much a player needs a command. As an allowance runs out, the least needed stop first."""

    TALK = auto()
    ALONE = auto()  # it starts or resumes a game against bots
    ORDINARY = auto()
    TO_PLAY = auto()  # it leads to a move, or back to the game
    MOVE = auto()
    WAY_OUT = auto()


class Lasts(Enum):
    """How long a command's button works, and how long the command counts if we missed its text."""

    FOR_EVER = auto()
    OPEN_PLAY = auto()  # until the open play's window closes
    NEXT_PLAY = auto()  # until the next turn is taken
    LOBBY = auto()  # if it is offered between games, until the deal


class On(Flag):
    """The lists that show a command, to a player who may send it."""

    NOTHING = 0
    HELP = auto()  # the answer to COMMANDS
    KEYBOARD = auto()  # of a player who has no move to make, and of a group chat
    PAGE_MENU = auto()
    PAGE_BUTTONS = auto()  # only while it is one of the player's next steps
    APP_MENU = auto()  # Telegram's menu in a private chat
    CHAT_MENU = auto()  # Telegram's menu in a group chat


@dataclass(frozen=True, eq=False)
class Row:
    who: Who
    when: When = When.ALWAYS
    where: Where = Where.ANYWHERE
    effect: Effect = Effect.CHANGES
    need: Need = Need.ORDINARY
    lasts: Lasts = Lasts.FOR_EVER
    subject: Subject = Subject.GAME
    on: On = On.NOTHING
    label: str = ""  # on the command's button
    note: str = ""  # beside the label, where there is room
    asks_first: str = ""  # the page's "are you sure?", for what cannot be taken back
    about: str = ""  # the description in Telegram's menus
    keeps_question: bool = False  # our last question can still be answered after this command
    is_costly: bool = False  # a mistake is hard to undo, so a sentence must leave no doubt
    is_small_talk: bool = False  # it is also an everyday word, so it is ignored rather than refused


_MENUS = On.APP_MENU | On.CHAT_MENU


class Word(Enum):
    """Every command's name. A command with arguments also has a struct, in `commands`."""

    # fmt: off
    SOLO = Row(
        Who.ANYONE, where=Where.PRIVATE,
        on=On.APP_MENU, label="Play bots now", about="Play now, against bots",
    )
    NEW = Row(
        Who.ANYONE,
        on=_MENUS, label="Play with friends", about="Open a group for your friends",
    )
    JOIN = Row(Who.ANYONE, on=On.PAGE_BUTTONS | On.CHAT_MENU, label="Join", about="Take a seat")
    WATCH = Row(Who.ANYONE, where=Where.PRIVATE, label="Watch")
    DEAL = Row(
        Who.ACTING_HOST, When.BETWEEN_GAMES, lasts=Lasts.LOBBY,
        on=On.HELP | On.PAGE_BUTTONS | On.APP_MENU, about="Start your group's game", is_costly=True,
    )
    BOT = Row(
        Who.HOST, When.BETWEEN_GAMES, lasts=Lasts.LOBBY,
        on=On.HELP | On.PAGE_BUTTONS, label="Add a bot",
    )
    SET = Row(Who.HOST, lasts=Lasts.LOBBY, on=On.HELP, label="House rules")
    KICK = Row(
        Who.ACTING_HOST, lasts=Lasts.LOBBY, is_costly=True,
        on=On.HELP, label="Remove {name}", asks_first="Remove {name} from the group?",
    )
    ALLOW = Row(Who.ACTING_HOST, on=On.HELP | On.PAGE_MENU, label="Let {name} back")
    HOST = Row(Who.HOST, on=On.HELP | On.PAGE_MENU, label="Make {name} host")

    # Roll calls
    WHOS_IN = Row(
        Who.PLAYER, When.BETWEEN_GAMES, lasts=Lasts.LOBBY,
        on=On.HELP | On.PAGE_BUTTONS | _MENUS,
        label="Who's in?", about="Ask who can play, and when",
    )
    IN = Row(Who.ANYONE, need=Need.TO_PLAY, lasts=Lasts.LOBBY, on=On.PAGE_BUTTONS, label="I'm in")
    OUT = Row(Who.ANYONE, need=Need.TO_PLAY, lasts=Lasts.LOBBY, on=On.PAGE_BUTTONS, label="I'm out")
    CALL_OFF = Row(
        Who.SEATED, When.BETWEEN_GAMES, lasts=Lasts.LOBBY,
        on=On.HELP | On.PAGE_MENU, label="Call it off", asks_first="Call off this game?",
    )

    # Moves
    PLAY = Row(
        Who.PLAYER, When.UNPAUSED, Where.UNSEEN, need=Need.MOVE, lasts=Lasts.NEXT_PLAY,
        is_costly=True,
    )
    PICK = Row(
        Who.PLAYER, When.UNPAUSED, Where.UNSEEN, need=Need.MOVE, lasts=Lasts.NEXT_PLAY,
        label="Pick cards",
    )
    PASS = Row(
        Who.PLAYER, When.UNPAUSED, need=Need.MOVE, lasts=Lasts.NEXT_PLAY,
        on=On.HELP | On.PAGE_BUTTONS, label="Pass", is_costly=True,
    )
    BS = Row(
        Who.PLAYER, When.UNPAUSED, need=Need.MOVE, lasts=Lasts.OPEN_PLAY,
        label="BS", note="call it a lie", is_costly=True,
    )
    OK = Row(
        Who.PLAYER, When.IN_A_GAME, need=Need.MOVE, lasts=Lasts.OPEN_PLAY,
        label="OK", note="let it go", is_small_talk=True,
    )
    UNDO = Row(
        Who.PLAYER, When.IN_A_GAME, lasts=Lasts.NEXT_PLAY,
        on=On.HELP | On.PAGE_BUTTONS, label="Take it back",
    )

    # Asking how things stand
    STATUS = Row(
        Who.SEATED, effect=Effect.REPORTS,
        on=On.HELP | _MENUS, label="Status", about="Whose turn it is",
    )
    HAND = Row(
        Who.SEATED, When.IN_A_GAME, Where.UNSEEN, Effect.REPORTS,
        on=On.HELP | On.KEYBOARD | On.APP_MENU, label="Hand", about="Your cards",
    )
    HINT = Row(
        Who.PLAYER, When.UNPAUSED, Where.UNSEEN, Effect.REPORTS, Need.TO_PLAY, Lasts.NEXT_PLAY,
        on=On.HELP | On.PAGE_BUTTONS | On.APP_MENU, label="Hint", about="What to play, and why",
    )
    LINK = Row(
        Who.ANYONE, where=Where.PRIVATE, need=Need.TO_PLAY, subject=Subject.LINK,
        on=On.HELP | On.KEYBOARD | On.APP_MENU,
        label="Live table", about="Open your seat at the live table",
    )
    SCORE = Row(
        Who.SEATED, effect=Effect.REPORTS,
        on=On.HELP | On.PAGE_MENU | _MENUS, label="Score", about="Wins and lies caught",
    )
    RECAP = Row(Who.SEATED, effect=Effect.REPORTS, on=On.HELP | On.PAGE_MENU, label="Recap")
    RULES = Row(
        Who.ANYONE, effect=Effect.NONE,
        on=On.HELP | _MENUS, label="Rules", about="How to play",
    )
    GAMES = Row(
        Who.ANYONE, where=Where.PRIVATE, effect=Effect.REPORTS,
        on=On.HELP | On.APP_MENU, label="My games", about="The groups that you are in",
    )
    ASK = Row(Who.SEATED, effect=Effect.REPORTS)

    # The course of a game
    AGAIN = Row(
        Who.PLAYER, When.BETWEEN_GAMES, lasts=Lasts.LOBBY,
        on=On.HELP | On.PAGE_BUTTONS | On.APP_MENU,
        label="Play again", note="when all are in", about="Sign up for a rematch",
    )
    PAUSE = Row(Who.PLAYER, When.UNPAUSED, on=On.HELP | On.PAGE_MENU, label="Pause")
    RESUME = Row(
        Who.PLAYER, When.IN_A_GAME, need=Need.TO_PLAY,
        on=On.HELP | On.PAGE_BUTTONS, label="Resume",
    )
    SKIP = Row(
        Who.ACTING_HOST, When.UNPAUSED, lasts=Lasts.NEXT_PLAY,
        on=On.HELP | On.PAGE_MENU | _MENUS,
        label="Skip this turn", about="Stop waiting for a player",
    )
    TAKE_OVER = Row(
        Who.PLAYER, When.IN_A_GAME,
        on=On.HELP | On.KEYBOARD | On.PAGE_BUTTONS, label="Take over a bot",
    )
    FINISH = Row(
        Who.ACTING_HOST, When.IN_A_GAME, is_costly=True,
        on=On.HELP | On.PAGE_MENU, label="End the game",
        asks_first="Start the last round? Everyone plays once more, and the fewest cards wins.",
    )

    # Talk, a player's own settings, and leaving
    SAY = Row(Who.SEATED, need=Need.TALK, subject=Subject.TALK, keeps_question=True)
    NAME = Row(Who.ANYONE, subject=Subject.NAME, on=On.HELP, label="Call me {name}")
    MUTE = Row(
        Who.SEATED, where=Where.PRIVATE, subject=Subject.MUTING,
        on=On.HELP | On.PAGE_MENU, label="Mute table talk",
    )
    UNMUTE = Row(
        Who.SEATED, where=Where.PRIVATE, subject=Subject.MUTING,
        on=On.HELP | On.PAGE_MENU, label="Unmute table talk",
    )
    QUIET = Row(Who.ANYONE, where=Where.PRIVATE, subject=Subject.QUIET_HOURS, on=On.HELP)
    LANGUAGE = Row(
        Who.ANYONE, subject=Subject.LANGUAGE,
        on=On.HELP | On.PAGE_MENU | _MENUS, about="Change the language", keeps_question=True,
    )
    LEAVE = Row(
        Who.ANYONE, need=Need.WAY_OUT, lasts=Lasts.LOBBY, is_costly=True,
        on=On.HELP | On.PAGE_MENU | _MENUS, label="Leave", about="Give up your seat",
        asks_first="Leave the table? This link will stop working.",
    )
    BACK = Row(Who.ANYONE, need=Need.TO_PLAY, on=On.PAGE_BUTTONS, label="Take my seat back")
    FORGET_ME = Row(Who.ANYONE, where=Where.PRIVATE, need=Need.WAY_OUT, on=On.HELP)
    COMMANDS = Row(
        Who.ANYONE, effect=Effect.NONE,
        on=_MENUS, label="Commands", about="Everything you can send",
    )

    # Words that carriers reserve. `conversation.player.consent` sees them first.
    STOP = Row(
        Who.ANYONE, where=Where.PRIVATE, need=Need.WAY_OUT, is_costly=True, label="No more texts"
    )
    END = Row(Who.SEATED, where=Where.PRIVATE, effect=Effect.NONE, need=Need.TO_PLAY)
    START = Row(Who.ANYONE, effect=Effect.NONE, label="Get texts again")
    UNSTOP = Row(Who.SEATED, is_small_talk=True)
    YES = Row(Who.PLAYER, When.IN_A_GAME, need=Need.MOVE, lasts=Lasts.OPEN_PLAY, is_small_talk=True)
    HELP = Row(Who.ANYONE, effect=Effect.NONE)

    # What a text means when it falls short of a command
    QUESTION = Row(
        Who.PLAYER, When.UNPAUSED, Where.UNSEEN, Effect.NONE, Need.TO_PLAY, Lasts.NEXT_PLAY
    )
    REFUSAL = Row(Who.PLAYER, When.UNPAUSED, Where.UNSEEN, Effect.NONE, Need.TO_PLAY)
    WHICH_GROUP = Row(
        Who.ANYONE, where=Where.PRIVATE, effect=Effect.REPORTS, need=Need.TO_PLAY,
        keeps_question=True,
    )
    WHICH_RULE = Row(Who.ANYONE, effect=Effect.NONE)
    CONFIRM = Row(Who.SEATED, where=Where.PRIVATE, effect=Effect.NONE, need=Need.TO_PLAY)
    NO = Row(Who.SEATED, label="No", keeps_question=True, is_small_talk=True)
    NAMES_CARDS = Row(Who.SEATED, where=Where.PRIVATE, effect=Effect.NONE, need=Need.TO_PLAY)
    TALK_TOO_LONG = Row(Who.SEATED, effect=Effect.NONE)
    SAY_NOTHING = Row(Who.SEATED, where=Where.PRIVATE, effect=Effect.NONE)
    UNREADABLE = Row(Who.ANYONE, where=Where.PRIVATE, effect=Effect.NONE, keeps_question=True)
    REACTION = Row(Who.SEATED, where=Where.PRIVATE, need=Need.TALK)
    AUTOMATIC = Row(Who.ANYONE, where=Where.PRIVATE)  # an automatic reply, which gets no answer
    # fmt: on

    def __init__(self, row: Row) -> None:
        self.row = row

    @property
    def keyword(self) -> str:
        """As it is typed in English."""
        return self.name.replace("_", " ")


@cache
def words_on(listing: On) -> tuple[Word, ...]:
    return tuple(word for word in Word if listing in word.row.on)
