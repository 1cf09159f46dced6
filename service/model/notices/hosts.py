"""Notices about the host's commands, and about waiting for a deal."""

from enum import Enum, auto

from msgspec import Struct

from service.model.commands import Pace, Times
from service.model.names import Name
from service.model.notices import Notice


class HostNotice(Notice, frozen=True):
    pass


class Power(Enum):
    """What any player may do once the host has gone quiet."""

    DEAL = auto()
    FINISH = auto()
    KICK = auto()


class GameLength(Struct, frozen=True):
    house_rules: tuple[str, ...]
    expected_ms: int
    needs_a_bot: bool


# The host's commands


class HostOnly(HostNotice, frozen=True):
    host: int
    quiet_ms: int | None = None  # after which others may, too


class ActedForYou(HostNotice, frozen=True):
    """For a host who has gone quiet."""

    by: Name
    power: Power


class BetweenGamesOnly(HostNotice, frozen=True):
    """The command has to wait for the game to end."""


class HowToFinish(HostNotice, frozen=True):
    host: int


class NoRoomForBot(HostNotice, frozen=True):
    """BOT came when the group was full."""


class CannotKickYourself(HostNotice, frozen=True):
    """KICK named the host."""


class WhomToKick(HostNotice, frozen=True):
    seats: list[int]


class BotWillGo(HostNotice, frozen=True):
    seat: int


class CurrentOptions(HostNotice, frozen=True):
    pace: Pace
    times: Times


class TimesChanged(HostNotice, frozen=True):
    """During a game."""

    host: int
    times: Times


class TimesOutOfRange(HostNotice, frozen=True):
    """SET asked for a window or a turn that is too short or too long."""


class HowToSet(HostNotice, frozen=True):
    """The words that SET takes."""


class NoSuchRule(HostNotice, frozen=True):
    game: str
    house_rules: list[str]


class TooManyForGame(HostNotice, frozen=True):
    game: str
    most: int
    members: int


# Waiting for a game


class HowToDeal(HostNotice, frozen=True):
    """The next step for the host before the first game."""

    lengths: tuple[GameLength, ...]  # only one, if they have already chosen


class WaitingForHost(HostNotice, frozen=True):
    host: int


class HostIsQuiet(HostNotice, frozen=True):
    """The next step for a guest, once they may deal."""

    host: int


class OthersAreWaiting(HostNotice, frozen=True):
    """For the last player who has not asked for a rematch."""

    others: list[int]


class AskForRematch(HostNotice, frozen=True):
    """The next step for a player after a game."""


class DealOrAskForRematch(HostNotice, frozen=True):
    """The next step for the host after a game."""


class DealNow(HostNotice, frozen=True):
    """The next step for a host who has signed up for a rematch."""


class SignedUp(HostNotice, frozen=True):
    awaited: list[int]
    host: int
