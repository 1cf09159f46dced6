"""Answers to questions about a game."""

from engine.events import Played
from service.model.notices import Notice


class AnswerNotice(Notice, frozen=True):
    pass


class HandSize(AnswerNotice, frozen=True):
    seat: int


class Leaders(AnswerNotice, frozen=True):
    """Those with the fewest cards."""

    seats: list[int]


class PlaysNext(AnswerNotice, frozen=True):
    """Who plays once the open window has closed."""

    seat: int


class LastPlayWas(AnswerNotice, frozen=True):
    play: Played
    was_lie: bool | None  # None unless it was turned over


class NoPlayYet(AnswerNotice, frozen=True):
    """The game has been dealt, and nobody has played."""


class TimeLeft(AnswerNotice, frozen=True):
    left_ms: int | None  # None if no clock is running


class PlaysAtMost(AnswerNotice, frozen=True):
    """How the running game will end."""
