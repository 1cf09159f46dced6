"""Notices about groups, seats and names."""

from enum import Enum, auto

from service.model.names import Name, NameProblem
from service.model.notices import Notice


class LobbyNotice(Notice, frozen=True):
    pass


# Joining


class Invitation(LobbyNotice, frozen=True):
    code: str
    contact: str  # where friends send JOIN; empty if it is not known
    link: str | None
    host: Name | None  # None until they have told us their name


class ForwardTheInvitation(LobbyNotice, frozen=True):
    """Opens the host's notes, which are a text apart from the invitation."""


class SoloStarts(LobbyNotice, frozen=True):
    bots: int


class YouJoined(LobbyNotice, frozen=True):
    code: str


class HostWillDeal(LobbyNotice, frozen=True):
    host: int


class JoinedDuringGame(LobbyNotice, frozen=True):
    """The recipient will be dealt into the next game."""


class SeatFilled(LobbyNotice, frozen=True):
    """For the host, between games: who has joined, and who is in now."""

    seat: int
    members: list[int]


class JoinedForNextGame(LobbyNotice, frozen=True):
    """For the host, during a game."""

    seat: int


class CodeMissing(LobbyNotice, frozen=True):
    """JOIN came without a code."""


class WrongCode(LobbyNotice, frozen=True):
    """No group has the code."""


class GroupIsFull(LobbyNotice, frozen=True):
    code: str


class LeaveFirst(LobbyNotice, frozen=True):
    """The recipient cannot start or join another game while in one."""


class CannotOpenGroup(LobbyNotice, frozen=True):
    """The record of the recipient's group is damaged."""


# Watching


class YouAreWatching(LobbyNotice, frozen=True):
    code: str
    gets_only_the_result: bool


class WatcherCame(LobbyNotice, frozen=True):
    seat: int


class JoinToPlay(LobbyNotice, frozen=True):
    """The next step for a watcher."""

    code: str


class HowToFollow(LobbyNotice, frozen=True):
    """Offers WATCH to somebody who has joined during a game."""


class NoSeatYet(LobbyNotice, frozen=True):
    """A watcher asked to play, and the group is full."""


class NoRoomToWatch(LobbyNotice, frozen=True):
    """The group has as many watchers as it may."""


class NobodyLeftToWatch(LobbyNotice, frozen=True):
    """The group's last player has gone."""


# Leaving and coming back


class Departure(Enum):
    LEFT = auto()
    WENT_QUIET = auto()
    REMOVED = auto()
    UNREACHABLE = auto()


class PlayerGone(LobbyNotice, frozen=True):
    name: Name
    why: Departure
    has_stand_in: bool


class NewHost(LobbyNotice, frozen=True):
    seat: int


class YouLeftGame(LobbyNotice, frozen=True):
    """A stand-in has the recipient's cards."""


class YouLeftGroup(LobbyNotice, frozen=True):
    """The recipient left while they had no cards."""


class StandInHasSeat(LobbyNotice, frozen=True):
    """The next step for a player who is away during a game."""


class SeatIsKept(LobbyNotice, frozen=True):
    """The next step for a player who is away between games."""


class SeatHasGone(LobbyNotice, frozen=True):
    code: str


class AlreadyHere(LobbyNotice, frozen=True):
    """BACK came from a player who had not left."""


class WelcomeBack(LobbyNotice, frozen=True):
    """The recipient has taken their seat back."""


class PlayerIsBack(LobbyNotice, frozen=True):
    seat: int


class RemovedByHost(LobbyNotice, frozen=True):
    by: Name | None  # another player, if the host has gone quiet


class RemovedByOperator(LobbyNotice, frozen=True):
    """The operator has taken the recipient out of their group."""


class GameReset(LobbyNotice, frozen=True):
    """The operator has ended the game."""


class GroupDisbanded(LobbyNotice, frozen=True):
    """The operator has ended the group."""


# Names


class YouAre(LobbyNotice, frozen=True):
    name: Name


class Renamed(LobbyNotice, frozen=True):
    old: Name
    new: Name


class NameRefused(LobbyNotice, frozen=True):
    problem: NameProblem


class NameTaken(LobbyNotice, frozen=True):
    name: Name


class TryAnotherName(LobbyNotice, frozen=True):
    """Follows a refusal of NAME."""


class AskName(LobbyNotice, frozen=True):
    """Follows a name that we chose for the recipient."""


# Between games


class NoGameYet(LobbyNotice, frozen=True):
    """The command needs a game, and none has been dealt."""


class GameIsOver(LobbyNotice, frozen=True):
    """The command needs a game, and the last one has ended."""


class GroupStatus(LobbyNotice, frozen=True):
    code: str
    members: list[int]


class Score(LobbyNotice, frozen=True):
    """The three lists are in the same order."""

    seats: list[int]
    wins: list[int]
    catches: list[int]
