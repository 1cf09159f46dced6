"""What a text that could not be delivered does to its recipient's seat."""

from service.conversation import seating
from service.conversation.group_chat import reach
from service.conversation.player import consent
from service.conversation.sender import Sender
from service.conversation.table import outages
from service.model.inputs import Undelivered
from service.model.journal import Departure
from service.model.messages import Fault


def handle(sender: Sender, failed: Undelivered) -> None:
    phone, fault = sender.world.phone, failed.fault
    is_a_chat = bool(sender.contexts) and sender.group.is_its_chat(phone)
    is_from_before = failed.queued_at is not None and failed.queued_at < sender.player.consent_at
    if fault is Fault.OPTED_OUT and is_from_before:
        fault = Fault.EXPIRED  # they have opted in or out since, so the text is only lost
    if fault is Fault.OPTED_OUT and not is_a_chat:
        consent.opt_out(sender)
    if not sender.contexts:
        return
    outages.lose_for_freed_seats(sender.group, phone, failed.told)
    if (route := sender.group.route_to(phone)) is None:
        return
    outages.lose(sender.group, route, fault, failed.told, sender.world.now)
    if fault is Fault.UNREACHABLE and is_a_chat:
        reach.silence(sender.context)
    elif fault is Fault.UNREACHABLE and sender.group.seats[sender.me].away is not Departure.LEFT:
        seating.step_away(sender.context, sender.me, Departure.UNREACHABLE)
