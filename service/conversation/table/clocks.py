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
WAIT_FOR_ONE_CHANNEL = HOUR  # that is down, while friends on others are ready to play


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
    if table.paused or not awaited or _has_no_time_limit(group, awaited[0], is_turn, now):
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


def _has_no_time_limit(group: Group, awaited: int, is_turn: bool, now: int) -> bool:
    """A lone player keeps nobody waiting, and nobody loses time to a provider that is down."""
    seat = group.seats[awaited]
    if group.running.is_untimed or (is_turn and len(group.present) == 1):
        return True
    return seat.stalled and (group.reaches_nobody or (is_turn and _is_down(seat, group, now)))


def _is_down(failing: Seat, group: Group, now: int) -> bool:
    """Whether a seat's whole channel may be down: nobody else on it has been reached since."""
    outage, channel = group.outage, channel_of(failing.address)
    if outage is None or channel in outage.reached:
        return False
    others = [seat for seat in group.seats if seat.present and not seat.stalled]
    alike = [seat for seat in others if channel_of(seat.address) == channel]
    if len(alike) < len(others) and now >= outage.since + WAIT_FOR_ONE_CHANNEL:
        return False
    # A prompt that was queued with the failing text may have gone before that one failed.
    return all((seat.heard_at or 0) < outage.since for seat in alike)
