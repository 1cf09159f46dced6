"""A group as the operator sees it. Built from an onlooker's view, so it holds nobody's cards."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from enum import StrEnum
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from service.games import VOICES
from service.model.addresses import channel_of, masked, phone_key
from service.model.journal import Entry, Pause
from service.model.records import Group
from service.model.units import MINUTE, SECOND
from service.store.admin_queries import Unreadable
from service.wording.operator_history import history_lines

HISTORY_LINES = 20
OVERDUE = 10 * SECOND
UNSENT_FOR_TOO_LONG = MINUTE


class State(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"


class SeatReport(Struct, frozen=True):
    name: str
    id: str | None  # the phone key; a bot has none
    address: str | None  # masked
    channel: str | None
    host: bool
    bot: str | None
    away: bool
    sends_failing: bool
    cards: int | None  # how many, if dealt in
    wins: int
    watching: bool
    on_page: bool


class ChatReport(Struct, frozen=True):
    address: str  # masked
    can_write: bool


class Waiting(Struct, frozen=True):
    players: list[str]
    to: str  # "play" or "call"
    until: datetime | None
    texts_unsent: bool  # the clock has not started, since their prompts have not been sent


class GroupSummary(Struct, frozen=True):
    code: str
    state: State
    game: str
    title: str
    players: int
    bots: int
    waiting: Waiting | None
    paused: Pause | None
    names: list[str]  # of the people, watchers too
    stuck: bool  # a running game that will not move by itself
    failing: bool  # texts to one of its players, or to its chat, are failing


class HistoryEntry(Struct, frozen=True):
    at: datetime | None  # None for an entry that was saved by release 1, which kept no times
    text: str


class GroupReport(GroupSummary, frozen=True):
    house_rules: tuple[str, ...]
    pace: str
    games: int
    plays: int | None
    pile: int | None
    seats: list[SeatReport]
    history: tuple[str, ...]
    chat: ChatReport | None
    events: list[HistoryEntry]  # the history, with times
    stage: str  # see `stage_of`


class UnreadableGroup(Struct, frozen=True):
    code: str
    state: Unreadable


Report = TypeVar("Report", bound=GroupSummary)


def as_datetime(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / SECOND, UTC)


def report_or_unreadable(
    code: str, found: Group | Unreadable, now: int, report: Callable[[Group, int], Report]
) -> Report | UnreadableGroup:
    if isinstance(found, Unreadable):
        return UnreadableGroup(code, found)
    try:
        return report(found, now)
    except (LookupError, ValueError, ArithmeticError):
        # The record decodes but is inconsistent, such as a turn for a seat that does not exist.
        return UnreadableGroup(code, Unreadable.DAMAGED)


def stage_of(group: Group) -> str:
    """A value that changes whenever a game is dealt or ends, to detect an out-of-date form."""
    return f"{'in' if group.table else 'after'} game {group.games}"


def summarise(group: Group, now: int) -> GroupSummary:
    table, chat = group.table, group.chat
    return GroupSummary(
        code=group.code,
        state=State.LOBBY if not table else State.PAUSED if table.paused else State.PLAYING,
        game=group.game,
        title=VOICES[group.game].title(group.house_rules),
        players=sum(bool(seat.address) and not seat.only_watches for seat in group.seats),
        bots=sum(seat.bot is not None for seat in group.seats),
        waiting=_waiting(group) if table and not table.paused else None,
        paused=table.paused if table else None,
        names=[seat.name.shown for seat in group.seats if seat.address],
        stuck=_is_stuck(group, now),
        failing=any(_is_failing(group, number) for number in range(len(group.seats)))
        or bool(chat and chat.is_silent),
    )


def full_report(group: Group, now: int, journal: Sequence[Entry]) -> GroupReport:
    view, chat = group.view() if group.table else None, group.chat
    counts = dict(enumerate(view.counts)) if view else {}
    events = [event for entry in journal for event in _events(entry, group)][-HISTORY_LINES:]
    return GroupReport(
        **asdict(summarise(group, now)),
        house_rules=group.house_rules,
        pace=group.pace.value,
        games=group.games,
        plays=view.plays if view else None,
        pile=view.pile if view else None,
        seats=[_seat(group, number, counts.get(number)) for number in range(len(group.seats))],
        history=tuple(event.text for event in events),
        chat=ChatReport(masked(chat.address), not chat.is_silent) if chat else None,
        events=events,
        stage=stage_of(group),
    )


def _events(entry: Entry, group: Group) -> list[HistoryEntry]:
    at, names = as_datetime(entry.at) if entry.at else None, group.names_in(entry)
    return [HistoryEntry(at, line) for line in history_lines(entry, [name.shown for name in names])]


def _is_failing(group: Group, number: int) -> bool:
    return bool(group.seats[number].address) and group.route_of(number).is_failing


def _is_stuck(group: Group, now: int) -> bool:
    """Everyone is away, or a deadline has been missed, or a prompt has not got through."""
    if not (table := group.table) or table.paused:
        return False
    clock, routes = table.clock, [group.route_of(number) for number in group.awaited()]
    if any(route.is_failing for route in routes):
        return True
    if clock and clock.ends_at is None:
        sent_from = max([clock.set_at, *(route.waits_until or 0 for route in routes)])
        return now > sent_from + UNSENT_FOR_TOO_LONG
    return not group.present or (table.due_at is not None and now > table.due_at + OVERDUE)


def _waiting(group: Group) -> Waiting | None:
    seats, clock = [group.seats[number] for number in group.awaited()], group.running.clock
    if not seats:
        return None
    ends_at = clock.ends_at if clock else None
    return Waiting(
        players=[seat.name.shown for seat in seats],
        to="call" if group.view().window else "play",
        until=as_datetime(ends_at) if ends_at else None,
        texts_unsent=clock is not None and ends_at is None,
    )


def _seat(group: Group, number: int, cards: int | None) -> SeatReport:
    seat = group.seats[number]
    address = seat.address
    return SeatReport(
        name=seat.name.shown,
        id=phone_key(address) if address else None,
        address=masked(address) if address else None,
        channel=channel_of(address) if address else None,
        host=bool(address) and address == group.host,
        bot=seat.bot.value if seat.bot else None,
        away=bool(seat.away),
        sends_failing=_is_failing(group, number),
        cards=cards,
        wins=seat.wins,
        watching=seat.only_watches,
        on_page=seat.open_page is not None,
    )
