"""The checks and book-keeping that every bluffing game shares."""

from dataclasses import dataclass

from engine.cards import Cards, Claim, Rank, holds
from engine.events import Played
from engine.moves import IllegalMove, Play, Reason
from engine.protocol import Setup

Hands = tuple[Cards, ...]


@dataclass(frozen=True, slots=True)
class OpenPlay:
    """A play that can still be called: its public claim, and its real cards."""

    said: Played
    cards: Cards


def is_due(claim: Claim, due: Rank | None) -> bool:
    """Whether this claim is allowed now. In a game with no rank due, every claim is."""
    return due in (None, claim)


def why_illegal(
    cards: Cards, claim: Claim, hand: Cards, sizes: range, due: Rank | None
) -> Reason | None:
    """Why these cards cannot be played from this hand, even in turn. None if they can."""
    if len(cards) not in sizes:
        return Reason.WRONG_COUNT
    if not holds(hand, cards):
        return Reason.NOT_HELD
    return None if is_due(claim, due) else Reason.NOT_DUE


def check_seats(setup: Setup, seat_range: range) -> None:
    if setup.seats > seat_range[-1]:
        raise ValueError(f"this game seats {seat_range[-1]} at most, not {setup.seats}")


def check_play(
    play: Play,
    hands: Hands,
    turn: int,
    window: OpenPlay | None,
    sizes: range,
    due: Rank | None = None,
) -> None:
    if window:
        raise IllegalMove(Reason.WINDOW_OPEN)
    if play.seat != turn:
        raise IllegalMove(Reason.NOT_YOUR_TURN)
    if reason := why_illegal(play.cards, play.claim, hands[turn], sizes, due):
        raise IllegalMove(reason)


def open_play(window: OpenPlay | None) -> OpenPlay:
    if window is None:
        raise IllegalMove(Reason.NO_WINDOW)
    return window


def check_call(caller: int, window: OpenPlay, playing: tuple[int, ...]) -> None:
    if caller == window.said.seat:
        raise IllegalMove(Reason.OWN_PLAY)
    if caller not in playing:
        raise IllegalMove(Reason.NOT_PLAYING)


def with_hand(hands: Hands, seat: int, hand: Cards) -> Hands:
    return (*hands[:seat], hand, *hands[seat + 1 :])


def fewest_cards(hands: Hands, playing: tuple[int, ...]) -> tuple[int, ...]:
    fewest = min(len(hands[seat]) for seat in playing)
    return tuple(seat for seat in sorted(playing) if len(hands[seat]) == fewest)
