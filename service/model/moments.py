"""The time of a game, and what can be wrong with one that a player names."""

from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from service.model.quiet_hours import load_zone
from service.model.units import SECOND


class Moment(NamedTuple):
    at: int
    zone: str  # the time zone to show it in

    @property
    def local(self) -> datetime:
        return datetime.fromtimestamp(self.at // SECOND, load_zone(self.zone))


class Unclear(Enum):
    UNREADABLE = auto()  # no time that we can follow, or two different ones
    NO_HOUR = auto()  # a day alone, like "Sunday" or "tonight"
    NO_HALF = auto()  # morning or evening? Like "Sunday at 7"
    PAST = auto()
    TOO_FAR = auto()  # over 14 days off
