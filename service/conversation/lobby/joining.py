"""Coming and going: JOIN, LEAVE, BACK, and TAKE OVER for a bot's cards."""

from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.handlers import handles
from service.conversation.limits.guards import WRONG_CODES
from service.conversation.lobby import dealing, kicking, naming
from service.conversation.permissions import bots_to_take_over
from service.conversation.player import memberships
from service.conversation.prompts.seats import offer_link
from service.conversation.sender import Sender
from service.conversation.spare_names import player_names
from service.conversation.table import late_answers
from service.model.commands import Join, Naming, Rename, TakeOver, Word
from service.model.journal import Acted, Action, Departure, TookOver
from service.model.records import Group, Seat, Watching
from service.model.talk import SeatTalk
from service.notices import arrivals, group_chat, limits, lobby, several_groups
from service.notices.base import Notice
from service.planned_texts import OF_THE_PHONE, PARTING, TAIL, TALK_IN_SPARE_ROOM


@handles(Word.JOIN)
def join(sender: Sender, command: Join) -> None:
    is_own_code = sender.turn_to_code(command.code) and sender.seat is not None
    if sender.only_watches and (is_own_code or command.code is None):
        _stop_watching(sender)
    elif is_own_code and command.name and sender.is_present:
        naming.rename(sender, Rename(command.name))
    elif is_own_code:
        back(sender, Word.BACK)
    elif found := find_group(sender, command.code):
        _enter(sender, found, command.name)


@handles(Word.LEAVE)
def leave(sender: Sender, _: Word) -> None:
    if (me := sender.present_seat) is not None:
        left = lobby.YOU_LEFT_GAME if sender.group.has_cards(me) else lobby.YOU_LEFT_GROUP
        sender.reply(left, kind=PARTING)
        seating.step_away(sender.context, me, Departure.LEFT)
        return
    if sender.seat is not None:  # a stand-in has replaced them already
        seating.step_away(sender.context, sender.seat, Departure.LEFT)
    sender.explain()


@handles(Word.BACK)
def back(sender: Sender, _: Word) -> None:
    if not sender.contexts:
        sender.explain()
        return
    group, me = sender.group, sender.seat
    if refusal := kicking.ask_to_come_back(sender, group):
        sender.reply(refusal)
    elif me is None and not sender.has_kept_score:
        sender.reply(lobby.seat_has_gone(group.code))
    elif me is None and (group.table or group.is_full):
        _enter(sender, group, None)
    elif sender.is_present:
        sender.explain(lobby.ALREADY_HERE)
    elif me not in group.members and group.is_full:
        sender.reply(arrivals.group_is_full(group.code))
    else:
        retake_seat(sender)
        sender.context.restate(sender.me, lobby.WELCOME_BACK)


@handles(Word.TAKE_OVER)
def take_over(sender: Sender, command: TakeOver) -> None:
    context, group, me = sender.context, sender.group, sender.me
    bots = bots_to_take_over(group, me)
    if command.name:
        bots = [bot for bot in bots if bot == seating.seat_called(group, command.name)]
    if not bots:
        sender.explain(lobby.ALREADY_HERE if group.has_cards(me) else arrivals.NO_BOT_TO_TAKE_OVER)
        return
    context.record(TookOver(me, bots[0]))
    seating.take_place_of(group, group.seats[me], group.seats[bots[0]])
    dealing.teach(context, bots[0])


def find_group(sender: Sender, code: str | None) -> Group | None:
    """The group that a newcomer may enter by this code. With None, the sender has been answered."""
    if code is None:
        sender.reply(arrivals.CODE_MISSING, kind=OF_THE_PHONE)
    elif not memberships.has_room(sender):
        sender.reply(several_groups.too_many_groups(), kind=OF_THE_PHONE)
    elif not WRONG_CODES.is_spent(sender):
        found = sender.world.find_group(code)
        if found is None:
            is_last = WRONG_CODES.add(sender) == WRONG_CODES.most
            wrong = limits.TOO_MANY_CODES if is_last else arrivals.WRONG_CODE
            sender.reply(wrong, kind=OF_THE_PHONE)
        elif refusal := kicking.ask_to_come_back(sender, found):
            sender.reply(refusal, kind=OF_THE_PHONE)
        elif found.seat_of(sender.world.phone) is None:
            return found
        else:  # the phone's own record has expired, and its seat has outlasted it
            memberships.give_up_spent_seats(sender)
            sender.move_to(found)
            back(sender, Word.BACK)
    return None


def take_seat(
    sender: Sender,
    group: Group,
    typed_name: str | None,
    watching: Watching | None = None,
    tell_chat: bool = True,
) -> tuple[int, list[Notice]]:
    """Move the sender into a group. Returns their seat, and what to tell them about their name."""
    memberships.give_up_spent_seats(sender)
    context = sender.move_to(group)
    about_name = _add_seat(sender, typed_name, watching)
    seating.record_arrival(context, sender.me, tell_chat)
    return sender.me, about_name


def _add_seat(sender: Sender, typed_name: str | None, watching: Watching | None) -> list[Notice]:
    group, player = sender.group, sender.player
    if not watching:
        seating.make_room(group)
    hosts = [seat.language for seat in group.seats if seat.address == group.host]
    language = player.language or next(iter(hosts), group.chat_language)
    seat = Seat(
        seating.spare_name(group, player_names(language)),
        sender.address,
        signed_up=bool(group.games or group.roll_call) and not watching,
        knows=player.knows,
        wrote_at=sender.world.now,
        talk=SeatTalk(muted=player.muted),
        quiet=player.quiet,
        watching=watching,
        in_chat=sender.in_chat if sender.chat else None,
        language=language,
    )
    group.add_seat(seat)
    kept = seating.take_kept_score(group, sender.world.phone)
    has_own_name = kept is not None and seating.restore(group, seat, kept)
    seating.keep_a_host(group)
    if has_own_name and not typed_name and naming.progress(sender, sender.me) is Naming.NAMED:
        return []
    return naming.take_name(sender, sender.me, typed_name)


def _enter(sender: Sender, group: Group, typed_name: str | None) -> None:
    if group.is_full:
        sender.reply(arrivals.group_is_full(group.code), kind=OF_THE_PHONE)
        return
    me, about_name = take_seat(sender, group, typed_name)
    if sender.group.has_cards(me):
        sender.reply(lobby.WELCOME_BACK, *about_name)
    else:
        _welcome(sender.context, me, about_name)


def _stop_watching(sender: Sender) -> None:
    context, group = sender.context, sender.group
    if group.is_full:
        sender.reply(arrivals.NO_SEAT_YET)
        return
    seating.make_room(group)
    me = sender.me
    seat = group.seats[me]
    seat.watching = Watching.UNTIL_NEXT_GAME if group.table else None
    seat.signed_up = bool(group.games or group.roll_call)
    seating.keep_a_host(group)
    seating.record_arrival(context, me)
    _welcome(context, me, [])


def return_to_lobby(sender: Sender, needs_company: bool) -> None:
    """A player who is away and asks for a game between games need not text BACK first."""
    if not sender.is_present and (sender.seat is not None or sender.has_kept_score):
        group = sender.group
        if not (group.table or group.is_full) and (group.present or not needs_company):
            retake_seat(sender)


def retake_seat(sender: Sender) -> None:
    if sender.seat is None:
        _add_seat(sender, None, None)
    context, group, me = sender.context, sender.group, sender.me
    seat = group.seats[me]
    seat.away, seat.answered = None, False
    seat.timeouts, seat.signed_up = 0, group.is_gathering or _waits_for_next(group, me)
    late_answers.expect_none(seat)
    seating.keep_a_host(group)
    context.record(Acted(me, Action.CAME_BACK), to=seating.who_needs_to_know(group, me))


def _waits_for_next(group: Group, number: int) -> bool:
    return group.table is not None and not group.has_cards(number)


def _welcome(context: GroupContext, me: int, about_name: list[Notice]) -> None:
    group, host = context.group, context.group.host_seat
    is_sms = context.world.policy.traits_of(group.seats[me].surface).plain
    what_next = [arrivals.JOINED_DURING_GAME if group.table else arrivals.host_will_deal(host)]
    if group.roll_call or bots_to_take_over(group, me):
        what_next = context.prompt(me)
    link = offer_link(context.world.policy)
    context.tell(me, arrivals.you_joined(group.code), *what_next, *link, *about_name)
    if group.table and not group.seats[me].watching and not is_sms:
        context.tell(me, arrivals.HOW_TO_FOLLOW, kind=TAIL)
    dealing.teach(context, me)
    if not (group.table or me == host or group.seats[host].page) and link:
        context.tell(
            host, *link, kind=TALK_IN_SPARE_ROOM
        )  # the host's first texts had no room for it
    if about_name and group.follows_chat(group.seats[me]):
        context.tell_chat(group_chat.HOW_TO_RENAME, kind=TAIL, mention=[me])
