"""Notices about groups, seats and names."""

from enum import Enum, auto

from service.model.commands import Pace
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
    """The recipient cannot take a seat."""


class LeaveFirst(LobbyNotice, frozen=True):
    """The recipient cannot start or join another game while in one."""


class CannotOpenGroup(LobbyNotice, frozen=True):
    """The record of the recipient's group is damaged."""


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
    """The host has kicked the recipient."""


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


# The host's commands


class HostOnly(LobbyNotice, frozen=True):
    host: int


class BetweenGamesOnly(LobbyNotice, frozen=True):
    """The command has to wait for the game to end."""


class NoRoomForBot(LobbyNotice, frozen=True):
    """BOT came when the group was full."""


class CannotKickYourself(LobbyNotice, frozen=True):
    """KICK named the host."""


class WhomToKick(LobbyNotice, frozen=True):
    seats: list[int]


class BotWillGo(LobbyNotice, frozen=True):
    seat: int


class CurrentOptions(LobbyNotice, frozen=True):
    pace: Pace


class HowToSet(LobbyNotice, frozen=True):
    """The words that SET takes."""


class NoSuchRule(LobbyNotice, frozen=True):
    game: str
    house_rules: list[str]


class TooManyForGame(LobbyNotice, frozen=True):
    game: str
    most: int
    members: int


# Waiting for a game


class HowToDeal(LobbyNotice, frozen=True):
    """The next step for the host before the first game."""


class WaitingForHost(LobbyNotice, frozen=True):
    host: int


class AskForRematch(LobbyNotice, frozen=True):
    """The next step for a player after a game."""


class DealOrAskForRematch(LobbyNotice, frozen=True):
    """The next step for the host after a game."""


class DealNow(LobbyNotice, frozen=True):
    """The next step for a host who has signed up for a rematch."""


class SignedUp(LobbyNotice, frozen=True):
    awaited: list[int]
    host: int


class NoGameYet(LobbyNotice, frozen=True):
    """The command needs a game, and none has been dealt."""


class GameIsOver(LobbyNotice, frozen=True):
    """The command needs a game, and the last one has ended."""


class GroupStatus(LobbyNotice, frozen=True):
    code: str
    members: list[int]


class Score(LobbyNotice, frozen=True):
    """Both lists are in the order of the seats."""

    wins: list[int]
    catches: list[int]
