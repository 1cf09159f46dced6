"""What one bot seat has noticed so far."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Memory:
    """Bounded and small, since a host stores one for every bot after every move.

    Every default means "nothing noticed yet", so a stand-in can start blank in mid-game.
    """

    # Cheat
    traces: tuple[str, ...] = ()  # by rank, where its cards went: see `cheat.card_tracking`
    heard: tuple[int, int, int] | None = None  # seat, count and rank of a claim not yet traced
    padding: tuple[int, ...] = ()  # by seat, the percentage of its big plays shown to be lies
    heat: tuple[int, int] = (30, 40)  # calls on a hunch per 1,000 single and bigger plays
    churn: int = 0  # calls by others per 1,000 recent plays

    # Matching Bluff
    gone: str = ""  # by suit letter, the cards thought to lie on the match piles
    last_play_open: bool = False  # whether another seat's last play is in its window
    unruly: bool = False  # whether this table has called an early play, or let a last one go
