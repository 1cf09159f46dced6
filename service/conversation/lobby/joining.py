"""Coming and going: NEW, SOLO, JOIN, LEAVE and BACK."""

from engine.bots import Level
from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.limits import budget, passphrase, rates
from service.conversation.lobby import dealing, hosting, naming
from service.conversation.lobby.options import apply_options, too_many_for
from service.conversation.sender import Sender
from service.conversation.table import late_answers, notify
from service.games import DEFAULT_GAME, VOICES
from service.model import drafts
from service.model.commands import Join, Naming, New, Pace, Rename, Situation, Solo
from service.model.history import Action, PlayerActed
from service.model.inputs import World
from service.model.join_codes import random_code
from service.model.notices import Notice, lobby
from service.model.records import Group, Seat
from service.model.talk import SeatTalk
from service.reading import read

SOLO_BOTS = (Level.EASY, Level.EASY, Level.NORMAL)  # so that a beginner wins about one in four


def new(sender: Sender, command: New, profile: str | None) -> None:
    if not _may_start(sender):
        return
    chosen = Group(_unused_code(sender.world), sender.address, [], DEFAULT_GAME)
    kept = _seat_to_keep(sender)
    refusal = apply_options(chosen, command.options)
    if refusal or (
        kept is not None and (refusal := too_many_for(sender.context.group, chosen.game))
    ):
        sender.reply(refusal)
        return
    if kept is None:
        me, about_name = _take_seat(sender, chosen, command.name, profile)
    else:
        me, group = kept, sender.context.group
        group.game, group.house_rules, group.pace = chosen.game, chosen.house_rules, chosen.pace
        about_name = naming.take_name(sender, me, command.name, profile) if command.name else []
    _invite(sender, me, about_name)


def solo(sender: Sender, command: Solo, profile: str | None) -> None:
    if not _may_start(sender):
        return
    game = command.options.game or DEFAULT_GAME
    code = _unused_code(sender.world)
    chosen = Group(code, sender.address, [], game, VOICES[game].solo_rules, Pace.FAST)
    bots = SOLO_BOTS[: chosen.engine.seat_range[-1] - 1]
    refusal = apply_options(chosen, command.options)
    if refusal := refusal or budget.objection(sender, chosen, [sender.address], 1 + len(bots)):
        sender.reply(refusal)
        return
    _, about_name = _take_seat(sender, chosen, command.name, profile)
    for level in bots:
        seating.add_bot(sender.context.group, level)
    refusal_of_name = about_name[:-1] if command.name else []  # bots need not know their name
    is_first_game = game not in sender.player.knows
    if refusal_of_name or is_first_game or not sender.player.introduced:
        sender.reply(lobby.SoloStarts(len(bots)), *refusal_of_name)
    dealing.start_game(sender.context, is_untimed=is_first_game)


def join(sender: Sender, command: Join, profile: str | None) -> None:
    if sender.seat is not None and command.code == sender.context.group.code:
        if command.name and sender.is_present:
            naming.rename(sender, Rename(command.name))
        else:
            back(sender)
    elif sender.is_in_game:
        sender.reply(lobby.LeaveFirst())
    elif command.code is None:
        sender.reply(lobby.CodeMissing())
    elif rates.may_try_code(sender):
        found = sender.world.find_group(command.code)
        if found is None:
            rates.count_wrong_code(sender)
        elif found.is_full:
            sender.reply(lobby.GroupIsFull())
        else:
            me, about_name = _take_seat(sender, found, command.name, profile)
            _welcome(sender.context, me, about_name)


def leave(context: GroupContext, me: int) -> None:
    table = context.group.table
    context.tell(me, lobby.YouLeftGame() if table and me < table.size else lobby.YouLeftGroup())
    seating.step_away(context, me, lobby.Departure.LEFT)


def back(sender: Sender) -> None:
    if not sender.contexts:
        sender.explain()
    elif (me := sender.seat) is None:
        sender.reply(lobby.SeatHasGone(sender.context.group.code))
    elif sender.is_present:
        sender.explain(lobby.AlreadyHere())
    elif not sender.context.group.table and sender.context.group.is_full:
        sender.reply(lobby.GroupIsFull())
    else:
        _retake_seat(sender.context, me)


def send_invitation(sender: Sender, me: int) -> None:
    group, policy = sender.context.group, sender.world.policy
    link = policy.public_url and f"{policy.public_url}/join/{group.code}"
    name = group.seats[me].name if naming.progress(sender, me) is Naming.NAMED else None
    invitation = lobby.Invitation(group.code, policy.contact(sender.address), link, name)
    sender.reply(invitation, kind=drafts.INVITATION)


def _may_start(sender: Sender) -> bool:
    if sender.is_in_game:
        sender.reply(lobby.LeaveFirst())
        return False
    return passphrase.may_host(sender)


def _seat_to_keep(sender: Sender) -> int | None:
    """A host's NEW keeps their group if friends sit in it, or may already have its code."""
    if (me := sender.present_seat) is None:
        return None
    group = sender.context.group
    return me if me == group.host_seat and (not group.games or len(group.present) > 1) else None


def _unused_code(world: World) -> str:
    """One that reads as a code when it is sent alone, and not as some command."""
    while True:
        code = random_code(world.rng)
        if isinstance(read(code, Situation()), Join) and world.find_group(code) is None:
            return code


def _take_seat(
    sender: Sender, group: Group, typed_name: str | None, profile: str | None
) -> tuple[int, list[Notice]]:
    """Move the sender into a group. Returns their seat, and what to tell them about their name."""
    if (old_seat := sender.seat) is not None:
        seating.step_away(sender.context, old_seat, lobby.Departure.LEFT, for_good=True)
    context = sender.move_to(group)
    group = context.group
    seating.make_room(group)
    seat = Seat(
        seating.spare_name(group, seating.PLAYER_NAMES),
        sender.address,
        signed_up=group.games > 0,
        knows=sender.player.knows,
        talk=SeatTalk(muted=sender.player.muted),
        wrote_at=sender.world.now if sender.traits.reply_ms else 0,
    )
    group.seats.append(seat)
    seating.keep_a_host(group)
    me = len(group.seats) - 1
    about_name = naming.take_name(sender, me, typed_name, profile)
    context.history.append(PlayerActed(seat.name, Action.JOINED))
    return me, about_name


def _retake_seat(context: GroupContext, me: int) -> None:
    group, seat = context.group, context.group.seats[me]
    seat.away = seat.answered = seat.stalled = False
    seat.timeouts = 0
    late_answers.expect_none(seat)
    seating.keep_a_host(group)
    context.history.append(PlayerActed(seat.name, Action.CAME_BACK))
    for other in seating.who_needs_to_know(group, me):
        context.tell(other, lobby.PlayerIsBack(me))
    if group.table:
        notify.catch_up(context, me, lobby.WelcomeBack())
    else:
        context.explain(me, lobby.WelcomeBack())


def _invite(sender: Sender, me: int, about_name: list[Notice]) -> None:
    # Carriers want their terms in a phone's first text, and the invitation has no room for them.
    notes_come_first = sender.traits.carrier_rules and not sender.player.introduced
    if not notes_come_first:
        send_invitation(sender, me)
    sender.reply(lobby.ForwardTheInvitation(), lobby.HowToDeal(), *about_name)
    if notes_come_first:
        send_invitation(sender, me)
    dealing.teach(sender.context, me)


def _welcome(context: GroupContext, me: int, about_name: list[Notice]) -> None:
    group, host = context.group, context.group.host_seat
    what_next = lobby.JoinedDuringGame() if group.table else lobby.HostWillDeal(host)
    context.tell(me, lobby.YouJoined(group.code), what_next, *about_name)
    dealing.teach(context, me)
    if host == me:
        return
    if group.table:
        context.tell(host, lobby.JoinedForNextGame(me))
    else:
        hosting.tell_host_who_is_in(context, me)
