"""What happens when a clock runs out."""

from msgspec.structs import replace

from engine.moves import TimeOut
from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.next_step import prompt
from service.conversation.table import flow
from service.model import drafts
from service.model.history import Action, PlayerActed
from service.model.notices import lobby, play
from service.model.records import Clock
from service.model.units import SECOND

OUTAGE = 5 * SECOND
TIMEOUTS_BEFORE_STAND_IN = 2


def tick(context: GroupContext) -> None:
    """Does nothing unless the clock is due, so an early, stale or repeated tick is harmless."""
    table, now = context.group.table, context.world.now
    if not table or table.paused or not (clock := table.clock):
        return
    if clock.ends_at is None or now < clock.wake_at:
        return
    turn = context.group.view().turn
    if now > clock.ends_at + OUTAGE and not clock.forgiven:
        # We were down, so the player's answer may never have reached us.
        table.clock = Clock(clock.length, wake_at=now, set_at=now, forgiven=True)
    elif turn is None:
        flow.close_window(context)
    elif now < clock.ends_at:
        table.clock = replace(clock, wake_at=clock.ends_at)
        reminder = play.TimeRunningOut(clock.ends_at - clock.wake_at)
        if draft := context.tell(turn, reminder, *prompt(), kind=drafts.REMINDER):
            draft.valid_ms = clock.ends_at - now
    else:
        _time_out(context, turn)


def _time_out(context: GroupContext, turn: int) -> None:
    group, seat = context.group, context.group.seats[turn]
    if group.reaches_nobody:
        group.running.clock = None  # the game waits until texts get through again
        return
    seat.timeouts += not seat.stalled
    if seat.timeouts >= TIMEOUTS_BEFORE_STAND_IN:
        context.tell(turn, play.StandInTookOver(), kind=drafts.NEWS)
        seating.step_away(context, turn, lobby.Departure.WENT_QUIET)
    context.history.append(PlayerActed(seat.name, Action.TIMED_OUT))
    flow.make_move(context, TimeOut())
