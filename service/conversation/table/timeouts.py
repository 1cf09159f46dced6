"""What happens when a clock runs out."""

from msgspec.structs import replace

from engine.moves import TimeOut
from service import drafts
from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.prompts import your_turn
from service.conversation.table import clocks, flow, idle
from service.model.history import Action, Departure, PlayerActed
from service.model.inputs import World
from service.model.records import Clock, Group
from service.model.records.pages import LAST_CHECK
from service.model.units import MINUTE, SECOND
from service.notices import in_game, pauses, shared_chat

OUTAGE = 5 * SECOND
RECHECK = 2 * SECOND  # while an answer might not reach us
MOST_TIME_GIVEN_BACK = 5 * MINUTE
TIMEOUTS_BEFORE_STAND_IN = 2


def tick(context: GroupContext) -> None:
    """Does nothing unless the clock is due, so an early, stale or repeated tick is harmless."""
    table, world, now = context.group.table, context.world, context.world.now
    if not table or table.paused or not (clock := table.clock):
        return
    if clock.ends_at is None or now < clock.wake_at:
        return
    turn = context.group.view().turn
    ends_at = clock.ends_at
    is_turn, is_up = turn is not None, now >= ends_at
    fair_end = _fair_end(clock, world)
    clock = replace(clock, set_at=now)  # in case Redis's clock is ahead: see `set_clock`
    has_lost_touch = is_up and _awaits_a_silent_page(context.group, ends_at)
    if has_lost_touch or not _is_listening(clock, world, turn_is_up=is_turn and is_up):
        table.clock = replace(clock, wake_at=now + RECHECK)
    elif fair_end > max(now, ends_at):
        table.clock = clocks.ending_at(fair_end, clock, is_turn and not table.reminded)
    elif now > ends_at + OUTAGE and not clock.forgiven:
        # The workers were down, so the player has had no reminder and no answer to any text.
        table.clock = Clock(clock.length, wake_at=now, set_at=now, forgiven=True)
    elif turn is not None and not is_up:
        table.clock = replace(clock, wake_at=ends_at)
        _remind(context, turn, min(ends_at - clock.wake_at, ends_at - now + OUTAGE))
    elif idle.is_unattended(table):
        idle.pause(context)
    elif turn is None:
        flow.close_window(context)
    else:
        _time_out(context, turn)


def _is_listening(clock: Clock, world: World, turn_is_up: bool) -> bool:
    """Whether players' texts can reach us, as far as heartbeats can tell."""
    if world.listening is None:
        return True
    last_beat = world.listening.last_beat
    # A heartbeat outlives its process by a few seconds, which could be all of a very short turn.
    needed_since = (clock.ends_at or 0) - clock.length // 2 if turn_is_up else 0
    return last_beat is not None and last_beat >= needed_since


def _awaits_a_silent_page(group: Group, ends_at: int) -> bool:
    """It will soon be heard from, or else its player gets a text and a new clock."""
    pages = (group.seats[number].open_page for number in group.awaited())
    return any(page and page.seen_at < ends_at - LAST_CHECK for page in pages)


def _fair_end(clock: Clock, world: World) -> int:
    """An answer sent while we were down is lost, so the player gets time to repeat it."""
    if world.listening is None or world.listening.since > world.now:
        return 0
    return world.listening.since + min(clock.length, MOST_TIME_GIVEN_BACK)


def _remind(context: GroupContext, turn: int, left: int) -> None:
    table = context.group.running
    if not table.reminded:
        table.reminded = True
        if draft := context.tell(
            turn, in_game.time_running_out(left), *your_turn(), kind=drafts.REMINDER
        ):
            draft.valid_ms = left
        elif context.group.follows_chat(context.group.seats[turn]):
            reminder = shared_chat.time_is_short(turn, left)
            context.tell_chat(reminder, kind=drafts.REMINDER, mention=[turn])


def _time_out(context: GroupContext, turn: int) -> None:
    seat = context.group.seats[turn]
    seat.timeouts += not seat.stalled
    if seat.timeouts >= TIMEOUTS_BEFORE_STAND_IN:
        context.tell(turn, pauses.STAND_IN_TOOK_OVER, kind=drafts.NEWS)
        seating.step_away(context, turn, Departure.WENT_QUIET)
    context.history.append(PlayerActed(seat.name, Action.TIMED_OUT))
    flow.make_move(context, TimeOut())
