"""Notices of what a deal or a move did."""

from engine.cards import Cards
from engine.events import Played, TurnedOver
from service.model.notices import Notice


class NewsNotice(Notice, frozen=True):
    pass


class GameDealt(NewsNotice, frozen=True):
    added_bots: list[int]
    with_friends: bool = False


class PlayAnnounced(NewsNotice, frozen=True):
    play: Played
    window_ms: int | None  # None if it has no clock


class PlayReceived(NewsNotice, frozen=True):
    """The receipt for the recipient's own play."""

    play: Played
    cards: Cards


class OthersMayCall(NewsNotice, frozen=True):
    """Follows the receipt for a play that is open."""


class PlayedForYou(NewsNotice, frozen=True):
    """The recipient's turn timed out."""

    play: Played
    cards: Cards


class YourLastPlayShown(NewsNotice, frozen=True):
    """Introduces the result of a held play that the `reveal` rule has turned over."""

    play: Played


class CardsShown(NewsNotice, frozen=True):
    result: TurnedOver


class HeldPlayVoided(NewsNotice, frozen=True):
    """A call has cancelled the play that the recipient had waiting."""


class YouDrew(NewsNotice, frozen=True):
    cards: Cards


class TurnSkipped(NewsNotice, frozen=True):
    seat: int


class NextPlayer(NewsNotice, frozen=True):
    seat: int


class PlaysLeft(NewsNotice, frozen=True):
    count: int


class PlayoffStarts(NewsNotice, frozen=True):
    seats: tuple[int, ...]
