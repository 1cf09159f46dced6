"""The clock of the open window or the turn. It starts only when its prompts have gone out."""

from msgspec.structs import replace

from service.model.addresses import channel_of
from service.model.commands import Pace
from service.model.inputs import NOTES_WAIT, World
from service.model.paces import WINDOW_ON_PAGES, is_quicker_on_pages
from service.model.records import Clock, Group, Seat
from service.model.units import HOUR, SECOND

FAILING_PHONE_WAIT = 30 * SECOND
# A clock waits this long only if Redis has lost its prompt. It then starts without it.
LONGEST_WAIT = HOUR
WAIT_FOR_ONE_CHANNEL = HOUR  # that is down, while friends on others are ready to play


def set_clock(group: Group, awaited: list[int], is_turn: bool, world: World) -> None:
    """Create, start or remove the clock, to suit whom the game is waiting for."""
    table, now = group.running, world.now
    window_ms, turn_ms = group.lengths(world.policy.live)
    if _has_a_short_window(group, awaited):
        window_ms = min(window_ms, WINDOW_ON_PAGES)
    length = turn_ms if is_turn else window_ms
    if (
        table.paused
        or not (awaited and length)
        or _has_no_time_limit(group, awaited[0], is_turn, now)
    ):
        table.clock = None
        return
    clock, seats = table.clock, [group.seats[number] for number in awaited]
    if clock is None or _must_start_again(clock, length, now):
        clock = Clock(length, wake_at=now, set_at=now)
    with_reminder = is_turn and not table.reminded
    unprompted = [seat for seat in seats if seat.heard_at is None]
    if clock.ends_at is None:
        start_by = clock.set_at + max((_wait_for(seat, group) for seat in unprompted), default=0)
        if now < start_by:
            clock = replace(clock, wake_at=start_by)
        elif group.pace is Pace.SLOW:
            started_at = now if unprompted else clock.set_at
            clock = _by_waking_time(
                replace(clock, started_at=started_at), group, seats, with_reminder, now
            )
        else:
            # The note that the last prompt went out may have waited a moment to be read.
            sent_at = max(seat.heard_at or now for seat in seats)
            started_at = min(now, max(sent_at, clock.set_at, now - NOTES_WAIT))
            clock = ending_at(started_at + clock.length, clock, with_reminder)
    elif clock.started_at and not unprompted:
        clock = _by_waking_time(clock, group, seats, with_reminder, now)
    table.clock = clock


def ending_at(ends_at: int, clock: Clock, with_reminder: bool) -> Clock:
    early = clock.length - _until_reminder(clock) if with_reminder else 0
    return replace(clock, ends_at=ends_at, wake_at=ends_at - early)


def _by_waking_time(
    clock: Clock, group: Group, awaited: list[Seat], with_reminder: bool, now: int
) -> Clock:
    """In a slow game each player has the whole length, from their own prompt, in waking time.

    So the end moves when somebody answers, gets their prompt or changes their quiet hours.
    """

    def after(length: int) -> int:
        starts = [(seat, max(clock.started_at, seat.heard_at or 0)) for seat in awaited]
        return max(group.after_waking(seat, at, length) for seat, at in starts)

    if (end := after(clock.length)) == clock.waking_end:
        return clock  # which `timeouts` may have put back since, after an outage
    wake_at = after(_until_reminder(clock)) if with_reminder else end
    return replace(clock, waking_end=end, ends_at=max(end, now), wake_at=max(wake_at, now))


def _wait_for(seat: Seat, group: Group) -> int:
    """A shared chat that is over its limit may refuse texts for a minute, and is waited for."""
    return FAILING_PHONE_WAIT if seat.stalled and not group.follows_chat(seat) else LONGEST_WAIT


def _until_reminder(clock: Clock) -> int:
    return clock.length * 2 // 3


def _must_start_again(clock: Clock, length: int, now: int) -> bool:
    """A window grows when a page is put down, and shrinks once only pages are awaited."""
    if clock.set_at > now:  # Redis's clock has been put back
        return True
    return clock.length < length or length < min(clock.length, clock.time_left(now))


def _has_a_short_window(group: Group, awaited: list[int]) -> bool:
    """Once a page has closed in a window, that stays long, or each glance would restart it."""
    if not (group.are_on_pages(awaited) and is_quicker_on_pages(group.pace, group.times)):
        return False
    pages, play = (group.seats[number].page for number in awaited), group.latest_play
    return all(page and page.closed_in != play for page in pages)


def _has_no_time_limit(group: Group, awaited: int, is_turn: bool, now: int) -> bool:
    """A lone player keeps nobody waiting, and nobody loses time to a provider that is down."""
    seat = group.seats[awaited]
    if group.running.is_untimed or (is_turn and len(group.present) == 1):
        return True
    return seat.stalled and (group.reaches_nobody or (is_turn and _is_down(seat, group, now)))


def _is_down(failing: Seat, group: Group, now: int) -> bool:
    """Whether a seat's whole channel may be down: nobody else on it has been reached since."""
    outage, channel = group.outage, channel_of(failing.address)
    if outage is None or channel in outage.reached:
        return False
    others = [seat for seat in group.seats if seat.present and not seat.stalled]
    alike = [seat for seat in others if channel_of(seat.address) == channel and not seat.open_page]
    if len(alike) < len(others) and now >= outage.since + WAIT_FOR_ONE_CHANNEL:
        return False
    # A prompt that was queued with the failing text may have gone before that one failed.
    return all((seat.heard_at or 0) < outage.since for seat in alike)
