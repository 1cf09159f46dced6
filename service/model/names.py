"""A player's name, its short form, and why a typed one may be refused."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from anyascii import anyascii
from msgspec import Struct

LONGEST_NAME = 20
SHORT_NAME = 10  # our texts are worded to fit one segment with names of this length
_ACCENTED_IN_GSM7 = "àäåèéìñòöøùüÄÅÇÉÑÖØÜ"


class Name(Struct, frozen=True):
    plain: str  # one or two words of ASCII letters and digits, for comparing names
    shown: str  # the real spelling, for chat apps

    @property
    def by_sms(self) -> str:
        """The name with only the accents that cost nothing by SMS: Iñaki, but Zoe for Zoë."""
        if self.shown.isascii():
            return self.plain
        letters = self.shown.replace("'", "").replace("-", "")
        spelt = "".join(each if each in _ACCENTED_IN_GSM7 else anyascii(each) for each in letters)
        return spelt if anyascii(spelt) == self.plain else self.plain

    def numbered(self, number: int) -> "Name":
        """Like "Alex 2", for a group that has an Alex."""
        room = LONGEST_NAME - len(f" {number}")
        return Name(*(f"{name.split()[0][:room]} {number}" for name in (self.plain, self.shown)))


SOMEBODY = Name("Someone", "Someone")  # nobody can choose this name


class NameProblem(Enum):
    EMPTY = auto()
    TOO_MANY_WORDS = auto()
    TOO_LONG = auto()
    RESERVED = auto()


def short_name(name: Name, group: Sequence[Name]) -> str:
    """The shortest of "Mary", "Mary J" and "Mary Jane" that could be nobody else in the group."""
    first, _, second = name.by_sms.partition(" ")
    others = [other.plain.lower() for other in group if other != name]
    for short in (first[:SHORT_NAME], f"{first[:SHORT_NAME]} {second[:1]}".strip()):
        if not any(other.startswith(anyascii(short).lower()) for other in others):
            return short
    return name.by_sms


@lru_cache(maxsize=4096)
def spellings(group: tuple[Name, ...]) -> tuple[tuple[str, ...], ...]:
    """For each of a group's players, everything that friends may call them."""
    forms = ((n.plain, n.shown, short_name(n, group), n.plain.split()[0]) for n in group)
    return tuple(tuple(dict.fromkeys(each)) for each in forms)
