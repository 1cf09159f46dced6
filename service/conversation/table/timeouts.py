"""What happens when a clock runs out, or the host's SKIP ends it early."""

from engine.moves import TimeOut
from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.handlers import handles
from service.conversation.permissions import may_skip_at
from service.conversation.prompts.seats import your_turn
from service.conversation.sender import Sender
from service.conversation.table import clocks, flow, idle, outages
from service.conversation.table.clocks import Alarm
from service.model.commands import Skip, Word
from service.model.journal import Departure, Pause
from service.notices import group_chat, hosts, in_game, pauses
from service.planned_texts import NEWS, REMINDER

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
    else:
        _run_out(context)


@handles(Word.SKIP)
def skip(sender: Sender, command: Skip) -> None:
    group, now = sender.group, sender.world.now
    awaited = group.awaited()
    is_misnamed = command.name and seating.seat_called(group, command.name) not in awaited
    if not awaited or sender.me in awaited or is_misnamed:
        sender.explain(hosts.NOBODY_TO_SKIP)
    elif unreached := [number for number in awaited if not group.route_of(number).is_reached]:
        sender.reply(hosts.not_yet_asked(unreached))
    elif now < (allowed_at := may_skip_at(group, sender.world)):
        sender.reply(hosts.too_soon_to_skip(allowed_at - now))
    else:
        _run_out(sender.context)


def _run_out(context: GroupContext) -> None:
    if (turn := context.group.view().turn) is None:
        flow.close_window(context)
    else:
        _time_out(context, turn)


def _remind(context: GroupContext, turn: int, due_at: int) -> None:
    """The time left is counted from when the reminder was due, so that it is a round figure."""
    group = context.group
    left = group.running.time_left(max(due_at, context.world.now - clocks.OUTAGE)) or 0
    running_out = in_game.time_running_out(left)
    if planned := context.tell(turn, running_out, *your_turn(), kind=REMINDER):
        planned.valid_ms = left
    elif group.follows_chat(group.seats[turn]):
        reminder = group_chat.time_is_short(turn, left)
        context.tell_chat(reminder, kind=REMINDER, mention=[turn])


def _time_out(context: GroupContext, turn: int) -> None:
    seat = context.group.seats[turn]
    seat.timeouts += 1
    if seat.timeouts >= TIMEOUTS_BEFORE_STAND_IN:
        context.tell(turn, pauses.STAND_IN_TOOK_OVER, kind=NEWS)
        seating.step_away(context, turn, Departure.WENT_QUIET)
    flow.make_move(context, TimeOut())
