"""Friends under one join code."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.cards import Cards
from engine.games import GAMES
from engine.moves import Play
from engine.protocol import Game, View
from service.model.addresses import PhoneKey, phone_key
from service.model.commands import Pace, Times
from service.model.languages import ENGLISH_CODE
from service.model.messages import Text
from service.model.names import Name
from service.model.paces import Lengths, lengths_of
from service.model.quiet_hours import Nights, nights_of
from service.model.records.history import HISTORY_LINES, HistoryLine, HistoryMark
from service.model.records.pages import SILENT_AFTER
from service.model.records.seats import Seat
from service.model.records.tables import Table
from service.model.results import KeptScore, Result
from service.model.shared_chats import InChat, SharedChat


class Outage(Struct, frozen=True, omit_defaults=True):
    """Sends to some of a group are failing: see `conversation.table.outages`."""

    since: int  # when the first text that failed was queued
    missed: tuple[PhoneKey, ...] = ()  # owed the present state, in the order of trying
    retry_at: int | None = None
    reached: tuple[str, ...] = ()  # the channels on which a text has gone to somebody else since


class Spending(Struct, frozen=True, omit_defaults=True):
    """What a group's latest game has cost: see `conversation.limits.game_budget`."""

    total: int = 0
    host_is_warned: bool = False
    is_last_round: bool = False


class Payer(Struct, frozen=True, omit_defaults=True):
    """Whoever wrote to a group last: see `conversation.limits.allowance`."""

    phone: PhoneKey
    left: int  # of their allowance, when they did
    owed: int = 0  # for the texts that have gone since
    last_mover: PhoneKey = ""


class Kicked(Struct, frozen=True, array_like=True):
    """Somebody who may not come back until the host allows it."""

    phone: PhoneKey
    name: Name
    has_asked: bool = False


class DelayedText(Struct, frozen=True):
    """A text that is not yet in the outbox: see `conversation.delays`."""

    text: Text
    until: int


class Group(Struct, omit_defaults=True):
    code: str
    host: str
    seats: list[Seat]
    game: str
    house_rules: tuple[str, ...] = ()
    pace: Pace = Pace.LIVE
    table: Table | None = None
    games: int = 0  # dealt so far
    dealer: int = 0
    rematch: bool = False  # someone has asked for one
    tickets: int = 0
    history: tuple[str, ...] = ()  # the latest public events, for the operator
    outage: Outage | None = None
    spending: Spending = Spending()
    times: Times = Times()
    result: Result | None = None
    kept_scores: tuple[KeptScore, ...] = ()
    delayed: tuple[DelayedText, ...] = ()
    chat: SharedChat | None = None
    chat_tried_at: int = 0  # when we last tried to write there after it had fallen silent
    chat_language: str = ENGLISH_CODE
    is_gathering: bool = False  # its chat has a fresh lobby, which only DEAL ends
    history_marks: tuple[HistoryMark, ...] = ()  # for the last so many lines of `history`
    payer: Payer | None = None
    kicked: tuple[Kicked, ...] = ()

    @property
    def engine(self) -> Game[Any]:
        return GAMES[self.game]

    @property
    def running(self) -> Table:
        assert self.table, "no game is running"
        return self.table

    @property
    def present(self) -> list[int]:
        """The seats with a player who is here."""
        return [number for number, seat in enumerate(self.seats) if seat.present]

    @property
    def watchers(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.only_watches]

    @property
    def present_and_watching(self) -> list[int]:
        return [*self.present, *self.watchers]

    @property
    def has_company(self) -> bool:
        return sum(seat.is_here for seat in self.seats) > 1

    @property
    def members(self) -> list[int]:
        """The seats that count towards a full group."""
        return [
            number
            for number, seat in enumerate(self.seats)
            if seat.present
            or (seat.bot and not seat.filler)
            or (seat.away and seat.address and self.table)
        ]

    @property
    def open_chat(self) -> SharedChat | None:
        return self.chat if self.chat and not self.chat.is_silent else None

    @property
    def cut_off(self) -> list[int]:
        """The players of the running game whom we could reach only in a chat that is silent."""
        if self.open_chat or not self.table:
            return []
        players = (number for number in self.present if number < self.table.size)
        return [number for number in players if self.seats[number].in_chat is InChat.ONLY]

    @property
    def names(self) -> list[Name]:
        return [seat.name for seat in self.seats]

    @property
    def is_full(self) -> bool:
        return len(self.members) >= self.engine.seat_range[-1]

    @property
    def host_seat(self) -> int:
        return next(n for n, seat in enumerate(self.seats) if seat.address == self.host)

    @property
    def reaches_nobody(self) -> bool:
        """Whether sends are failing to everyone who is here."""
        return all(seat.stalled for seat in self.seats if seat.present)

    @property
    def due_at(self) -> int | None:
        times = [seat.talk.send_at for seat in self.seats]
        times += [page.seen_at + SILENT_AFTER for seat in self.seats if (page := seat.open_page)]
        times += [waiting.until for waiting in self.delayed]
        times += [self.table.due_at] if self.table else []
        times += [self.outage.retry_at] if self.outage else []
        return min(filter(None, times), default=None)

    @property
    def fewest_seats(self) -> int:
        return self.engine.fewest_seats(self.house_rules)

    def lengths(self, live: Lengths) -> Lengths:
        return lengths_of(self.pace, self.times, live)

    def follows_chat(self, seat: Seat) -> bool:
        """Whether the seat gets its news in the shared chat, and so none of its own."""
        return bool(self.open_chat and seat.in_chat and not seat.open_page)

    def held_by(self, number: int) -> Play | None:
        held = self.table and self.table.held
        return held if held and held.seat == number else None

    def picked_by(self, number: int) -> Cards:
        picked = self.seats[number].picked
        if not (picked.cards and self.table):
            return ()
        view = self.view(number)
        is_current = picked.play == self.play_id(view.plays + 1)
        return tuple(card for card in view.hand if is_current and card in picked.cards)

    def are_on_pages(self, seats: Sequence[int]) -> bool:
        return bool(seats) and all(self.seats[number].open_page for number in seats)

    def nights_of(self, seat: Seat) -> Nights | None:
        """Only a slow game has quiet hours."""
        return nights_of(seat.quiet, seat.address) if self.pace is Pace.SLOW else None

    def after_waking(self, seat: Seat, at: int, length: int) -> int:
        """When the seat's player will have been awake for this long."""
        nights = self.nights_of(seat)
        return nights.after_waking(at, length) if nights else at + length

    def is_night_for(self, seat: Seat, now: int) -> bool:
        nights = self.nights_of(seat)
        return nights is not None and nights.morning(now) is not None

    def fits(self, game: str) -> bool:
        """Whether the game has enough seats for the members."""
        return len(self.members) <= GAMES[game].seat_range[-1]

    def play_id(self, number: int) -> str:
        """Names one play of the current game, like `BXTMR.2.7`."""
        return f"{self.code}.{self.games}.{number}"

    @property
    def latest_play(self) -> str:
        """Its id. The time between two games has an id too."""
        return self.play_id(self.view().plays) if self.table else f"{self.code}.{self.games}"

    def seat_of(self, phone: PhoneKey) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.address and phone_key(seat.address) == phone:
                return number
        return None

    def is_its_chat(self, phone: PhoneKey) -> bool:
        return self.chat is not None and phone_key(self.chat.address) == phone

    def seats_reached_at(self, phone: PhoneKey) -> list[int]:
        """A person's own seat, or all those that follow the shared chat."""
        if self.is_its_chat(phone):
            return [number for number, seat in enumerate(self.seats) if self.follows_chat(seat)]
        return [number for number in [self.seat_of(phone)] if number is not None]

    def seat_with_link(self, link: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.page and seat.page.link == link:
                return number
        return None

    def view(self, seat: int | None = None) -> View:
        """What the seat may see. A seat that was not dealt in gets an onlooker's view."""
        table = self.running
        return self.engine.view(table.state, None if seat is None or seat >= table.size else seat)

    def may_call(self, view: View) -> list[int]:
        """The people who can call the open play."""
        if view.window is None:
            return []
        return [n for n in view.playing if n != view.window.seat and self.seats[n].present]

    def awaited(self, view: View | None = None) -> list[int]:
        """The people whom the running game is waiting for. Pass a view if one is at hand."""
        view = view or self.view()
        if view.turn is not None:
            return [view.turn] if self.seats[view.turn].present else []
        return [number for number in self.may_call(view) if not self.seats[number].answered]

    def history_lines(self) -> list[HistoryLine]:
        unmarked = [HistoryMark()] * (len(self.history) - len(self.history_marks))
        return list(map(HistoryLine.of, self.history, [*unmarked, *self.history_marks]))

    def add_history(self, lines: Sequence[HistoryLine]) -> None:
        self.history = (*self.history, *(line.text for line in lines))[-HISTORY_LINES:]
        self.history_marks = (*self.history_marks, *(line.mark for line in lines))[-HISTORY_LINES:]

    def rewrite_history(self, lines: Sequence[HistoryLine]) -> None:
        self.history, self.history_marks = (), ()
        self.add_history(lines)

    def rename(self, seat: Seat, name: Name) -> None:
        """The last result and the history follow, so that both can be matched to the seats."""
        old, seat.name = seat.name, name
        self.result = self.result and self.result.renamed(old, name)
        if old.plain != name.plain:
            self.freeze_in_history(name)
            lines = self.history_lines()
            self.rewrite_history([line.renamed(old.plain, name.plain) for line in lines])

    def freeze_in_history(self, name: Name) -> None:
        """A player is taking this name. Earlier lines with it must not follow their next one."""
        self.rewrite_history([line.with_frozen(name.plain) for line in self.history_lines()])

    def copy(self) -> "Group":
        seats = [replace(seat) for seat in self.seats]
        return replace(self, seats=seats, table=self.table and replace(self.table))
