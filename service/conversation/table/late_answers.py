"""Texts that were written before their sender saw our latest one.

A text takes time each way, so the game can move on while an answer is in the air:

- A BS or OK for one play arrives just after the next is announced, or is sent twice. If it names
  no play and could have been meant for the one before, it does not land on the new one.
- The next player's cards arrive just after someone else's call. They stand if it is still that
  player's turn. If the game has moved on, a play before the seat's `void_until` is not made.
- An old button is pressed. It names its play, so there is no doubt that it is too late.
"""

from enum import Enum, auto

from engine.protocol import View
from service.model.command_table import Lasts
from service.model.commands import Command, Word, word_of
from service.model.inputs import World
from service.model.records import Group, LastAnswer, Route, Seat
from service.model.units import HOUR, SECOND

# The longest `void_until`. `text_went_out` shortens it once the call's result has been sent.
VOID_AT_MOST = HOUR
LATE_IN_A_CHAT = 2 * SECOND
REPEAT_BY_SMS = 3 * SECOND
# A chat shows the next play at once, and a brisk player answers it in under two seconds.
REPEAT_IN_A_CHAT = SECOND


class Timing(Enum):
    IN_TIME = auto()
    LATE = auto()  # it may be for the play before
    REPEAT = auto()  # a BS that we have just dealt with


def window_closed(group: Group, before: View, caller: int | None, world: World) -> None:
    """Note whose texts may still be on their way. Call it before `answered` is cleared."""
    could_call = group.may_call(before)
    for number, seat in enumerate(group.seats):
        seat.owes_answer = number in could_call and not seat.answered and number != caller
    next_up = before.on_deck
    if caller in (None, next_up) or next_up is None or next_up not in could_call:
        return
    if not group.running.held and world.policy.late_ms:
        group.seats[next_up].void_until = world.now + VOID_AT_MOST


def text_went_out(group: Group, route: Route, at: int, world: World) -> None:
    for number, seat in enumerate(group.seats):
        if seat.void_until and group.route_of(number) is route:
            seat.void_until = min(seat.void_until, at + _late_ms(seat, world))


def may_cross_a_challenge(seat: Seat, world: World) -> bool:
    return world.now < seat.void_until


def take_crossed_play(seat: Seat, world: World) -> bool:
    """Whether the play that has just arrived crossed a challenge. The next one will not have."""
    crossed, seat.void_until = may_cross_a_challenge(seat, world), 0
    if crossed:
        seat.owes_answer = False
    return crossed


def take_answer(group: Group, view: View, world: World, *, is_call: bool, is_named: bool) -> Timing:
    """Judge the BS or OK that has just arrived, and remember it in order to judge the next."""
    if not world.policy.late_ms or view.seat is None:
        return Timing.IN_TIME
    seat, sent_at = group.seats[view.seat], group.route_of(view.seat).heard_at
    timing = Timing.IN_TIME if is_named else _timing(seat, sent_at, view, world, is_call)
    if timing is Timing.LATE and not is_call:
        if seat.owes_answer:
            seat.last_answer = LastAnswer(view.plays - 1, world.now)
    elif timing is not Timing.REPEAT and view.can_call:
        # A late BS is remembered too: we ask whether it was meant, and the next BS must then count.
        seat.last_answer = LastAnswer(view.plays, world.now, is_call)
    seat.owes_answer = False
    return timing


def expect_none(seat: Seat) -> None:
    """Note that no text of this player's is still on its way."""
    seat.owes_answer, seat.void_until, seat.last_answer = False, 0, None


def is_old_button(button_for: str | None, command: Command, group: Group | None) -> bool:
    """A BS or OK button lasts while its play is open, a play's until made, a lobby's until DEAL."""
    if not (button_for and group):
        return bool(button_for)
    if command in (Word.IN, Word.OUT):  # these mean something to their group at any time
        return not button_for.startswith(group.code)
    if not group.table:
        return button_for != group.latest_play
    view = group.view()
    if word_of(command).row.lasts is Lasts.OPEN_PLAY:
        return view.window is None or button_for != group.play_id(view.turns)
    return button_for != group.play_id(view.turns + 1)


def _timing(seat: Seat, sent_at: int | None, view: View, world: World, is_call: bool) -> Timing:
    last, lags = seat.last_answer, world.policy.traits_of(seat.surface).lags
    if last and world.now >= last.at + (REPEAT_BY_SMS if lags else REPEAT_IN_A_CHAT):
        last = None
    play_before = view.plays - 1 if view.window else view.plays
    is_doubtful = seat.owes_answer or (last is not None and last.play == play_before)
    if view.can_call:
        is_doubtful = sent_at is None or (
            is_doubtful and world.now < sent_at + _late_ms(seat, world)
        )
    if not is_doubtful:
        return Timing.IN_TIME
    return Timing.REPEAT if is_call and last and last.is_call else Timing.LATE


def _late_ms(seat: Seat, world: World) -> int:
    late_ms = world.policy.late_ms
    return late_ms if world.policy.traits_of(seat.surface).lags else min(late_ms, LATE_IN_A_CHAT)
