"""What a player does in a running game: play, call, let go, take back, pause and resume."""

from engine import moves
from service import drafts
from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.limits import budget
from service.conversation.next_step import prompt, step_in_game, with_hand
from service.conversation.table import chat_news, flow, late_answers, notify
from service.conversation.table.late_answers import Timing
from service.model.commands import (
    Call,
    Choose,
    ConfirmLeave,
    Declare,
    PlayCards,
    Problem,
    Question,
    Refusal,
)
from service.model.history import Action, Departure, PlayerActed
from service.model.records import Pause
from service.notices import limits, pauses, play, talk


def play_cards(context: GroupContext, me: int, command: PlayCards, by_button: bool) -> bool:
    """Make the play, or hold it while a window is open. Returns whether it is a new move."""
    if not by_button and _void_if_it_crossed_a_challenge(context, me):
        return False
    group, table = context.group, context.group.running
    seat, move = group.seats[me], moves.Play(me, command.cards, command.claim)
    seat.habit = command.habit or seat.habit
    seat.timeouts = 0
    late_answers.expect_none(seat)
    window = group.view().window
    if window is None:
        return flow.try_move(context, move)
    is_first_try = not table.held_is_receipted
    table.held, seat.answered = move, True
    # If this closes the window, the play goes down at once and has its receipt then.
    if group.awaited() or not is_first_try:
        table.held_is_receipted = True
        kind = drafts.HELD if is_first_try else drafts.ANSWER
        context.tell(me, play.PlayHeld(move, behind=window.seat), kind=kind)
    return is_first_try


def ask(context: GroupContext, me: int, question: Question) -> None:
    seat = context.group.seats[me]
    if question == Choose((Call(),)):
        late_answers.expect_none(seat)  # our question names the play, so its answer cannot be late
    elif question != ConfirmLeave() and _void_if_it_crossed_a_challenge(context, me):
        return
    # One guess at a play or a call may have been meant as talk.
    is_a_guess = isinstance(question, Choose) and len(question.choices) == 1
    offer_say = [talk.HOW_TO_SAY] if is_a_guess and context.group.has_company else []
    seat.question = question
    match question:
        case Choose(choices):
            context.tell(me, play.AskToChoose(choices), *offer_say)
        case Declare(cards):
            context.tell(me, play.AskToDeclare(cards))
        case ConfirmLeave():
            context.tell(me, play.AskToLeave())


def refuse(context: GroupContext, me: int, refusal: Refusal) -> None:
    if refusal.problem is Problem.NO_QUESTION or not _void_if_it_crossed_a_challenge(context, me):
        notify.tell_refusal(context, me, refusal)


def call(context: GroupContext, me: int, command: Call, by_button: bool) -> bool:
    """Returns whether the call was made."""
    group, view = context.group, context.group.view(me)
    timing = late_answers.take_answer(
        group.seats[me], view, context.world, is_call=True, is_named=command.named or by_button
    )
    if timing is Timing.REPEAT:
        return False
    is_late = timing is Timing.LATE
    if me not in view.playing:
        context.explain(me)
    elif view.window is None or not view.can_call:
        meant_own_play = view.window and not (is_late or command.astray)
        context.explain(me, play.CANNOT_CALL_OWN_PLAY if meant_own_play else play.NO_OPEN_PLAY)
    elif command.astray:
        context.tell(me, play.CALLED_ANOTHER_PLAY, *step_in_game(view))
    elif is_late:
        group.running.clock = None  # a whole window again, so that a second BS has time
        notify.ask(context, me, play.CallWasLate(view.window))
    else:
        return flow.try_move(context, moves.Call(me))
    return False


def let_go(context: GroupContext, me: int, by_button: bool) -> bool:
    """Returns whether the game was waiting for this."""
    seat, view = context.group.seats[me], context.group.view(me)
    timing = late_answers.take_answer(seat, view, context.world, is_call=False, is_named=by_button)
    if timing is Timing.LATE or seat.answered or not view.can_call:
        return False
    seat.answered = True
    return True


def undo(context: GroupContext, me: int) -> None:
    table = context.group.running
    if table.held and table.held.seat == me:
        table.held, context.group.seats[me].answered = None, False
        context.tell(me, play.PLAY_UNDONE, *prompt())
    else:
        context.explain(me, play.NOTHING_TO_UNDO)


def pause(context: GroupContext, me: int) -> None:
    context.group.running.paused = Pause.ASKED
    context.history.append(PlayerActed(context.group.seats[me].name, Action.PAUSED))
    context.tell_everyone(pauses.PausedBy(me))


def resume(context: GroupContext, me: int) -> None:
    group, table = context.group, context.group.running
    if not table.paused:
        context.explain(me, pauses.NOT_PAUSED)
    elif budget.blocks(group, context.world):
        context.tell(me, limits.PAUSED_AT_CAP)
    else:
        for number in reversed(group.cut_off if table.paused is Pause.NO_CHAT else []):
            seating.step_away(context, number, Departure.UNREACHABLE)
        table.paused, table.reminded = None, False
        tell_resumed(context, me, context.audience)


def tell_resumed(context: GroupContext, by: int, seats: list[int]) -> None:
    context.history.append(PlayerActed(context.group.seats[by].name, Action.RESUMED))
    for number in seats:
        notify.catch_up(context, number, pauses.ResumedBy(by))
    chat_news.catch_up(context, pauses.ResumedBy(by))


def _void_if_it_crossed_a_challenge(context: GroupContext, me: int) -> bool:
    seat = context.group.seats[me]
    if not late_answers.take_crossed_play(seat, context.world):
        return False
    view = context.group.view(me)
    if view.turn != me:
        context.tell(me, play.PLAY_CROSSED_CHALLENGE, *with_hand(step_in_game(view)))
    return view.turn != me
