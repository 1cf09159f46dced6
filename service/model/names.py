"""A player's name, and why a typed one may be refused."""

from enum import Enum, auto

from msgspec import Struct


class Name(Struct, frozen=True):
    plain: str  # ASCII letters and digits, for SMS
    shown: str  # the real spelling, for chat apps


class NameProblem(Enum):
    EMPTY = auto()
    NOT_ONE_WORD = auto()
    TOO_LONG = auto()
    RESERVED = auto()
