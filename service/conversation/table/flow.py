"""Making moves, and advancing a game until it needs a person."""

from engine import bots
from engine.bots import Level, Memory
from engine.events import Event, Won, seen_by
from engine.moves import Call, CloseWindow, IllegalMove, Move, TimeOut, Turn
from engine.protocol import View
from service.conversation.context import GroupContext
from service.conversation.prompts.seats import with_hand, your_turn
from service.conversation.table import clocks, late_answers, recording
from service.model.commands import Confirm, Refusal
from service.model.journal import Chooser
from service.model.records import Group
from service.model.units import NEVER, SECOND
from service.notices import play

STAND_IN_LEVEL = Level.NORMAL
# When only bots are left they could play a whole game in one input, which takes seconds.
MOVES_IN_ONE_INPUT = 6
# Bots pause between moves when everyone is on a page, so that each move can be seen.
BOTS_WAIT, BOTS_WAIT_AFTER_A_CHALLENGE = 3 * SECOND // 2, 3 * SECOND


def make_move(context: GroupContext, move: Move, receipted: bool = False) -> None:
    """Apply a move and tell the players. Raises `IllegalMove` before anything has changed."""
    group, table = context.group, context.group.running
    before = group.view()
    table.state, events = group.engine.apply(table.state, move, context.world.rng)
    clocks.start_afresh(table)
    table.bots_due_at = None
    context.moves += 1
    if not isinstance(move, CloseWindow) and any(group.seats[n].present for n in before.playing):
        table.unattended_moves += 1
    caller = move.seat if isinstance(move, Call) else None
    voided = table.held.seat if table.held and table.held.cards and caller is not None else None
    if before.window:
        late_answers.window_closed(group, before, caller, context.world)
        _clear_window(group, keep_question_of=before.on_deck if caller is None else None)
    if before.turn is not None:
        group.seats[before.turn].question = None
    update_bot_memories(group, events)
    recording.record_move(context, before, events, _chooser(group, move, receipted), voided)
    if any(isinstance(event, Won) for event in events):
        clear_table(context)


def try_move(context: GroupContext, move: Turn | Call, receipted: bool = False) -> bool:
    """Make a person's move, or tell them why the engine refused it. Returns whether it was made."""
    try:
        make_move(context, move, receipted)
    except IllegalMove as illegal:
        tell_refusal(context, move.seat, Refusal.because(illegal.reason))
        return False
    return True


def tell_refusal(context: GroupContext, number: int, refusal: Refusal) -> None:
    view = context.group.view(number)
    then = your_turn(example=True) if view.can_play else with_hand(context.prompt(number))
    context.tell(number, play.play_refused(refusal.problem), *then)


def close_window(context: GroupContext) -> None:
    """Bots call only now, so that people have the first chance and timing gives nothing away."""
    group, table, rng = context.group, context.group.running, context.world.rng
    view = group.view()
    assert view.window
    machines = [n for n in view.playing if n != view.window.seat and not group.seats[n].present]
    for number in rng.sample(machines, len(machines)):
        if bots.wants_to_call(group.game, *_bot_inputs(group, number), rng):
            make_move(context, Call(number))
            return
    held, receipted = table.held, table.held_is_receipted
    make_move(context, CloseWindow())
    if held:
        try_move(context, held.turn, receipted)


def advance(context: GroupContext) -> None:
    """Make every move that waits for no person. With nobody here, the game waits in silence."""
    group = context.group
    while group.table:
        view = group.view()
        if group.awaited(view) or group.table.paused or not group.present:
            group.table.bots_due_at = None
            break
        if (due_at := _put_off_until(context, view)) is not None:
            group.table.bots_due_at = due_at
            break
        if view.turn is None:
            close_window(context)
        else:
            inputs = _bot_inputs(group, view.turn)
            make_move(context, bots.choose_play(group.game, *inputs, context.world.rng))
    clocks.set_clock(group, context.world)


def update_bot_memories(group: Group, events: list[Event]) -> None:
    table = group.running
    table.memories = {
        n: bots.remember(
            group.game, table.memories.get(n, Memory()), group.view(n), seen_by(n, events)
        )
        for n in range(table.size)
        if not group.seats[n].present
    }


def clear_table(context: GroupContext) -> None:
    """Go back to the lobby, without the seats that only a running game needed."""
    group = context.group
    group.table, group.ended_at = None, context.world.now
    group.keep_seats([s for s in group.seats if s.address or (s.bot and not s.filler)])
    for seat in group.seats:
        seat.question, seat.timeouts = None, 0
        seat.answered = seat.has_sent_finish = False
        seat.watching = seat.watching if seat.only_watches else None
        late_answers.expect_none(seat)


def _put_off_until(context: GroupContext, view: View) -> int | None:
    """When the bots make their next move, unless that is at once."""
    group, table, now = context.group, context.group.running, context.world.now
    # A window that people have let go closes at once, since they have all seen it.
    if group.are_on_pages(group.present) and not group.may_call(view):
        wait = BOTS_WAIT_AFTER_A_CHALLENGE if table.was_just_challenged else BOTS_WAIT
        if now < (due_at := min(table.bots_due_at or NEVER, now + wait)):
            return due_at
    return now if context.moves >= MOVES_IN_ONE_INPUT else None


def _chooser(group: Group, move: Move, receipted: bool) -> Chooser:
    if isinstance(move, TimeOut):
        return Chooser.CLOCK
    is_by_machine = isinstance(move, Turn | Call) and not group.seats[move.seat].present
    return Chooser.MACHINE if is_by_machine else Chooser.HELD if receipted else Chooser.PLAYER


def _bot_inputs(group: Group, number: int) -> tuple[Level, View, Memory]:
    level = group.seats[number].bot or STAND_IN_LEVEL
    return level, group.view(number), group.running.memories.get(number, Memory())


def _clear_window(group: Group, keep_question_of: int | None) -> None:
    group.running.held, group.running.held_is_receipted = None, False
    for number, seat in enumerate(group.seats):
        seat.answered = False
        if number != keep_question_of and not isinstance(seat.question, Confirm):
            seat.question = None
