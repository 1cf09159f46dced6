"""Texts that were written before their sender saw our latest one.

An SMS takes seconds each way, so the game can move on while an answer is in the air:

- A BS or OK for one play arrives just after the next is announced. A seat that never answered the
  last window `owes_answer`, and its first answer within `Policy.late_ms` counts as that one.
- The next player's cards arrive just after someone else's call. They chose them without knowing
  the result, so a play before the seat's `void_until` is not made.
- An old button is pressed. It names its play, so it can simply be ignored.
"""

from engine.protocol import View
from service.model.inputs import World
from service.model.records import Group, Seat
from service.model.units import HOUR

# `text_went_out` brings this forward, once the result of the call has been sent.
VOID_AT_MOST = HOUR


def window_closed(group: Group, before: View, caller: int | None, world: World) -> None:
    """Note whose texts may still be on their way. Call it before `answered` is cleared."""
    could_call = group.may_call(before)
    for number, seat in enumerate(group.seats):
        seat.owes_answer = number in could_call and not seat.answered and number != caller
    next_up = before.on_deck
    if caller in (None, next_up) or next_up is None or next_up not in could_call:
        return
    if not group.running.held and _can_lag(group.seats[next_up], world):
        group.seats[next_up].void_until = world.now + VOID_AT_MOST


def text_went_out(seat: Seat, at: int, world: World) -> None:
    seat.void_until = min(seat.void_until, at + world.policy.late_ms)


def may_cross_a_challenge(seat: Seat, world: World) -> bool:
    return world.now < seat.void_until


def take_crossed_play(seat: Seat, world: World) -> bool:
    """Whether the play that has just arrived crossed a challenge. The next one will not have."""
    crossed, seat.void_until = may_cross_a_challenge(seat, world), 0
    if crossed:
        seat.owes_answer = False
    return crossed


def take_late_answer(seat: Seat, world: World) -> bool:
    """Whether the BS or OK that has just arrived was for the play before. The next one is not."""
    owed, seat.owes_answer = seat.owes_answer, False
    if not (owed and _can_lag(seat, world)):
        return False
    return seat.heard_at is None or world.now < seat.heard_at + world.policy.late_ms


def expect_none(seat: Seat) -> None:
    """Nothing of this player's is still on its way."""
    seat.owes_answer, seat.void_until = False, 0


def is_old_button(button_for: str | None, group: Group | None) -> bool:
    """A button is good while its play is the open one, or the one about to be made."""
    if not button_for:
        return False
    if not (group and group.table):
        return True
    view = group.view()
    is_open = view.window is not None and button_for == group.play_id(view.window.number)
    return not is_open and button_for != group.play_id(view.plays + 1)


def _can_lag(seat: Seat, world: World) -> bool:
    return bool(world.policy.late_ms) and world.policy.traits_of(seat.address).lags
