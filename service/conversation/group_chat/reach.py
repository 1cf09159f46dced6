"""Whether we can write to a group's chat, and what becomes of its game when we cannot."""

from msgspec.structs import replace

from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.group_chat.answers import reply
from service.conversation.limits.guards import is_first
from service.conversation.lobby import kicking
from service.conversation.player import languages
from service.conversation.prompts.seats import why_paused
from service.conversation.sender import Sender
from service.model.addresses import phone_key
from service.model.group_chats import ChatEvent, GroupChat
from service.model.journal import Departure, Pause
from service.model.messages import Inbound
from service.model.names import SOMEBODY
from service.model.records import Route
from service.model.units import MINUTE, SECOND
from service.notices import group_chat
from service.reading.names import names_from_profile

TRY_AGAIN_AFTER = 5 * MINUTE
GREET_AGAIN_AFTER = 10 * SECOND


def apply_event(sender: Sender, chat: GroupChat, event: ChatEvent, inbound: Inbound) -> None:
    context = find_context(sender, sender.address if event is ChatEvent.MOVED else chat.address)
    if context and (before := context.group.chat):
        match event:
            case ChatEvent.MEMBER_LEFT:
                _member_left(sender, context)
            case ChatEvent.MEMBER_REMOVED:
                _member_removed(sender, context)
            case ChatEvent.BOT_SILENCED:
                silence(context)
            case ChatEvent.MOVED if find_context(sender, chat.address):
                silence(context)  # another group has already been opened at the new address
            case ChatEvent.MOVED:
                _open_at(context, chat)
            case _ if before.is_silent:
                _open_at(context, replace(before, is_silent=False))
    # A chat that is created with the bot in it may report that twice.
    is_new = event is ChatEvent.BOT_ADDED and not (context and context.group.table)
    if is_new and is_first(sender, "greetings", GREET_AGAIN_AFTER):
        languages.note_first_words(sender, inbound, "")
        reply(sender, group_chat.HELLO)


def find_context(sender: Sender, address: str) -> GroupContext | None:
    """The context of the group that plays in the chat at this address, if any."""
    group, chat = sender.world.group, phone_key(address)
    if not (group and group.is_its_chat(chat)):  # a player's own group is already at hand
        group = sender.world.find_by_chat(address)
    return sender.context_for(group) if group and group.is_its_chat(chat) else None


def follow_unnoticed_move(sender: Sender, chat: GroupChat) -> GroupContext | None:
    """A chat that seems new may be the sender's own at a new address, if we missed its move."""
    for context in sender.contexts:
        before = context.group.chat
        if before and sender.world.policy.moved_to(before.address) == chat.address:
            _open_at(context, chat)
            return context
    return None


def has_moved_away(sender: Sender, chat: GroupChat) -> bool:
    """Whether the chat has a new address. Buttons on its old messages still give the old one."""
    group = sender.world.find_by_chat(chat.address)
    return group is not None and group.chat is not None


def silence(context: GroupContext) -> None:
    """We cannot write to the chat. Play moves to private chats, if every player has one."""
    group = context.group
    if (chat := group.open_chat) is None:
        return
    members = [number for number in group.present if group.follows_chat(group.seats[number])]
    group.chat = replace(chat, is_silent=True)
    group.chat_route = Route(told=group.chat_route.told)
    for number in members:
        group.seats[number].route.told = group.chat_route.told
        if group.table and not group.cut_off:
            context.restate(number, group_chat.MOVED_TO_PRIVATE)


def _open_at(context: GroupContext, chat: GroupChat) -> None:
    """We may write to the chat again, or it has a new address."""
    group = context.group
    group.chat = chat
    if group.table and group.table.paused is not Pause.NO_CHAT:  # else `pause_or_resume` says it
        context.restate(None, group_chat.CARRYING_ON)


def try_again(context: GroupContext, chat: GroupChat) -> bool:
    """A command is a sign that we may be able to write again. Returns whether we will try.

    If we still cannot, friends outside the chat get two paid texts, so tries are spaced out.
    """
    group, now = context.group, context.world.now
    if now < group.chat_tried_at + TRY_AGAIN_AFTER:
        return False
    group.chat_tried_at = now
    _open_at(context, chat)
    return True


def _member_left(sender: Sender, context: GroupContext) -> None:
    if (number := context.group.seat_of(sender.world.phone)) is not None:
        seat = context.group.seats[number]
        if seat.in_chat:  # anyone else plays from their own phone, and can go on
            seating.step_away(context, number, Departure.LEFT)
            seat.in_chat = None


def _member_removed(sender: Sender, context: GroupContext) -> None:
    """Removal from the chat is a kick too, or they could join in private and talk into the chat."""
    group, phone = context.group, sender.world.phone
    name = next(iter(names_from_profile(sender.inbound.profile_name or "")), SOMEBODY)
    if (number := group.seat_of(phone)) is not None:
        name = group.seats[number].name
        seating.step_away(context, number, Departure.REMOVED, for_good=True)
    kicking.keep_out(group, phone, name)


def note_private_chat(sender: Sender) -> None:
    """Writing to us opens a private chat, and opting out closes it."""
    for _, seat in sender.seats:
        seat.in_chat = seat.in_chat and sender.in_chat


def pause_or_resume(context: GroupContext) -> None:
    """Nobody is timed out of a game that they cannot see."""
    group, table = context.group, context.group.table
    if not (table and group.chat):
        return
    if group.cut_off and not table.paused:
        context.pause(Pause.NO_CHAT)
        context.tell_everyone(why_paused(group, context.world.policy))
    elif table.paused is Pause.NO_CHAT and not group.cut_off:
        table.paused = None
        for number in (*context.audience, None):
            context.restate(number, group_chat.CARRYING_ON)
