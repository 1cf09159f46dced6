"""Filling and giving up seats, and keeping a host."""

from collections.abc import Sequence

from engine.bots import Level
from service.conversation.context import GroupContext
from service.model.addresses import PhoneKey, phone_key
from service.model.journal import Acted, Action, Departed, Departure
from service.model.names import Name, spellings
from service.model.records import Group, Seat
from service.model.results import KeptScore
from service.notices import lobby
from service.reading.name_matching import same_name

# There are more of these names than a group can have seats.
BOT_NAMES = (
    *("Robo", "Gizmo", "Pixel", "Widget", "Bolt", "Servo", "Gadget", "Cog", "Dynamo"),
    *("Turbo", "Laser", "Radar", "Modem", "Byte", "Rivet", "Piston", "Diode"),
)
SCORES_KEPT = 32


def seat_named(group: Group, name: str) -> int | None:
    for number, seat in enumerate(group.seats):
        if same_name(name, seat.name.plain) or same_name(name, seat.name.shown):
            return number
    return None


def seat_called(group: Group, typed: str) -> int | None:
    """Like `seat_named`, but a short name will do if it fits one player alone."""
    fitting = [
        number
        for number, forms in enumerate(spellings(tuple(group.names)))
        if any(same_name(typed, spelling) for spelling in forms)
    ]
    return fitting[0] if len(fitting) == 1 else seat_named(group, typed)


def spare_name(group: Group, names: Sequence[str]) -> Name:
    return next(Name(name, name) for name in names if seat_named(group, name) is None)


def add_bot(group: Group, level: Level, filler: bool = False) -> int:
    make_room(group)
    return group.add_seat(Seat(spare_name(group, BOT_NAMES), bot=level, filler=filler))


def make_room(group: Group) -> None:
    """Those who are away and hold no cards keep their seats only while there are seats to spare."""
    away = [s for number, s in enumerate(group.seats) if s.away and not group.has_cards(number)]
    if away and len(group.seats) - len(group.watchers) >= group.engine.seat_range[-1]:
        free_seats(group, [min(away, key=lambda seat: seat.active_at)])


def free_seats(group: Group, seats: Sequence[Seat]) -> None:
    for seat in seats:
        _keep_score(group, seat)
    group.keep_seats([seat for seat in group.seats if seat not in seats])


def free_leavers_seats(context: GroupContext) -> None:
    """Once no game needs a leaver's seat, we have no reason to keep their number."""
    group, go_at = context.group, context.group.leavers_go_at
    if not group.leavers or (group.table and (go_at is None or context.world.now < go_at)):
        return
    if group.table:
        for seat in group.leavers:
            _keep_score(group, seat)
            seat.address = ""
    else:
        free_seats(group, group.leavers)
    if not any(seat.address and not seat.only_watches for seat in group.seats):
        _empty(context)


def take_kept_score(group: Group, phone: PhoneKey) -> KeptScore | None:
    found = next((score for score in group.kept_scores if score.phone == phone), None)
    group.kept_scores = tuple(score for score in group.kept_scores if score is not found)
    return found


def restore(group: Group, seat: Seat, kept: KeptScore) -> bool:
    """Give a returning player their old score, place and name, and any stand-in's cards.

    Returns whether they have their old name again.
    """
    seat.wins, seat.catches = kept.wins, kept.catches
    if not kept.seat_id:  # format 2 kept only the score
        return False
    stand_in = next((each for each in group.seats if each.id == kept.seat_id), None)
    seat.id, seat.route.told = kept.seat_id, kept.told
    name = stand_in.name if stand_in else group.former_names.get(kept.seat_id)
    if stand_in:
        take_place_of(group, seat, stand_in)
    if name is None or seat_named(group, name.plain) is not None:
        return False
    seat.name = name
    return True


def take_place_of(group: Group, seat: Seat, other: Seat) -> None:
    """The seat takes the other's place and cards, and the other seat is removed."""
    number = group.seats.index(other)
    group.keep_seats([seat if each is other else each for each in group.seats if each is not seat])
    seat.signed_up, seat.watching = False, None
    group.running.memories = {n: m for n, m in group.running.memories.items() if n != number}
    group.ask_again(group.route_of(number))


def keep_a_host(group: Group) -> bool:
    """Make another player the host if the host is not here. Returns whether it did."""
    here = [group.seats[number].address for number in group.present]
    if not here or group.host in here:
        return False
    group.host = here[0]
    return True


def replace_departed_host(group: Group) -> None:
    """If the host's seat has gone and nobody is here, a player who is away becomes host."""
    players = [seat.address for seat in group.seats if seat.address and not seat.only_watches]
    if group.host not in players:
        group.host = next(iter(players), "")


def who_needs_to_know(group: Group, about: int) -> list[int]:
    """Everyone hears about a seat during a game. Between games, only the host does."""
    others = [number for number in group.present if number != about]
    return others if group.table else [n for n in others if group.seats[n].address == group.host]


def record_arrival(context: GroupContext, number: int, tell_chat: bool = True) -> None:
    """Every player hears of a watcher, and only the host of a new player."""
    group = context.group
    if group.seats[number].only_watches:
        context.record(Acted(number, Action.WATCHED), to=group.present)
    elif group.has_cards(number):
        context.record(Acted(number, Action.CAME_BACK), to=who_needs_to_know(group, number))
    else:
        action = Action.JOINED_LATE if group.table else Action.JOINED
        context.record(Acted(number, action), to=[group.host_seat], chat=tell_chat)


def step_away(
    context: GroupContext,
    number: int,
    why: Departure,
    *,
    for_good: bool = False,
    by: int | None = None,
) -> None:
    """Hand a seat to a stand-in, or free it, and tell the others. `by` is who has removed it."""
    group, seat = context.group, context.group.seats[number]
    # A lobby closes when its last present player chooses to leave. In any other case, the group
    # stays open for those who are away.
    waits_for_away = bool(group.table) or why is Departure.REMOVED or not seat.present
    waits_for_away |= any(each.away is Departure.SAT_OUT for each in group.seats)
    was_here, dealt_in = not seat.away, group.has_cards(number)
    seat.away, seat.signed_up, seat.question = why, False, None
    seat.route.is_owed, seat.route.trouble = False, None
    if why in (Departure.LEFT, Departure.REMOVED):
        seat.page = None
    if group.held_by(number):
        group.running.held = None
    new_host = group.host_seat if keep_a_host(group) else None
    if was_here:
        # A member who starts a game elsewhere, perhaps days later, is no news to their chat.
        is_for_chat = bool(group.table) or not for_good or why is Departure.REMOVED
        to = [*who_needs_to_know(group, number), *([] if by is None else [by])]
        context.record(Departed(number, why, dealt_in, new_host), to, is_for_chat)
    elif by is not None:
        context.announce([by], lobby.player_gone(number, why, has_stand_in=False))
    is_freed = not dealt_in and (for_good or group.table is not None or seat.only_watches)
    if (for_good or is_freed) and why is not Departure.REMOVED:
        _keep_score(group, seat)
    if for_good:
        seat.address = ""
    if is_freed:
        group.keep_seats([each for each in group.seats if each is not seat])
    _close_if_empty(context, waits_for_away)


def _keep_score(group: Group, seat: Seat) -> None:
    if seat.address and (seat.wins or seat.catches or not seat.only_watches):
        route = group.chat_route if group.follows_chat(seat) else seat.route
        score = KeptScore(phone_key(seat.address), seat.wins, seat.catches, seat.id, route.told)
        group.kept_scores = (*group.kept_scores, score)[-SCORES_KEPT:]


def _close_if_empty(context: GroupContext, waits_for_away: bool) -> None:
    """A group chat keeps its group, so that its members find their scores again."""
    players = [seat for seat in context.group.seats if not seat.only_watches]
    if not any(seat.address if waits_for_away else seat.present for seat in players):
        _empty(context)
        context.closed = context.group.chat is None


def _empty(context: GroupContext) -> None:
    group = context.group
    for number in group.watchers:
        context.tell(number, lobby.NOBODY_LEFT_TO_WATCH)
    for seat in group.seats:
        _keep_score(group, seat)
    group.keep_seats([])
    group.table, group.rematch, group.roll_call = None, False, None
