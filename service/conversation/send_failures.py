"""What a text that could not be delivered does to its recipient's seat."""

from service.conversation import consent, seating
from service.conversation.context import GroupContext
from service.conversation.sender import Sender
from service.conversation.shared_chat import reach
from service.conversation.table import notify
from service.model.history import Departure, Interruption
from service.model.messages import Fault
from service.model.records import Pause
from service.notices import in_game


def handle(sender: Sender, fault: Fault) -> None:
    if sender.contexts and sender.group.is_its_chat(sender.world.phone):
        _handle_for_chat(sender.context, fault)
        return
    if fault is Fault.OPTED_OUT:
        consent.opt_out(sender)
        return
    if (number := sender.present_seat) is None or sender.group.seats[number].open_page:
        return
    context = sender.context
    match fault:
        case _ if context.group.follows_chat(context.group.seats[number]):
            pass  # the text was only an answer, and their news goes to the chat
        case Fault.UNREACHABLE:
            seating.step_away(context, number, Departure.UNREACHABLE)
        case Fault.ASLEEP:
            context.group.seats[number].asleep = True
        case Fault.EXPIRED if context.group.table:
            notify.catch_up(context, number, in_game.CATCHING_UP)
        case Fault.ACCOUNT if context.group.table:
            _mark_failing(context, number)


def _handle_for_chat(context: GroupContext, fault: Fault) -> None:
    if fault is Fault.UNREACHABLE:
        reach.silence(context)
    elif fault is Fault.ACCOUNT and context.group.table:
        for number in context.group.seats_reached_at(context.world.phone):
            _mark_failing(context, number)


def _mark_failing(context: GroupContext, number: int) -> None:
    """A player is not timed out for the operator's fault. If it hits them all, the game pauses."""
    group = context.group
    group.seats[number].stalled = True
    if not group.running.paused and group.reaches_nobody:
        group.running.paused = Pause.UNHEARD
        context.history.append(Interruption.TEXTS_FAILING)
