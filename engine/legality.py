"""The checks that every bluffing game shares."""

from engine.cards import Cards, Claim, holds
from engine.house_rules import rivals_among
from engine.moves import Call, CloseWindow, IllegalMove, Move, Pass, Play, Reason, TimeOut
from engine.protocol import Setup, View


def why_illegal(cards: Cards, claim: Claim, view: View) -> Reason | None:
    """Why this seat cannot play these cards, even in turn. None if it can."""
    if len(cards) not in view.play_sizes:
        return Reason.WRONG_COUNT
    if not holds(view.hand, cards):
        return Reason.NOT_HELD
    return None if claim in view.claims else Reason.NOT_DUE


def check_setup(setup: Setup, seat_range: range) -> None:
    if setup.seats > seat_range[-1]:
        raise ValueError(f"this game seats {seat_range[-1]} at most, not {setup.seats}")
    if rivals := rivals_among(setup.house_rules):
        raise ValueError(f"a game can have only one of {', '.join(rivals)}")


def check_move(move: Move, view: View) -> None:
    """Raises `IllegalMove`. The view is that of the seat whose turn it is."""
    if view.winners:
        raise IllegalMove(Reason.GAME_OVER)
    match move:
        case Play() | Pass() | TimeOut() if view.window:
            raise IllegalMove(Reason.WINDOW_OPEN)
        case Play(seat) | Pass(seat) if seat != view.turn:
            raise IllegalMove(Reason.NOT_YOUR_TURN)
        case Play(_, cards, claim) if reason := why_illegal(cards, claim, view):
            raise IllegalMove(reason)
        case Pass() if not view.may_pass:
            raise IllegalMove(Reason.MUST_PLAY)
        case Call() | CloseWindow() if not view.window:
            raise IllegalMove(Reason.NO_WINDOW)
        case Call(seat) if view.window and seat == view.window.seat:
            raise IllegalMove(Reason.OWN_PLAY)
        case Call(seat) if seat not in view.playing:
            raise IllegalMove(Reason.NOT_PLAYING)
