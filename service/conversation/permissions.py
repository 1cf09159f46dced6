"""Whether the command table lets a seat send a command now. The dispatcher and menus ask here."""

from service.model.command_table import On, When, Who, Word, words_on
from service.model.inputs import World
from service.model.paces import may_skip_after, quiet_after
from service.model.records import Group
from service.model.units import NEVER
from service.notices import hosts, lobby
from service.notices.base import Notice


def why_not(word: Word, group: Group, number: int, world: World) -> list[Notice] | None:
    """None if the seat may send it. Otherwise the reasons: none, if its prompt says enough."""
    who, when, seat, table = word.row.who, word.row.when, group.seats[number], group.table
    if not (who is Who.ANYONE or (seat.is_here if who is Who.SEATED else seat.present)):
        return []
    if when is When.BETWEEN_GAMES and table:
        return between_games_only(group, number, world)
    if when in (When.IN_A_GAME, When.UNPAUSED) and not table:
        return [no_game(group)]
    if when is When.UNPAUSED and group.running.paused:
        return []
    if who is Who.HOST and number != group.host_seat:
        return [hosts.host_only(group.host_seat)]
    if word is Word.DEAL and seat.signed_up and group.roll_call and group.roll_call.is_due:
        return None
    if who is Who.ACTING_HOST and acting_host(group, number, world) != number:
        return [hosts.host_only(group.host_seat, _quiet_after(group, world))]
    return None


def may_send(word: Word, group: Group, number: int, world: World) -> bool:
    return why_not(word, group, number, world) is None


def listed_for(listing: On, group: Group, number: int, world: World) -> list[Word]:
    """The commands on a list that the seat may send now, and that would do something."""
    return [
        word
        for word in words_on(listing)
        if may_send(word, group, number, world) and _has_a_use(word, group, number, world)
    ]


def acting_host(group: Group, number: int, world: World) -> int:
    """Who may deal or finish for this player: the host, or they themselves if the host is quiet."""
    host = group.host_seat
    return number if number == host or has_gone_quiet(group, host, world) else host


def has_gone_quiet(group: Group, number: int, world: World) -> bool:
    """Whether a player has been silent too long to wait for. Their night does not count."""
    seat = group.seats[number]
    return world.now >= group.after_waking(seat, seat.active_at, _quiet_after(group, world))


def may_skip_at(group: Group, world: World) -> int:
    """When everyone awaited will have had their prompt for a third of a turn, in waking time."""
    length = may_skip_after(group.pace, group.times, world.policy.live)

    def time_for(number: int) -> int:
        asked_at = max(group.running.waiting_since, group.route_of(number).heard_at or 0)
        return group.after_waking(group.seats[number], asked_at, length)

    return max(map(time_for, group.awaited()), default=NEVER)


def may_call_off(group: Group, number: int) -> bool:
    call = group.roll_call
    return call is not None and (group.seats[number].id == call.by or number == group.host_seat)


def bots_to_take_over(group: Group, number: int) -> list[int]:
    if not group.table or group.has_cards(number) or not group.seats[number].present:
        return []
    return [each for each in group.view().playing if group.seats[each].bot]


def between_games_only(group: Group, number: int, world: World) -> list[Notice]:
    return [hosts.BETWEEN_GAMES_ONLY, hosts.how_to_finish(acting_host(group, number, world))]


def no_game(group: Group) -> Notice:
    return lobby.GAME_IS_OVER if group.games else lobby.NO_GAME_YET


def _quiet_after(group: Group, world: World) -> int:
    return quiet_after(group.pace, group.times, world.policy.live)


def _has_a_use(word: Word, group: Group, number: int, world: World) -> bool:
    seat = group.seats[number]
    match word:
        case Word.HAND:
            return group.has_cards(number)
        case Word.HINT:
            return (view := group.view(number)).can_play or view.can_call
        case Word.PASS:
            return group.view(number).can_pass
        case Word.WHOS_IN:
            return bool(group.friends_of(seat)) and not group.roll_call
        case Word.CALL_OFF:
            return may_call_off(group, number)
        case Word.HOST:
            return len(group.present) > 1
        case Word.SKIP:
            return bool(awaited := group.awaited()) and number not in awaited
        case Word.TAKE_OVER:
            return bool(bots_to_take_over(group, number))
        case Word.UNDO:
            return group.held_by(number) is not None
        case Word.RESUME:
            return group.running.paused is not None
        case Word.AGAIN:
            return group.games > 0
        case Word.RECAP:
            return group.result is not None
        case Word.MUTE | Word.UNMUTE:
            return seat.talk.muted is (word is Word.UNMUTE)
        case Word.ALLOW:
            return bool(group.kicked)
        case Word.GAMES:
            return bool(seat.elsewhere.codes)
        case Word.LINK:
            return bool(world.policy.public_url)
    return True
