"""What a player does in a running game: play, pass, call, let go, take back, pause and resume."""

from engine import moves
from engine.protocol import View
from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.handlers import handles
from service.conversation.limits import budget
from service.conversation.prompts.seats import with_hand, your_turn
from service.conversation.sender import Sender
from service.conversation.table import clocks, flow, late_answers, outages
from service.conversation.table.late_answers import Timing
from service.conversation.talk import speaking
from service.model.commands import Call, Choose, Declare, PlayCards, Problem, Refusal, Word
from service.model.journal import Acted, Action, Departure, Pause
from service.model.records import Held
from service.notices import limits, pauses, play, talk
from service.planned_texts import ANSWER, HELD


@handles(Word.PLAY)
def play_cards(sender: Sender, command: PlayCards) -> None:
    """Make the play, or hold it while a window is open."""
    seat = sender.group.seats[sender.me]
    if sender.names_its_play or not _void_if_it_crossed_a_challenge(sender):
        seat.habit = command.habit or seat.habit
        _take_turn(sender, Held(sender.me, command.cards, command.claim))


@handles(Word.PASS)
def pass_turn(sender: Sender, _: Word) -> None:
    view = sender.group.view(sender.me)
    if not view.can_pass:
        refuse(sender, Refusal(Problem.NO_PASSING if view.can_play else Problem.OUT_OF_TURN))
    # People also say PASS to let a play go, so a late one must not cost them their turn.
    elif view.window and _timing_of_ok(sender, view) is Timing.LATE:
        late_answers.expect_none(sender.group.seats[sender.me])
        sender.explain(play.PASS_WAS_LATE)
    elif sender.names_its_play or not _void_if_it_crossed_a_challenge(sender):
        _take_turn(sender, Held(sender.me))


@handles(Word.QUESTION)
def ask(sender: Sender, question: Choose | Declare) -> None:
    seat = sender.group.seats[sender.me]
    if question == Choose((Call(),)):
        late_answers.expect_none(seat)  # our question names the play, so its answer cannot be late
    elif _void_if_it_crossed_a_challenge(sender):
        return
    seat.question = question
    if isinstance(question, Declare):
        sender.reply(play.ask_to_declare(question.cards))
    else:
        may_be_talk = len(question.choices) == 1 and sender.group.has_company
        sender.reply(
            play.ask_to_choose(question.choices), *([talk.HOW_TO_SAY] if may_be_talk else [])
        )


@handles(Word.NO)
def decline(sender: Sender, _: Word) -> None:
    seat = sender.group.seats[sender.me]
    if seat.question:
        seat.question = None
        sender.explain(play.QUESTION_DROPPED)


@handles(Word.REFUSAL)
def refuse(sender: Sender, refusal: Refusal) -> None:
    context, me = sender.context, sender.me
    if refusal.problem is Problem.NO_QUESTION or not _void_if_it_crossed_a_challenge(sender):
        flow.tell_refusal(context, me, refusal)


@handles(Word.BS)
def call(sender: Sender, command: Call) -> None:
    context, group, me = sender.context, sender.group, sender.me
    view, is_named = group.view(me), command.named or sender.names_its_play
    timing = late_answers.take_answer(
        group, view, sender.when_sent, is_call=True, is_named=is_named
    )
    if timing is Timing.REPEAT:
        return
    is_late = timing is Timing.LATE
    if me not in view.playing:
        sender.explain()
    elif view.window is None or not view.can_call:
        meant_own_play = view.window and not (is_late or command.astray)
        sender.explain(play.CANNOT_CALL_OWN_PLAY if meant_own_play else play.NO_OPEN_PLAY)
    elif command.astray:
        sender.explain(play.CALLED_ANOTHER_PLAY)
    elif is_late:
        clocks.start_afresh(group.running)  # so that a second BS has time
        planned, seat = context.tell(me, play.call_was_late(view.window)), group.seats[me]
        if planned and not group.follows_chat(seat):
            planned.prompt_number, seat.route.heard_at = seat.route.prompt_number, None
    else:
        group.seats[me].note_answer()
        _make_now(sender, moves.Call(me))
        if sender.has_moved and command.reason:
            speaking.say_beside(sender, command.reason)


@handles(Word.OK, Word.YES)
def let_go(sender: Sender, _: Word) -> None:
    seat, view = sender.group.seats[sender.me], sender.group.view(sender.me)
    timing = _timing_of_ok(sender, view)
    if timing is not Timing.LATE and view.can_call and not seat.answered:
        seat.answered = sender.has_moved = True
        seat.note_answer()


@handles(Word.UNDO)
def undo(sender: Sender, _: Word) -> None:
    group, me = sender.group, sender.me
    if group.held_by(me):
        group.running.held, group.seats[me].answered = None, False
        sender.reply(play.PLAY_UNDONE, *your_turn())
    else:
        sender.explain(play.NOTHING_TO_UNDO)


@handles(Word.PAUSE)
def pause(sender: Sender, _: Word) -> None:
    sender.context.pause(Pause.ASKED, sender.me)


@handles(Word.RESUME)
def resume(sender: Sender, _: Word) -> None:
    context, group, table = sender.context, sender.group, sender.group.running
    if not table.paused:
        sender.explain(pauses.NOT_PAUSED)
    elif budget.blocks(group, context.world):
        sender.reply(limits.PAUSED_AT_CAP)
    else:
        me = sender.me
        for number in reversed(group.cut_off if table.paused is Pause.NO_CHAT else []):
            seating.step_away(context, number, Departure.UNREACHABLE)
        table.paused = None
        clocks.start_afresh(table)
        outages.warn_afresh(group)
        _tell_resumed(context, me, context.audience)


def tell_idle_game_resumed(sender: Sender) -> None:
    """Say that the game is on again, unless a move has just shown everyone that."""
    context, me = sender.context, sender.present_seat
    if me is None or context.moves or not context.group.table or context.group.table.paused:
        return
    group = context.group
    _tell_resumed(context, me, [n for n in group.present if n != me or not group.held_by(me)])


def _timing_of_ok(sender: Sender, view: View) -> Timing:
    return late_answers.take_answer(
        sender.group, view, sender.when_sent, is_call=False, is_named=sender.names_its_play
    )


def _take_turn(sender: Sender, choice: Held) -> None:
    group, table, seat = sender.group, sender.group.running, sender.group.seats[sender.me]
    seat.timeouts = 0
    late_answers.expect_none(seat)
    window = group.view().window
    if window is None:
        _make_now(sender, choice.turn)
        return
    sender.has_moved = is_first_try = not table.held_is_receipted
    table.held, seat.answered = choice, True
    seat.note_answer()
    # A play that closes the window goes down at once, and has its receipt then. A pass has none.
    if (choice.cards and group.awaited()) or not is_first_try:
        table.held_is_receipted = True
        kind = HELD if is_first_try else ANSWER
        sender.context.tell(sender.me, play.turn_held(choice.turn, behind=window.seat), kind=kind)


def _make_now(sender: Sender, move: moves.Turn | moves.Call) -> None:
    table = sender.group.running
    sender.has_moved = flow.try_move(sender.context, move)
    table.unattended_moves = 0


def _tell_resumed(context: GroupContext, by: int, seats: list[int]) -> None:
    context.record(Acted(by, Action.RESUMED))
    group = context.group
    for number in [*seats, None] if group.open_chat else seats:
        group.ask_again(group.route_of(number))


def _void_if_it_crossed_a_challenge(sender: Sender) -> bool:
    context, me = sender.context, sender.me
    if not late_answers.take_crossed_play(context.group.seats[me], sender.when_sent):
        return False
    view = context.group.view(me)
    if view.turn != me:
        context.tell(me, play.PLAY_CROSSED_CHALLENGE, *with_hand(context.prompt(me)))
    return view.turn != me
