"""What the operator's reset, disband and remove do to a group."""

from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.lobby import roll_call
from service.conversation.sender import Sender
from service.conversation.table import flow, outages
from service.model.inputs import Disband, Input, Reset, World
from service.model.journal import Departure, GameReset
from service.notices import lobby
from service.planned_texts import ESSENTIAL


def reset(context: GroupContext) -> None:
    group = context.group
    flow.clear_table(context)
    roll_call.end(group)
    group.rematch = False
    outages.lose_waiting_texts(context)
    context.record_end(GameReset())


def disband(context: GroupContext) -> None:
    here = [number for number, seat in enumerate(context.group.seats) if seat.is_here]
    context.announce(here, lobby.GROUP_DISBANDED, kind=ESSENTIAL)
    context.close()


def remove(sender: Sender) -> None:
    if (seat := sender.seat) is None:
        return
    if sender.player.code == sender.group.code:
        sender.player.code = ""
    if sender.is_present:
        sender.context.tell(seat, lobby.REMOVED_BY_OPERATOR, kind=ESSENTIAL)
    seating.step_away(sender.context, seat, Departure.REMOVED, for_good=True)


def addresses_to_void(event: Input, world: World) -> list[str]:
    """The addresses whose unsent news of the game this input makes pointless."""
    if not (isinstance(event, Reset | Disband) and world.group):
        return []
    chat = [world.group.chat.address] if world.group.chat else []
    return [*(seat.address for seat in world.group.seats if seat.address), *chat]
