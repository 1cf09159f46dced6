"""A group chat's lobby. The group lasts from night to night, but each night players join afresh."""

from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.group_chat.answers import reply
from service.conversation.group_chat.commands import ask_who_sent
from service.conversation.handlers import handles
from service.conversation.limits import passphrase
from service.conversation.lobby import dealing, joining, opening, roll_call
from service.conversation.lobby.options import apply_options, start_afresh
from service.conversation.permissions import acting_host, has_gone_quiet
from service.conversation.player import languages, memberships
from service.conversation.prompts.chats import prompt_for_chat, state_for_chat
from service.conversation.sender import Sender
from service.conversation.table import flow
from service.games import DEFAULT_GAME
from service.model.commands import (
    ChooseLanguage,
    Command,
    Join,
    New,
    Options,
    Pace,
    WhosIn,
    Word,
    word_of,
)
from service.model.journal import Departure, Pause
from service.model.paces import SHORTEST_SILENCE
from service.model.records import Group
from service.model.units import HOUR
from service.notices import general, group_chat, hosts, in_game, lobby
from service.notices.base import Notice
from service.planned_texts import ROSTER

ANOTHER_NIGHT_AFTER = 6 * HOUR  # or two turns, if that is longer


@handles(Word.NEW, in_chat=True)
def new(sender: Sender, command: New) -> None:
    context = sender.chat_context
    group = context.group if context else _empty_group(sender, sender.language)
    if context is None and passphrase.is_needed(sender):
        reply(sender, group_chat.passphrase_in_private(sender.contact))
    elif group.table:
        reply(sender, in_game.GAME_IS_ON, hosts.how_to_finish(group.host_seat))
    elif refusal := apply_options(group.copy(), command.options):
        reply(sender, refusal)
    elif group.roll_call:
        reply(sender, *state_for_chat(group, sender.world))
    else:
        _open_lobby(sender, sender.context_for(group), command)


@handles(Word.LANGUAGE, in_chat=True)
def choose_language(sender: Sender, command: ChooseLanguage) -> None:
    """Only a group can remember a chat's language, so choosing one first makes the group."""
    context, code = sender.chat_context, command.code
    if code is None:
        reply(sender, general.languages())
    elif context is None and passphrase.is_needed(sender):
        reply(sender, group_chat.passphrase_in_private(sender.contact))
    elif context and context.group.table and sender.seat_in_chat is None:
        reply(sender, group_chat.NOT_IN_THIS_GAME)
    else:
        if not sender.is_anonymous:  # their presses are answered in their own language
            languages.note_choice(sender, code)
        _change_language(context or sender.context_for(_empty_group(sender, code)), code)


@handles(Word.WHOS_IN, in_chat=True)
def call_roll(sender: Sender, command: WhosIn) -> None:
    context = sender.chat_context
    if context is None and passphrase.is_needed(sender):
        reply(sender, group_chat.passphrase_in_private(sender.contact))
    elif context and context.group.table:
        reply(sender, in_game.GAME_IS_ON, hosts.how_to_finish(context.group.host_seat))
    elif context and context.group.roll_call and not command.when:
        reply(sender, *state_for_chat(context.group, sender.world))
    elif sender.is_anonymous:
        reply(sender, ask_who_sent(command))
    elif _sit_down(sender, context or sender.context_for(_empty_group(sender, sender.language))):
        roll_call.whos_in(sender, command)


@handles(Word.OUT, in_chat=True)
def count_me_out(sender: Sender, _: Word) -> None:
    if sender.seat_in_chat is not None and (call := sender.group.roll_call):
        roll_call.say_out(sender, call)


@handles(Word.JOIN, Word.AGAIN, Word.BACK, Word.IN, in_chat=True)
def deal_me_in(sender: Sender, command: Join | Word) -> None:
    if (context := sender.chat_context) is None:
        reply(sender, group_chat.HELLO)
        return
    group, me = context.group, context.group.seat_of(sender.world.phone)
    is_in = me is not None and group.seats[me].present
    if sender.is_anonymous:
        reply(sender, ask_who_sent(Join(group.code) if isinstance(command, Join) else command))
    elif group.roll_call:
        if _sit_down(sender, context, command.name if isinstance(command, Join) else None):
            roll_call.say_in(sender, group.roll_call)
    elif is_in and not (group.table or group.is_gathering):
        dealing.again(sender, Word.AGAIN)
    elif is_in:
        reply(sender, lobby.ALREADY_HERE)
    elif refusal := _why_no_seat(sender, context):
        reply(sender, refusal)
    else:
        joining.join(sender, Join(group.code, command.name if isinstance(command, Join) else None))


def start_another_night(context: GroupContext, command: Command) -> Command:
    """Adapt a command that leads to a deal, if some of the players may be long gone.

    NEW ends a game that they have all left unfinished. Between games, DEAL and AGAIN become a roll
    call and the rest become NEW. Call it before the sender counts as having been heard from.
    """
    group, now = context.group, context.world.now
    are_gone = [now >= group.seats[n].active_at + _gone_after(context) for n in group.present]
    if group.roll_call or isinstance(command, WhosIn):
        return command
    if not isinstance(command, New):
        is_stale = not group.table and any(are_gone or [not group.is_gathering])
        if is_stale and group.games and word_of(command) in (Word.DEAL, Word.AGAIN):
            return WhosIn()
        name = command.name if isinstance(command, Join) else None
        return New(Options(group.game, group.house_rules), name) if is_stale else command
    can_open = group.open_chat and not apply_options(group.copy(), command.options)
    if group.table and all(are_gone) and can_open:
        flow.clear_table(context)
        group.result = None
    return command


def _change_language(context: GroupContext, language: str) -> None:
    group = context.group
    group.chat_language = language
    if group.table:
        context.restate(None, general.LANGUAGE_CHOSEN)
    else:
        lobby_state = prompt_for_chat(group, context.world).asks
        context.tell_chat(general.LANGUAGE_CHOSEN, *lobby_state, kind=ROSTER)


def _open_lobby(sender: Sender, context: GroupContext, command: New) -> None:
    """Whoever has not been heard from lately must join again, or they would be dealt in unseen."""
    group, world = context.group, sender.world
    group.is_gathering, group.rematch = True, False
    _mark_quiet_players_away(sender, context)
    about_seat = _seat(sender, context, command.name)
    for seat in group.seats:
        seat.signed_up = seat.present and group.games > 0
    me = group.seat_of(world.phone)
    if not group.present or (me is not None and acting_host(group, me, world) == me):
        apply_options(group, start_afresh(command.options, group))
    context.tell_chat(*prompt_for_chat(group, world).asks, *about_seat, kind=ROSTER)


def _empty_group(sender: Sender, language: str) -> Group:
    code = opening.unused_code(sender.world)
    return Group(code, "", [], DEFAULT_GAME, chat=sender.chat, chat_language=language)


def _gone_after(context: GroupContext) -> int:
    """How long until a silent player counts as gone. Less in a stuck game, which blocks a chat."""
    group, table = context.group, context.group.table
    is_alone = len(group.present) == 1 and group.pace is not Pace.SLOW
    if table and (table.paused is Pause.IDLE or (is_alone and not table.paused)):
        return SHORTEST_SILENCE
    return max(ANOTHER_NIGHT_AFTER, 2 * group.lengths(context.world.policy.live).turn)


def _mark_quiet_players_away(sender: Sender, context: GroupContext) -> None:
    group = context.group
    for number in group.present:
        seat = group.seats[number]
        if has_gone_quiet(group, number, sender.world) and seat.address != sender.address:
            context.tell(number, group_chat.NEW_LOBBY_WITHOUT_YOU)
            seat.away = Departure.WENT_QUIET
    if all(group.seats[number].address == sender.address for number in group.present):
        group.keep_seats([seat for seat in group.seats if not seat.bot])
    seating.keep_a_host(group)


def _seat(sender: Sender, context: GroupContext, name: str | None) -> list[Notice]:
    """Seat whoever opens the lobby, if they can sit. Returns what to tell them."""
    group, me = context.group, context.group.seat_of(sender.world.phone)
    if sender.is_anonymous:
        return []
    if refusal := _why_no_seat(sender, context):
        return [refusal]
    if me is None:
        _, about_name = joining.take_seat(sender, group, name, tell_chat=False)
        return [group_chat.HOW_TO_RENAME] if about_name else []
    group.seats[me].away, group.seats[me].watching = None, None
    seating.keep_a_host(group)
    return []


def _sit_down(sender: Sender, context: GroupContext, name: str | None = None) -> bool:
    """Seat the sender for a roll call. If that fails, tell them why and return False."""
    if refusal := _why_no_seat(sender, context):
        reply(sender, refusal)
        return False
    _seat(sender, context, name)
    return True


def _why_no_seat(sender: Sender, context: GroupContext) -> Notice | None:
    group, me = context.group, context.group.seat_of(sender.world.phone)
    if me is None and not memberships.has_room(sender):
        return group_chat.in_too_many_groups(sender.contact)
    return group_chat.NO_SEAT_LEFT if group.is_full and me not in group.members else None
