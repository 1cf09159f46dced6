"""The clock of the open window or the turn. It starts only when its prompts have gone out."""

from typing import NamedTuple

from msgspec.structs import replace

from service.conversation.table import late_answers
from service.model.commands import Pace
from service.model.inputs import Policy, World
from service.model.records import Clock, Group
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


def apply_notes(group: Group, world: World) -> None:
    """Record what the outbox has reported: which prompts are out, and which phones are failing."""
    for note in world.notes:
        number = group.seat_of(note.phone)
        if number is None:
            continue
        seat = group.seats[number]
        seat.stalled = note.stalled
        if not note.stalled and note.ticket == seat.ticket:
            seat.heard_at = note.at
            late_answers.text_went_out(seat, note.at, world)


def set_clock(group: Group, awaited: list[int], is_turn: bool, world: World) -> None:
    """Create, start or remove the clock, to suit whom the game is waiting for."""
    table, now = group.running, world.now
    if table.paused or not awaited or (is_turn and len(group.present) == 1):
        table.clock = None
        return
    window_ms, turn_ms = lengths(group.pace, world.policy)
    clock = table.clock or Clock(turn_ms if is_turn else window_ms, wake_at=now, set_at=now)
    if clock.ends_at is None:
        unprompted = [group.seats[n] for n in awaited if group.seats[n].heard_at is None]
        waits = [FAILING_PHONE_WAIT if seat.stalled else LONGEST_WAIT for seat in unprompted]
        start_by = clock.set_at + max(waits, default=0)
        if now < start_by:
            clock = replace(clock, wake_at=start_by)
        else:
            first_wake = clock.length * 2 // 3 if is_turn else clock.length  # to send a reminder
            clock = replace(clock, ends_at=now + clock.length, wake_at=now + first_wake)
    table.clock = clock
