"""Entries for a group's history, which the operator reads. They hold nothing secret."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct

from engine.events import Event
from service.model.names import Name


class Action(Enum):
    JOINED = auto()
    WATCHED = auto()
    CAME_BACK = auto()
    TIMED_OUT = auto()
    PAUSED = auto()
    RESUMED = auto()
    FINISHED = auto()


class Departure(Enum):
    LEFT = auto()
    WENT_QUIET = auto()
    REMOVED = auto()
    UNREACHABLE = auto()


class PlayerActed(Struct, frozen=True):
    name: Name
    action: Action | Departure


class Interruption(Enum):
    CAP_REACHED = auto()
    TEXTS_FAILING = auto()
    NOBODY_PLAYING = auto()
    NO_CHAT = auto()
    GAME_BUDGET_USED = auto()
    ALLOWANCE_SPENT = auto()
    RESET = auto()


class GameStarted(Struct, frozen=True):
    number: int
    game: str
    house_rules: tuple[str, ...]


class MoveMade(Struct, frozen=True):
    names: Sequence[Name]
    events: Sequence[Event]


Entry = PlayerActed | Interruption | GameStarted | MoveMade
