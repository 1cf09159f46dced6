"""One group, while an input changes it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from service.conversation.prompts import prompt_for
from service.conversation.retelling import notices_of
from service.drafts import ANSWER, REPORT, Draft, Kind
from service.model.inputs import World
from service.model.journal import Entry, Fact, Message, Paused, Said
from service.model.records import Group, Seat
from service.model.shared_chats import InChat, Mention
from service.notices.base import Notice
from service.notices.recipient import Viewpoint


@dataclass(slots=True)
class GroupContext:
    world: World
    group: Group  # a copy, which may be changed
    drafts: list[Draft]  # shared by the whole input, so that its texts stay in order
    writer: str = ""  # the address that the input came from, if any
    moves: int = 0
    erased: list[int] = field(default_factory=list)  # the numbers of entries to delete
    closed: bool = False  # the group is to be deleted
    seats_found: dict[str, Seat] = field(init=False)  # by address; they may since have gone

    def __post_init__(self) -> None:
        self.seats_found = {seat.address: seat for seat in self.group.seats if seat.address}

    @property
    def before(self) -> Group | None:
        """The group as the input found it. `world.group` is the sender's, which may be another."""
        found = self.world.group
        return (
            found
            if found and found.code == self.group.code
            else self.world.find_group(self.group.code)
        )

    def record(self, fact: Fact) -> None:
        group, seats = self.group, tuple(seat.id for seat in self.group.seats)
        number = group.next_number()
        if isinstance(fact, Said):  # which is not for those who are away, or have muted it
            group.last_talk, speaker = number, group.seats[fact.seat]
            hear = [s is speaker or (s.is_here and not s.talk.muted) for s in group.seats]
            seats = tuple(id_ if hears else 0 for id_, hears in zip(seats, hear, strict=True))
        elif not isinstance(fact, Message):
            group.last_news = number
        group.new_entries += (Entry(number, self.world.now, group.game, seats, fact),)

    def report(
        self, fact: Fact, *then: Notice, to: Sequence[int] | None = None, kind: Kind = REPORT
    ) -> None:
        """Record a fact, and tell the shared chat and the audience, or only these seats."""
        self.record(fact)
        seats, kind = self.audience if to is None else to, replace(kind, in_journal=True)
        self.announce(seats, *notices_of(fact, None), *then, kind=kind)

    def pause(self, paused: Paused, to: Sequence[int] | None = None, kind: Kind = REPORT) -> None:
        self.group.running.paused = paused.why
        self.report(paused, to=to, kind=kind)

    def report_end(self, fact: Fact, kind: Kind) -> None:
        """For a game that has no winner. Every watcher hears of it too."""
        self.report(fact, to=[], kind=kind)
        for number in self.group.present_and_watching:
            notices = *notices_of(fact, number), *self.next_step(number)
            self.tell(number, *notices, kind=replace(kind, in_journal=True))

    def entries_after(self, number: int) -> list[Entry]:
        """The stored journal is read only for an entry from before this input."""
        if self.before and number < self.before.last_number:
            entries = self.world.read_journal(self.group, number)
        else:
            entries = [entry for entry in self.group.new_entries if entry.number > number]
        return [entry for entry in entries if entry.number not in self.erased]

    def tell(self, number: int, *notices: Notice, kind: Kind = ANSWER) -> Draft | None:
        """Write to a seat. `telling.routing` decides later whether that can go now."""
        seat = self.group.seats[number]
        if seat.address != self.writer and self.gets_nothing_privately(seat):
            return None
        draft = Draft(seat.address, notices, viewpoint(self.group, number), kind, self.group.code)
        self.drafts.append(draft)
        return draft

    def tell_chat(
        self, *notices: Notice, kind: Kind = ANSWER, mention: Sequence[int] = ()
    ) -> Draft | None:
        """Write to the group's shared chat, if it has one. It sees what an onlooker does."""
        group = self.group
        if (chat := group.open_chat) is None:
            return None
        draft = Draft(chat.address, notices, viewpoint(group, None), kind, group.code, chat=chat)
        seats = (group.seats[number] for number in mention)
        draft.mentions = tuple(
            Mention(s.name.shown, s.address) for s in seats if s.in_chat and s.present
        )
        self.drafts.append(draft)
        return draft

    def gets_nothing_privately(self, seat: Seat) -> bool:
        """Apart from answers to what they send us."""
        return self.group.follows_chat(seat) or (seat.in_chat is InChat.ONLY and not seat.open_page)

    def tell_everyone(self, *notices: Notice, kind: Kind = ANSWER) -> None:
        self.announce(self.audience, *notices, kind=kind)

    def announce(self, seats: Sequence[int], *notices: Notice, kind: Kind = ANSWER) -> None:
        """Tell these seats and the shared chat something that is no secret."""
        for number in seats:
            self.tell(number, *notices, kind=kind)
        self.tell_chat(*notices, kind=kind)

    @property
    def audience(self) -> list[int]:
        """The players who are here, and the watchers who get more than the result."""
        return [*self.group.present, *filter(self.follows, self.group.watchers)]

    def follows(self, number: int) -> bool:
        """Whether a seat with no cards hears of every move. By SMS that would cost too much."""
        seat = self.group.seats[number]
        return seat.watching is not None and not self.world.policy.traits_of(seat.surface).plain

    def close(self) -> None:
        self.group.keep_seats([])
        self.closed = True

    def explain(self, number: int, *reason: Notice) -> None:
        """Give a reason, and then what the player can do now, so that nobody meets a dead end."""
        self.tell(number, *reason, *self.next_step(number))

    def restate(self, number: int | None, reason: Notice) -> None:
        """Give a seat, or with None the shared chat, a reason and then where things stand."""
        if self.tell_chat(reason) if number is None else self.tell(number, reason):
            self.group.ask_again(self.group.route_of(number))

    def next_step(self, number: int, example: bool = False) -> list[Notice]:
        return prompt_for(self.group, number, self.world, example).asks


def viewpoint(group: Group, number: int | None) -> Viewpoint:
    view = group.view(number) if group.table else None
    language = group.chat_language if number is None else group.seats[number].language
    return Viewpoint(number, group.names, group.game, group.house_rules, view, language)
