"""A shared chat's lobby. Its group lasts from night to night, and each night it is asked afresh."""

from msgspec.structs import replace

from service import drafts
from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.limits import passphrase
from service.conversation.lobby import dealing, joining, opening
from service.conversation.lobby.options import apply_options
from service.conversation.next_step import HOST_IS_QUIET_AFTER, acts_as_host, who_deals
from service.conversation.sender import Sender
from service.conversation.shared_chat.answers import reply
from service.conversation.table import chat_news, flow
from service.games import DEFAULT_GAME
from service.model.addresses import channel_of
from service.model.commands import Command, Join, New, Options, Pace
from service.model.inputs import Policy
from service.model.records import Group, Pause
from service.model.shared_chats import SharedChat
from service.model.units import HOUR
from service.notices import general, lobby, shared_chat
from service.notices.base import Notice

ANOTHER_NIGHT_AFTER = 6 * HOUR  # or two turns, if that is longer


def start(sender: Sender, chat: SharedChat, command: New, profile: str | None) -> None:
    """NEW in a chat that has no group."""
    world = sender.world
    group = _empty_group(sender, chat, sender.language)
    if passphrase.is_needed(sender):
        reply(sender, shared_chat.PassphraseInPrivate(world.policy.contact(chat.address)))
    elif refusal := apply_options(group.copy(), command.options):
        reply(sender, refusal)
    else:
        open_lobby(sender, sender.visit(group), command, profile)


def start_empty(sender: Sender, chat: SharedChat, language: str) -> None:
    """Only a group can remember a chat's language, so choosing one first makes the group."""
    if passphrase.is_needed(sender):
        reply(sender, shared_chat.PassphraseInPrivate(sender.world.policy.contact(chat.address)))
    else:
        change_language(sender.visit(_empty_group(sender, chat, language)), language)


def change_language(context: GroupContext, language: str) -> None:
    group = context.group
    group.chat_language = language
    if group.table:
        chat_news.catch_up(context, general.LANGUAGE_CHOSEN)
    else:
        lobby_state = state(group, context.world.policy)
        context.tell_chat(general.LANGUAGE_CHOSEN, *lobby_state, kind=drafts.ROSTER)


def open_lobby(sender: Sender, context: GroupContext, command: New, profile: str | None) -> None:
    """Whoever has not been heard from lately must join again, or they would be dealt in unseen."""
    group, world = context.group, sender.world
    if refusal := apply_options(group.copy(), command.options):
        reply(sender, refusal)
        return
    group.is_gathering, group.rematch = True, False
    _mark_quiet_players_away(sender, context)
    about_seat = _seat(sender, context, command.name, profile)
    for seat in group.seats:
        seat.signed_up = seat.present and group.games > 0
    me = group.seat_of(world.phone)
    if not group.present or (me is not None and acts_as_host(group, me, world.now)):
        game, rules = command.options.game or DEFAULT_GAME, command.options.house_rules or ()
        apply_options(group, replace(command.options, game=game, house_rules=rules))
    context.tell_chat(*state(group, world.policy), *about_seat, kind=drafts.ROSTER)


def start_another_night(context: GroupContext, command: Command) -> Command:
    """For a command that leads to a deal, when some of the group's players may be long gone.

    NEW ends a game that they have all left unfinished. Between games any other command becomes
    NEW, or they would be dealt in. Call it before the sender counts as having been heard from.
    """
    group, now = context.group, context.world.now
    are_gone = [now >= group.seats[n].active_at + _gone_after(context) for n in group.present]
    if not isinstance(command, New):
        is_stale = not group.table and any(are_gone or [not group.is_gathering])
        name = command.name if isinstance(command, Join) else None
        return New(Options(group.game, group.house_rules), name) if is_stale else command
    can_open = group.open_chat and not apply_options(group.copy(), command.options)
    if group.table and all(are_gone) and can_open:
        flow.clear_table(group)
        group.result = None
    return command


def join(sender: Sender, context: GroupContext, name: str | None, profile: str | None) -> None:
    """Join, Play again and BACK all mean "deal me in"."""
    group, me = context.group, context.group.seat_of(sender.world.phone)
    is_in = me is not None and group.seats[me].present
    if me is not None and is_in and not (group.table or group.is_gathering):
        dealing.again(context, me)
    elif is_in:
        reply(sender, lobby.ALREADY_HERE)
    elif refusal := _why_no_seat(sender, context):
        reply(sender, refusal)
    else:
        joining.join(sender, Join(group.code, name), profile)


def state(group: Group, policy: Policy) -> list[Notice]:
    assert group.chat
    ours = channel_of(group.chat.address)
    elsewhere = next((name for name in policy.traits if name != ours), ours)
    link = policy.public_url and f"{policy.public_url}/join/{group.code}"
    invitation = shared_chat.JoinFromElsewhere(group.code, policy.contact(f"{elsewhere}:"), link)
    return [shared_chat.LobbyIsOpen(group.members), who_deals(group, policy), invitation]


def _empty_group(sender: Sender, chat: SharedChat, language: str) -> Group:
    code = opening.unused_code(sender.world)
    return Group(code, "", [], DEFAULT_GAME, chat=chat, chat_language=language)


def _gone_after(context: GroupContext) -> int:
    """A game that no clock will move on is given up sooner, since it blocks the whole chat."""
    group, table = context.group, context.group.table
    is_alone = len(group.present) == 1 and group.pace is not Pace.SLOW
    if table and (table.paused is Pause.IDLE or (is_alone and not table.paused)):
        return HOST_IS_QUIET_AFTER
    return max(ANOTHER_NIGHT_AFTER, 2 * group.lengths(context.world.policy.live).turn)


def _mark_quiet_players_away(sender: Sender, context: GroupContext) -> None:
    group = context.group
    for number in group.present:
        seat = group.seats[number]
        is_quiet = sender.world.now >= seat.active_at + HOST_IS_QUIET_AFTER
        if is_quiet and seat.address != sender.address:
            context.tell(number, shared_chat.NEW_LOBBY_WITHOUT_YOU)
            seat.away = True
    if all(group.seats[number].address == sender.address for number in group.present):
        group.seats = [seat for seat in group.seats if not seat.bot]
    seating.keep_a_host(group)


def _seat(
    sender: Sender, context: GroupContext, name: str | None, profile: str | None
) -> list[Notice]:
    """Seat whoever opens the lobby, if they can sit. Returns what to tell them."""
    group, me = context.group, context.group.seat_of(sender.world.phone)
    if sender.is_anonymous:
        return []
    if refusal := _why_no_seat(sender, context):
        return [refusal]
    if me is None:
        _, about_name = joining.take_seat(sender, group, name, profile)
        return [shared_chat.HOW_TO_RENAME] if about_name else []
    group.seats[me].away, group.seats[me].watching = False, None
    seating.keep_a_host(group)
    return []


def _why_no_seat(sender: Sender, context: GroupContext) -> Notice | None:
    group, me = context.group, context.group.seat_of(sender.world.phone)
    if sender.is_in_game and sender.context is not context:
        return shared_chat.InAnotherGame(sender.world.policy.contact(sender.address))
    return shared_chat.NO_SEAT_LEFT if group.is_full and me not in group.members else None
