"""Notices of how a game ended."""

from service.model.notices import Notice
from service.model.results import Result


class EndingNotice(Notice, frozen=True):
    pass


class GameWon(EndingNotice, frozen=True):
    result: Result


class WhileYouWereAway(EndingNotice, frozen=True):
    """Introduces an ending that the recipient missed."""


class AgainOrRecap(EndingNotice, frozen=True):
    """Closes a player's ending."""


class Recap(EndingNotice, frozen=True):
    result: Result


class NothingToRecap(EndingNotice, frozen=True):
    """No game has been played to its end."""


class WonLastGame(EndingNotice, frozen=True):
    result: Result
