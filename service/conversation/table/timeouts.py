"""What happens when a clock runs out."""

from engine.moves import TimeOut
from service import drafts
from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.prompts import your_turn
from service.conversation.table import clocks, flow, idle, outages
from service.conversation.table.clocks import Alarm
from service.model.journal import Departure, Pause
from service.notices import in_game, pauses, shared_chat

TIMEOUTS_BEFORE_STAND_IN = 2


def tick(context: GroupContext) -> None:
    """Does nothing unless the clock is due, so an early, stale or repeated tick is harmless."""
    group = context.group
    due_at = group.table and group.table.due_at
    if (alarm := clocks.take_alarm(group, context.world)) is None:
        return
    turn = group.view().turn
    if alarm is Alarm.NOT_STARTED:
        outages.stop_waiting(context)
    elif alarm is Alarm.REMINDER and turn is not None and due_at:
        _remind(context, turn, due_at)
    elif group.running.unattended_moves >= idle.UNATTENDED_MOVES:
        context.pause(Pause.IDLE)
    elif turn is None:
        flow.close_window(context)
    else:
        _time_out(context, turn)


def _remind(context: GroupContext, turn: int, due_at: int) -> None:
    """A reminder that is a moment late still gives the round figure."""
    group = context.group
    left = group.running.time_left(max(due_at, context.world.now - clocks.OUTAGE)) or 0
    running_out = in_game.time_running_out(left)
    if draft := context.tell(turn, running_out, *your_turn(), kind=drafts.REMINDER):
        draft.valid_ms = left
    elif group.follows_chat(group.seats[turn]):
        reminder = shared_chat.time_is_short(turn, left)
        context.tell_chat(reminder, kind=drafts.REMINDER, mention=[turn])


def _time_out(context: GroupContext, turn: int) -> None:
    seat = context.group.seats[turn]
    seat.timeouts += 1
    if seat.timeouts >= TIMEOUTS_BEFORE_STAND_IN:
        context.tell(turn, pauses.STAND_IN_TOOK_OVER, kind=drafts.NEWS)
        seating.step_away(context, turn, Departure.WENT_QUIET)
    flow.make_move(context, TimeOut())
