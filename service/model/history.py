"""Entries for a group's history, which the operator reads. They hold nothing secret."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct

from engine.events import Event
from service.model.names import Name


class Action(Enum):
    JOINED = "{name} joined"
    WATCHED = "{name} is watching"
    CAME_BACK = "{name} is back"
    TIMED_OUT = "{name} ran out of time"
    PAUSED = "Paused by {name}"
    RESUMED = "Resumed by {name}"
    FINISHED = "FINISH from {name}"


class Departure(Enum):
    LEFT = auto()
    WENT_QUIET = auto()
    REMOVED = auto()
    UNREACHABLE = auto()


class PlayerActed(Struct, frozen=True):
    name: Name
    action: Action | Departure


class Interruption(Enum):
    CAP_REACHED = "Paused at the monthly cap"
    TEXTS_FAILING = "Paused: no text is getting through"
    NOBODY_PLAYING = "Paused: nobody is playing"
    NO_CHAT = "Paused: the bot cannot write in the group chat"
    GAME_BUDGET_USED = "Last round: the game has cost GAME_DOLLARS"
    ALLOWANCE_SPENT = "Paused: one phone has used its day's allowance"
    RESET = "Reset by the operator"


class GameStarted(Struct, frozen=True):
    number: int
    game: str
    house_rules: tuple[str, ...]


class MoveMade(Struct, frozen=True):
    names: Sequence[Name]
    events: Sequence[Event]


Entry = PlayerActed | Interruption | GameStarted | MoveMade
