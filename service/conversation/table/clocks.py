"""The clock of the open window or the turn. No other module sets it.

It runs only once every awaited player has had their prompt. If one of them has to be asked again,
it starts afresh.
"""

from enum import Enum, auto

from msgspec.structs import replace

from service.conversation.table import outages
from service.model.commands import Pace
from service.model.inputs import SEND_REPORTS_WAIT, World
from service.model.paces import WINDOW_ON_PAGES, is_quicker_on_pages
from service.model.records import Clock, Group, Table
from service.model.records.pages import LAST_CHECK
from service.model.units import MINUTE, SECOND

OUTAGE = 5 * SECOND  # a deadline found this late means that our workers were down
RECHECK = 2 * SECOND  # how often to look again, while an answer might not reach us
MOST_TIME_GIVEN_BACK = 5 * MINUTE


class Alarm(Enum):
    NOT_STARTED = auto()  # somebody has still not been reached
    REMINDER = auto()
    TIME_UP = auto()


def start_afresh(table: Table) -> None:
    table.clock, table.reminded, table.waiting_since = None, False, 0


def set_clock(group: Group, world: World) -> None:
    """Create, start, stop or remove the clock, to suit whom the game is waiting for."""
    if (table := group.table) is None:
        return
    view, now, clock = group.view(), world.now, table.clock
    table.waiting_since = table.waiting_since or now
    awaited, is_turn = group.awaited(view), view.window is None
    if not (length := _length(group, awaited, is_turn, world)):
        table.clock = None
        return
    routes = [group.route_of(number) for number in awaited]
    are_reached = all(route.is_reached for route in routes)
    if clock is None or _must_start_again(clock, length, now, are_reached):
        clock = Clock(length, wake_at=0, set_at=now)
    with_reminder = is_turn and not table.reminded
    if not are_reached:
        clock = replace(clock, wake_at=outages.next_look(group, awaited, now))
    elif group.pace is Pace.SLOW:
        clock = _by_waking_time(clock, group, awaited, with_reminder, now)
    elif clock.ends_at is None:
        # The send report for the last prompt may have waited a moment to be read.
        sent_at = max(route.heard_at or now for route in routes)
        started_at = min(now, max(sent_at, clock.set_at, now - SEND_REPORTS_WAIT))
        clock = _ending_at(started_at + clock.length, clock, with_reminder)
    table.clock = clock


def take_alarm(group: Group, world: World) -> Alarm | None:
    """What the clock has woken the group for. A fault of ours costs no player any time."""
    table, now = group.table, world.now
    if not (table and (clock := table.clock)) or table.paused or not 0 < clock.wake_at <= now:
        return None
    if (ends_at := clock.ends_at) is None:
        return Alarm.NOT_STARTED
    if not all(group.route_of(number).is_reached for number in group.awaited()):
        return None  # this input has just asked somebody again, so `set_clock` will start afresh
    is_turn, is_up = group.view().turn is not None, now >= ends_at
    fair_end = _fair_end(clock, world)
    clock = replace(clock, set_at=now)  # so that `_must_start_again` sees Redis's clock go back
    has_lost_touch = is_up and _awaits_a_silent_page(group, ends_at)
    if has_lost_touch or not _is_listening(clock, world, turn_is_up=is_turn and is_up):
        table.clock = replace(clock, wake_at=now + RECHECK)
    elif fair_end > max(now, ends_at):
        table.clock = _ending_at(fair_end, clock, is_turn and not table.reminded)
    elif now > ends_at + OUTAGE and not clock.forgiven:
        # The workers were down, so the player has had no reminder and no answer to any text.
        table.clock = Clock(clock.length, wake_at=now, set_at=now, forgiven=True)
    elif is_up or not is_turn:
        return Alarm.TIME_UP
    else:
        was_reminded, table.reminded = table.reminded, True
        table.clock = replace(clock, wake_at=ends_at)
        return None if was_reminded else Alarm.REMINDER
    return None


def _length(group: Group, awaited: list[int], is_turn: bool, world: World) -> int:
    """0 for no clock. A lone player's turn has none, since they keep nobody waiting."""
    table, (window_ms, turn_ms) = group.running, group.lengths(world.policy.live)
    if table.paused or table.is_untimed or not awaited:
        return 0
    if is_turn:
        return turn_ms if len(group.present) > 1 else 0
    return min(window_ms, WINDOW_ON_PAGES) if _has_a_short_window(group, awaited) else window_ms


def _ending_at(ends_at: int, clock: Clock, with_reminder: bool) -> Clock:
    early = clock.length - _until_reminder(clock) if with_reminder else 0
    return replace(clock, ends_at=ends_at, wake_at=ends_at - early)


def _by_waking_time(
    clock: Clock, group: Group, awaited: list[int], with_reminder: bool, now: int
) -> Clock:
    """In a slow game each player has the whole length, from their own prompt, in waking time.

    So the end moves when somebody answers or changes their quiet hours.
    """
    started_at = clock.started_at or clock.set_at
    starts = {n: max(started_at, group.route_of(n).heard_at or 0) for n in awaited}

    def after(length: int) -> int:
        return max(group.after_waking(group.seats[n], at, length) for n, at in starts.items())

    if (end := after(clock.length)) == clock.waking_end:
        return clock  # unchanged, to keep any time that `take_alarm` gave back after an outage
    wake_at = max(now, after(_until_reminder(clock)) if with_reminder else end)
    return replace(
        clock, started_at=started_at, waking_end=end, ends_at=max(end, now), wake_at=wake_at
    )


def _until_reminder(clock: Clock) -> int:
    return clock.length * 2 // 3


def _must_start_again(clock: Clock, length: int, now: int, are_reached: bool) -> bool:
    """A window grows when a page is put down, and shrinks once only pages are awaited."""
    if clock.ends_at is not None and not are_reached:
        return True
    if clock.set_at > now:  # Redis's clock has been put back
        return True
    return clock.length < length or length < min(clock.length, clock.time_left(now))


def _has_a_short_window(group: Group, awaited: list[int]) -> bool:
    """A window in which a page has closed stays long, or each glance would restart it."""
    if not (group.are_on_pages(awaited) and is_quicker_on_pages(group.pace, group.times)):
        return False
    pages, play = (group.seats[number].page for number in awaited), group.latest_play
    return all(page and page.closed_in != play for page in pages)


def _is_listening(clock: Clock, world: World, turn_is_up: bool) -> bool:
    """Whether players' texts can reach us, as far as heartbeats can tell."""
    if world.listening is None:
        return True
    last_beat = world.listening.last_beat
    # A heartbeat outlives its process by a few seconds, which could be all of a very short turn.
    needed_since = (clock.ends_at or 0) - clock.length // 2 if turn_is_up else 0
    return last_beat is not None and last_beat >= needed_since


def _awaits_a_silent_page(group: Group, ends_at: int) -> bool:
    """Such a page will soon be heard from, or else its player gets a text and a new clock."""
    pages = (group.seats[number].open_page for number in group.awaited())
    return any(page and page.seen_at < ends_at - LAST_CHECK for page in pages)


def _fair_end(clock: Clock, world: World) -> int:
    """The earliest end that leaves time to find the answers that were sent while we were down."""
    if world.listening is None or world.listening.since > world.now:
        return 0
    return world.listening.since + min(clock.length, MOST_TIME_GIVEN_BACK)
