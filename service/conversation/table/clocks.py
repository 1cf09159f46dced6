"""The clock of the open window or the turn. It starts only when its prompts have gone out."""

from typing import NamedTuple

from msgspec.structs import replace

from service.model.addresses import channel_of
from service.model.commands import Pace
from service.model.inputs import Policy, World
from service.model.records import Clock, Group, Seat
from service.model.units import HOUR, MINUTE, SECOND

FAILING_PHONE_WAIT = 30 * SECOND
# A clock waits this long only if Redis has lost its prompt. It then starts without it.
LONGEST_WAIT = HOUR


class Lengths(NamedTuple):
    window: int
    turn: int


_FIXED_PACES = {
    Pace.FAST: Lengths(25 * SECOND, 90 * SECOND),
    Pace.SLOW: Lengths(15 * MINUTE, 12 * HOUR),
}


def lengths(pace: Pace, policy: Policy) -> Lengths:
    return _FIXED_PACES.get(pace) or Lengths(policy.window_ms, policy.turn_ms)


def set_clock(group: Group, awaited: list[int], is_turn: bool, world: World) -> None:
    """Create, start or remove the clock, to suit whom the game is waiting for."""
    table, now = group.running, world.now
    if table.paused or not awaited or _has_no_time_limit(group, awaited, is_turn):
        table.clock = None
        return
    window_ms, turn_ms = lengths(group.pace, world.policy)
    clock = table.clock
    if clock is None or clock.set_at > now:  # the second, if Redis's clock has been put back
        clock = Clock(turn_ms if is_turn else window_ms, wake_at=now, set_at=now)
    if clock.ends_at is None:
        unprompted = [group.seats[n] for n in awaited if group.seats[n].heard_at is None]
        waits = [FAILING_PHONE_WAIT if seat.stalled else LONGEST_WAIT for seat in unprompted]
        start_by = clock.set_at + max(waits, default=0)
        if now < start_by:
            clock = replace(clock, wake_at=start_by)
        else:
            clock = ending_at(now + clock.length, clock, is_turn and not table.reminded)
    table.clock = clock


def ending_at(ends_at: int, clock: Clock, with_reminder: bool) -> Clock:
    early = clock.length - clock.length * 2 // 3 if with_reminder else 0
    return replace(clock, ends_at=ends_at, wake_at=ends_at - early)


def _has_no_time_limit(group: Group, awaited: list[int], is_turn: bool) -> bool:
    """A lone player keeps nobody waiting, and nobody loses time to a provider that is down."""
    if is_turn and (len(group.present) == 1 or _provider_is_down(group, group.seats[awaited[0]])):
        return True
    return group.seats[awaited[0]].stalled and group.reaches_nobody


def _provider_is_down(group: Group, seat: Seat) -> bool:
    """Sends to this seat are failing, and no other on its channel has been reached since."""
    if not (seat.stalled and group.outage):
        return False
    return not any(
        channel_of(other.address) == channel_of(seat.address)
        and (other.heard_at or 0) >= group.outage.since
        for other in group.seats
        if other.present and not other.stalled
    )
