"""Opening a group: NEW and SOLO."""

from engine.bots import Level
from service.conversation import seating
from service.conversation.handlers import handles
from service.conversation.limits import budget, passphrase
from service.conversation.lobby import dealing, joining, naming
from service.conversation.lobby.options import apply_options, start_afresh, too_many_for
from service.conversation.player import memberships
from service.conversation.prompts.lengths import how_to_deal
from service.conversation.sender import Sender
from service.games import DEFAULT_GAME, VOICES
from service.games.house_rules import variants_in
from service.model.commands import Join, Naming, New, Pace, Situation, Solo, Word
from service.model.inputs import World
from service.model.join_codes import random_code
from service.model.records import Group
from service.notices import arrivals, hosts, house_rules, limits, several_groups
from service.notices.base import Notice
from service.planned_texts import INVITATION, OF_THE_PHONE, TALK_IN_SPARE_ROOM
from service.reading import read

SOLO_BOTS = (Level.EASY, Level.EASY, Level.NORMAL)  # a beginner wins about one game in four
SOLO_PACE = Pace.FAST
HOSTING = "hosting"  # see `Seat.learn`


@handles(Word.NEW)
def new(sender: Sender, command: New) -> None:
    kept = None if command.is_another else _seat_to_keep(sender)
    if not (_may_start(sender) if kept is None else passphrase.may_host(sender)):
        return
    chosen = Group(unused_code(sender.world), sender.address, [], DEFAULT_GAME)
    options = start_afresh(command.options, None if kept is None else sender.group)
    refusal = apply_options(chosen, options)
    if refusal or (kept is not None and (refusal := too_many_for(sender.group, chosen.game))):
        sender.reply(refusal)
        return
    if kept is None:
        me, about_name = joining.take_seat(sender, chosen, command.name)
    else:
        me, group = kept, sender.group
        group.game, group.house_rules, group.pace = chosen.game, chosen.house_rules, chosen.pace
        group.times, group.level = chosen.times, chosen.level
        about_name = naming.take_name(sender, me, command.name) if command.name else []
    _invite(sender, me, about_name)


@handles(Word.SOLO)
def solo(sender: Sender, command: Solo) -> None:
    if _is_playing_bots(sender):
        sender.reply(arrivals.LEAVE_FIRST, hosts.how_to_finish(sender.me))
        return
    if not _may_start(sender):
        return
    game = command.options.game or DEFAULT_GAME
    code = unused_code(sender.world)
    chosen = Group(code, sender.address, [], game, VOICES[game].solo_rules, SOLO_PACE)
    bots = SOLO_BOTS[: chosen.engine.seat_range[-1] - 1]
    refusal = apply_options(chosen, command.options)
    if refusal or budget.is_too_dear(sender.world, chosen, [sender.address], 1 + len(bots)):
        sender.reply(refusal or limits.GAME_TOO_DEAR)
        return
    _, about_name = joining.take_seat(sender, chosen, command.name)
    for level in bots:
        seating.add_bot(sender.group, chosen.level or level)
    refusal_of_name = about_name[:-1] if command.name else []  # among bots, we ask for no name
    is_first_game = game not in sender.player.knows
    if refusal_of_name or is_first_game or chosen.level or not sender.player.introduced:
        sender.reply(arrivals.solo_starts(len(bots), chosen.level), *refusal_of_name)
    dealing.start_game(sender.context, is_untimed=is_first_game)


def send_invitation(sender: Sender, me: int) -> None:
    group, policy = sender.group, sender.world.policy
    name = group.seats[me].name if naming.progress(sender, me) is Naming.NAMED else None
    links = policy.links_to_join(sender.address, group.code)
    invitation = arrivals.invitation(group.code, sender.contact, links, name)
    sender.reply(invitation, kind=INVITATION)


def _is_playing_bots(sender: Sender) -> bool:
    """A phone may have one game against bots at a time. If it has one, that becomes current."""
    for context, seat in sender.seats:
        group = context.group
        if group.table and seat.present and not (group.chat or group.friends_of(seat)):
            sender.turn_to(context)
            return True
    return False


def _may_start(sender: Sender) -> bool:
    if not memberships.has_room(sender):
        sender.reply(several_groups.too_many_groups(), kind=OF_THE_PHONE)
        return False
    return passphrase.may_host(sender)


def _seat_to_keep(sender: Sender) -> int | None:
    """A host's NEW keeps their group if friends sit in it, or may already have its code.

    A group chat's group stays with the chat, and is opened again by a NEW there.
    """
    if (me := sender.present_seat) is None or (group := sender.group).chat or group.table:
        return None
    is_worth_keeping = not group.games or len(group.present) > 1
    return me if sender.address == group.host and is_worth_keeping else None


def unused_code(world: World) -> str:
    """A code that no group has, and that cannot be read as a command when it is sent alone."""
    while True:
        code = random_code(world.rng)
        if isinstance(read(code, Situation()), Join) and world.find_group(code) is None:
            return code


def _invite(sender: Sender, me: int, about_name: list[Notice]) -> None:
    group, is_paid = sender.group, sender.traits.price_out > 0
    # Carriers want their terms in a phone's first text, and the invitation has no room for them.
    invitation_comes_last = sender.traits.carrier_rules and not sender.player.introduced
    if not invitation_comes_last:
        send_invitation(sender, me)
    # An experienced host is spared this paid text: each friend's arrival offers them the deal.
    is_needed = about_name or len(group.members) > 1 or variants_in(group.house_rules)
    if group.seats[me].learn(HOSTING) or is_needed or not is_paid:
        advice = arrivals.FORWARD_THE_INVITATION, how_to_deal(group, sender.world.policy)
        sender.reply(house_rules.in_force(), *advice, *about_name)
    if invitation_comes_last:
        send_invitation(sender, me)
    if group.games:
        sender.reply(several_groups.HOW_TO_OPEN_ANOTHER, kind=TALK_IN_SPARE_ROOM)
    dealing.teach(sender.context, me)
