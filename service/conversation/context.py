"""One group, while an input changes it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from service.conversation.prompts.seats import prompt_for
from service.conversation.spare_names import is_nameless
from service.model.group_chats import InChat, Mention
from service.model.inputs import World
from service.model.journal import Departure, Entry, Fact, Pause, Paused, Said
from service.model.messages import Fault
from service.model.records import Group, Seat
from service.model.units import MINUTE
from service.notices.base import Notice
from service.notices.recipient import Viewpoint
from service.planned_texts import ANSWER, Kind, PlannedText

AWAKE_AFTER_WRITING = 5 * MINUTE


@dataclass(slots=True)
class GroupContext:
    world: World
    group: Group  # a copy of the stored group, which the input may change
    planned_texts: list[PlannedText]  # shared by the whole input, so that its texts stay in order
    writer: str = ""  # the address that the input came from, if any
    moves: int = 0
    erased: list[int] = field(default_factory=list)  # the numbers of entries to delete
    closed: bool = False  # the group is to be deleted
    seats_found: dict[str, Seat] = field(init=False)  # as the input found them, by address
    last_found: int = field(init=False)  # the group's `last_number` before this input

    def __post_init__(self) -> None:
        self.last_found = self.group.last_number
        self.seats_found = {seat.address: seat for seat in self.group.seats if seat.address}

    @property
    def before(self) -> Group | None:
        """The group as the input found it. `world.group` is the sender's, which may be another."""
        found, code = self.world.group, self.group.code
        return found if found and found.code == code else self.world.find_group(code)

    def seat_at(self, address: str) -> Seat | None:
        """The seat with this address, even if this input has just removed it."""
        seated = (seat for seat in self.group.seats if seat.address == address)
        return next(seated, None) or self.seats_found.get(address)

    def record(self, fact: Fact, to: Sequence[int] | None = None, chat: bool = True) -> None:
        """Add a fact to the journal. `telling` texts it to the seats in `to`, or to all."""
        group, seats = self.group, tuple(seat.id for seat in self.group.seats)
        audience = (*(self.audience if to is None else to), *([None] if chat else []))
        entry = Entry(group.next_number(), self.world.now, group.game, seats, audience, fact)
        group.new_entries += (entry,)
        if isinstance(fact, Said):
            group.last_talk = entry.number
        elif not entry.is_talk:
            group.last_news = entry.number

    def record_end(self, fact: Fact) -> None:
        """Record the end of a game, for every watcher too, and for players who are away."""
        seats = enumerate(self.group.seats)
        self.record(fact, [n for n, s in seats if s.address and s.away is not Departure.SAT_OUT])

    def pause(self, why: Pause, by: int | None = None) -> None:
        self.group.running.paused = why
        self.record(Paused(why, by))

    def entries_after(self, number: int) -> list[Entry]:
        """The stored journal is read only for an entry from before this input."""
        if number < self.last_found:
            entries = self.world.read_journal(self.group, number)
        else:
            entries = [entry for entry in self.group.new_entries if entry.number > number]
        return [entry for entry in entries if entry.number not in self.erased]

    def tell(self, number: int, *notices: Notice, kind: Kind = ANSWER) -> PlannedText | None:
        """Write to a seat. `telling.routing` decides later whether the text can go now."""
        seat = self.group.seats[number]
        if seat.address != self.writer and self.gets_nothing_privately(seat):
            return None
        return self.add(self.plan_text(number, notices, kind))

    def tell_chat(
        self, *notices: Notice, kind: Kind = ANSWER, mention: Sequence[int] = ()
    ) -> PlannedText | None:
        """Write to the group chat, if there is one. It sees only what an onlooker does."""
        if not self.group.open_chat:
            return None
        return self.add(self.plan_text(None, notices, kind, mention))

    def plan_text(
        self, number: int | None, notices: Sequence[Notice], kind: Kind, mention: Sequence[int] = ()
    ) -> PlannedText:
        """A text for a seat, or with None for the group chat."""
        group = self.group
        chat = group.open_chat if number is None else None
        address = chat.address if chat else group.seats[number or 0].address
        seen_from = viewpoint(group, number)
        planned = PlannedText(address, notices, seen_from, kind, group.code, chat=chat)
        seats = (group.seats[each] for each in mention)
        planned.mentions = tuple(
            Mention(s.name.shown, s.address) for s in seats if s.in_chat and s.present
        )
        return planned

    def add(self, planned: PlannedText) -> PlannedText:
        planned.number = self.group.last_number + 1
        self.planned_texts.append(planned)
        return planned

    def gets_nothing_privately(self, seat: Seat) -> bool:
        """Whether we write to the seat's phone only to answer it."""
        return self.group.follows_chat(seat) or (seat.in_chat is InChat.ONLY and not seat.open_page)

    def morning_of(self, seat: Seat) -> int:
        """When the player's quiet hours end, or 0 if they are awake."""
        is_up = seat.open_page or self.world.now < seat.active_at + AWAKE_AFTER_WRITING
        return 0 if is_up else self.group.morning_for(seat, self.world.now)

    def is_shut(self, seat: Seat, at: int = 0) -> bool:
        """Whether the phone's reply window has closed, as WhatsApp's does after a day."""
        trouble = seat.route.trouble
        if trouble and seat.route.is_failing and trouble.fault is Fault.ASLEEP:
            return True
        reply_ms = self.world.policy.traits_of(seat.address).reply_ms
        return bool(reply_ms and max(at, self.world.now) - seat.phone_wrote_at >= reply_ms)

    def tell_everyone(self, *notices: Notice, kind: Kind = ANSWER) -> None:
        self.announce(self.audience, *notices, kind=kind)

    def announce(self, seats: Sequence[int], *notices: Notice, kind: Kind = ANSWER) -> None:
        """Tell these seats and the group chat something that is no secret."""
        for number in seats:
            self.tell(number, *notices, kind=kind)
        self.tell_chat(*notices, kind=kind)

    @property
    def audience(self) -> list[int]:
        """The players who are here, and the watchers who get more than the result."""
        return [*self.group.present, *filter(self.follows, self.group.watchers)]

    def follows(self, number: int) -> bool:
        """Whether a watcher hears of every move. By SMS that would cost too much."""
        seat = self.group.seats[number]
        return seat.watching is not None and not self.world.policy.traits_of(seat.surface).plain

    def close(self) -> None:
        self.group.keep_seats([])
        self.closed = True

    def restate(self, number: int | None, reason: Notice) -> None:
        """Give a seat, or with None the group chat, a reason and then where things stand."""
        if self.tell_chat(reason) if number is None else self.tell(number, reason):
            self.group.ask_again(self.group.route_of(number))

    def prompt(self, number: int, example: bool = False) -> list[Notice]:
        return prompt_for(self.group, number, self.world, example).asks


def viewpoint(group: Group, number: int | None) -> Viewpoint:
    view = group.view(number) if group.table else None
    seat = None if number is None else group.seats[number]
    language, nameless = seat.language if seat else group.chat_language, is_nameless(seat, group)
    return Viewpoint(number, group.names, group.game, group.house_rules, view, language, nameless)
