"""Notices about a player's quiet hours."""

from service.model.notices import Notice


class QuietNotice(Notice, frozen=True):
    pass


class YourQuietHours(QuietNotice, frozen=True):
    """Times of day are in minutes after midnight."""

    start: int
    end: int
    local_time: int | None


class HowToChangeQuiet(QuietNotice, frozen=True):
    """The words that QUIET takes."""


class QuietIsOff(QuietNotice, frozen=True):
    """Texts may come at any hour."""


class AskZone(QuietNotice, frozen=True):
    """The recipient's address does not say where they are."""


class Sleeping(QuietNotice, frozen=True):
    """The game is waiting for these seats, and it is night where they are."""

    seats: list[int]
