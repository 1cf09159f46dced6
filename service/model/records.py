"""What is remembered of a phone and of a group. Times are milliseconds on Redis's clock.

These are stored as they stand, so changing a field needs a new format: see `store.formats`.
"""

from enum import StrEnum
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from engine.bots import Level, Memory
from engine.events import Played
from engine.games import GAMES
from engine.moves import Play
from engine.protocol import Game, View, seats_allowed
from service.model.addresses import PhoneKey, phone_key
from service.model.commands import Habit, Pace, Question, Times
from service.model.messages import Text
from service.model.names import Name
from service.model.paces import Lengths, lengths_of
from service.model.quiet_hours import Nights, QuietHours, nights_of
from service.model.results import KeptScore, Result
from service.model.talk import SeatTalk


class Tally(Struct, frozen=True, array_like=True):
    """A count that goes back to zero at a set time."""

    count: int = 0
    until: int = 0

    def at(self, now: int) -> int:
        return self.count if now < self.until else 0

    def plus(self, more: int, now: int, lifetime: int) -> "Tally":
        # Never later than a new one, in case it was set while Redis's clock was ahead.
        until = min(self.until, now + lifetime) if now < self.until else now + lifetime
        return Tally(max(0, self.at(now) + more), until)


class Usage(Struct, omit_defaults=True):
    """What the limits count. It outlasts FORGET ME by a day, or that would reset them."""

    texts: Tally = Tally()
    answers: Tally = Tally()
    unreadable: Tally = Tally()
    wrong_codes: Tally = Tally()
    passphrase_tries: Tally = Tally()
    cap_notices: Tally = Tally()
    lone_games: Tally = Tally()  # what they have cost
    other_texts: Tally = Tally()  # what those have cost that were no part of a game
    fruitless: Tally = Tally()  # see `conversation.limits.machines`, for this and the next
    replies: Tally = Tally()
    talk: Tally = Tally()  # the paid texts that their talk may have caused


class Appearance(Struct, frozen=True, array_like=True):
    """A name that a player has had in a group, for FORGET ME to erase."""

    code: str
    name: str


class Player(Struct, omit_defaults=True):
    code: str = ""  # a hint: it counts only while that group has a seat for this phone
    name: Name | None = None
    knows: tuple[str, ...] = ()  # what we have explained to them: see `Seat.learn`
    introduced: bool = False
    vouched: bool = False  # has given the host passphrase
    opted_out: bool = False
    last_text: int = 0  # a checksum, to notice a machine repeating itself
    usage: Usage = field(default_factory=Usage)
    appearances: tuple[Appearance, ...] = ()  # the latest last
    was_asked_name: bool = False  # in our answer to their last text
    muted: bool = False
    quiet: QuietHours = QuietHours()

    def copy(self) -> "Player":
        return replace(self, usage=replace(self.usage))


class LastAnswer(Struct, frozen=True, array_like=True):
    """A seat's latest BS or OK."""

    play: int
    at: int
    is_call: bool = False


class Watching(StrEnum):
    ONLY = "only"  # they are dealt into no game
    UNTIL_NEXT_GAME = "until_next_game"


class Seat(Struct, omit_defaults=True):
    """A place in a group. It has enough fields: give any new state a record of its own."""

    name: Name
    address: str = ""  # empty for a bot, and for a stand-in whose player is gone for good
    bot: Level | None = None
    filler: bool = False  # a bot for this game only
    away: bool = False  # a stand-in plays, and we send nothing until they write
    wins: int = 0
    catches: int = 0
    signed_up: bool = False  # for the next game

    knows: tuple[str, ...] = ()
    examples: int = 0  # prompts that are still to carry one
    habit: Habit | None = None
    question: Question | None = None
    timeouts: int = 0  # turns in a row

    answered: bool = False  # has let the open play go
    owes_answer: bool = False  # see `conversation.table.late_answers`, for these three
    void_until: int = 0
    last_answer: LastAnswer | None = None

    ticket: int = 0  # of the latest text that asked them to act
    heard_at: int | None = 0  # when that text was sent; None while it is in the outbox
    stalled: bool = False  # sends to them are failing
    wrote_at: int = 0
    asleep: bool = False  # past the channel's limit on how long after that we may reply

    talk: SeatTalk = SeatTalk()
    quiet: QuietHours = QuietHours()
    watching: Watching | None = None

    @property
    def present(self) -> bool:
        """Whether it has a player who is here."""
        return bool(self.address) and not self.away and self.watching is not Watching.ONLY

    def learn(self, topic: str) -> bool:
        """Note that we are explaining a game, a pace or hosting. Returns whether it is new."""
        is_new = topic not in self.knows
        self.knows = (*self.knows, topic) if is_new else self.knows
        return is_new

    @property
    def only_watches(self) -> bool:
        return self.watching is Watching.ONLY

    @property
    def is_here(self) -> bool:
        """As a player or as a watcher."""
        return bool(self.address) and not self.away


class Clock(Struct, frozen=True, omit_defaults=True):
    """The time allowed for the open window or the turn. It runs once its texts are out."""

    length: int
    wake_at: int
    set_at: int
    ends_at: int | None = None
    forgiven: bool = False  # it has been set again once, after our own outage
    started_at: int = 0  # these two only in a slow game: see `conversation.table.clocks`
    waking_end: int = 0


class Pause(StrEnum):
    ASKED = "asked"
    BUDGET = "budget"
    UNHEARD = "unheard"
    IDLE = "idle"


class Outage(Struct, frozen=True, omit_defaults=True):
    """Sends to some of a group are failing: see `conversation.table.outages`."""

    since: int  # when the first text that failed was queued
    missed: tuple[PhoneKey, ...] = ()  # owed the present state, in the order of trying
    retry_at: int | None = None
    reached: tuple[str, ...] = ()  # the channels on which a text has gone to somebody else since


class Spending(Struct, frozen=True, omit_defaults=True):
    """What a group's latest game has cost: see `conversation.limits.game_budget`."""

    total: int = 0
    owed: int = 0  # by a lone player's daily limit
    host_is_warned: bool = False
    is_last_round: bool = False


class OvernightText(Struct, frozen=True):
    """A text that waits for its recipient's morning: see `conversation.overnight`."""

    text: Text
    until: int


class LastPlay(Struct, frozen=True, omit_defaults=True):
    play: Played
    was_lie: bool | None = None  # None unless it was turned over


class Table(Struct, omit_defaults=True):
    """A game in progress."""

    state: Any  # the engine's; only `Group.view` and moves may look inside
    size: int  # the seats after these wait for the next game
    memories: dict[int, Memory] = {}
    held: Play | None = None
    held_is_receipted: bool = False  # it stays set through UNDO, until the window ends
    clock: Clock | None = None
    paused: Pause | None = None
    reminded: bool = False  # the player whose turn it is
    unattended_moves: int = 0  # plays and calls since any player wrote
    bots_due_at: int | None = None  # when they have more moves to make than one input may hold
    is_untimed: bool = False  # until a first-timer who plays alone has answered once
    is_finishing: bool = False  # the host has sent FINISH
    last_play: LastPlay | None = None
    capped_until: int = 0  # the end of the month whose cap has paused it

    @property
    def due_at(self) -> int | None:
        return self.clock.wake_at if self.clock else self.bots_due_at

    def time_left(self, now: int) -> int | None:
        """All of its time is left on a clock that has not started."""
        if self.clock is None:
            return None
        return self.clock.length if self.clock.ends_at is None else max(0, self.clock.ends_at - now)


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
    overnight: tuple[OvernightText, ...] = ()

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
        times += [waiting.until for waiting in self.overnight]
        times += [self.table.due_at] if self.table else []
        times += [self.outage.retry_at] if self.outage else []
        return min(filter(None, times), default=None)

    @property
    def fewest_seats(self) -> int:
        return seats_allowed(self.engine, self.house_rules)[0]

    def lengths(self, live: Lengths) -> Lengths:
        return lengths_of(self.pace, self.times, live)

    def nights_of(self, seat: Seat) -> Nights | None:
        """Only a slow game has quiet hours."""
        return nights_of(seat.quiet, seat.address) if self.pace is Pace.SLOW else None

    def is_night_for(self, seat: Seat, now: int) -> bool:
        nights = self.nights_of(seat)
        return nights is not None and nights.morning(now) is not None

    def fits(self, game: str) -> bool:
        """Whether the game has enough seats for the members."""
        return len(self.members) <= GAMES[game].seat_range[-1]

    def play_id(self, number: int) -> str:
        """Names one play of the current game, like `BXTMR.2.7`."""
        return f"{self.code}.{self.games}.{number}"

    def seat_of(self, phone: PhoneKey) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.address and phone_key(seat.address) == phone:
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

    def copy(self) -> "Group":
        seats = [replace(seat) for seat in self.seats]
        return replace(self, seats=seats, table=self.table and replace(self.table))
