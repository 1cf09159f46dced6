"""What one bot seat has noticed so far."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Memory:
    """A memory is stored for every bot after every move, so it must stay small.

    Every default means "nothing noticed yet", so a stand-in can start blank in mid-game.
    """

    # Cheat
    traces: tuple[str, ...] = ()  # by rank, where its cards went: see `cheat.card_tracking`
    heard: tuple[int, int, int] | None = None  # seat, count and rank of the open claim
    padding: tuple[int, ...] = ()  # by seat, the percentage of lies in its called multi-card plays
    heat: tuple[int, int] = (30, 40)  # calls with no proof per 1,000 plays: of one card, of more
    churn: int = 0  # calls by others per 1,000 recent plays

    # Matching Bluff
    gone: str = ""  # by suit letter, the cards thought to lie on the match piles
    last_play_open: bool = False  # whether another seat's last play is in its window
    unruly: bool = False  # whether others have called an early play, or left a last one uncalled
