"""A group's open question of who is in: see `conversation.lobby.roll_call`."""

from msgspec import Struct

from service.model.units import DAY, HOUR

AT_HAND_FOR = 2 * HOUR  # how long after the game's time those who are in expect our texts
LAPSES_AFTER = DAY


class RollCall(Struct, frozen=True, omit_defaults=True):
    """Players are named by `Seat.id`. Those who have said IN are marked by `Seat.signed_up`."""

    by: int
    asked_at: int
    starts_at: int
    zone: str = ""  # the time zone that `starts_at` was given in; empty for a game right now
    is_due: bool = False  # `starts_at` has come
    asked: tuple[int, ...] = ()
    out: tuple[int, ...] = ()
    tally_at: int = 0  # when the asker is next told the answers so far
    warned_at: int = 0  # when we last answered DEAL by saying that it is not yet time

    @property
    def due_at(self) -> int:
        deadline = self.starts_at + LAPSES_AFTER * self.is_due
        return min(deadline, self.tally_at or deadline)

    def is_at_hand(self, now: int) -> bool:
        return self.starts_at <= now < self.starts_at + AT_HAND_FOR
