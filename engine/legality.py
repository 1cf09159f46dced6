"""The checks that every bluffing game shares."""

from engine.cards import Cards, Claim, Rank, holds
from engine.moves import Call, CloseWindow, IllegalMove, Move, Play, Reason, TimeOut
from engine.protocol import Setup, View


def is_due(claim: Claim, due: Rank | None) -> bool:
    """Whether this claim is allowed now. In a game with no rank due, every claim is."""
    return due in (None, claim)


def why_illegal(cards: Cards, claim: Claim, view: View, sizes: range) -> Reason | None:
    """Why this seat cannot play these cards, even in turn. None if it can."""
    if len(cards) not in sizes:
        return Reason.WRONG_COUNT
    if not holds(view.hand, cards):
        return Reason.NOT_HELD
    return None if is_due(claim, view.due) else Reason.NOT_DUE


def check_seats(setup: Setup, seat_range: range) -> None:
    if setup.seats > seat_range[-1]:
        raise ValueError(f"this game seats {seat_range[-1]} at most, not {setup.seats}")


def check_move(move: Move, view: View, sizes: range) -> None:
    """Raises `IllegalMove`. The view is that of the seat whose turn it is."""
    if view.winners:
        raise IllegalMove(Reason.GAME_OVER)
    match move:
        case Play() | TimeOut() if view.window:
            raise IllegalMove(Reason.WINDOW_OPEN)
        case Play(seat) if seat != view.turn:
            raise IllegalMove(Reason.NOT_YOUR_TURN)
        case Play(_, cards, claim) if reason := why_illegal(cards, claim, view, sizes):
            raise IllegalMove(reason)
        case Call() | CloseWindow() if not view.window:
            raise IllegalMove(Reason.NO_WINDOW)
        case Call(seat) if view.window and seat == view.window.seat:
            raise IllegalMove(Reason.OWN_PLAY)
        case Call(seat) if seat not in view.playing:
            raise IllegalMove(Reason.NOT_PLAYING)
