"""One group, while an input changes it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from service.conversation.prompts import prompt_for
from service.drafts import ANSWER, Draft, Kind
from service.model.history import Entry
from service.model.inputs import World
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
    history: list[Entry] = field(default_factory=list)  # to add to the group's
    moves: int = 0
    has_recovered: bool = False  # a text has got through to a seat whose sends were failing
    closed: bool = False  # the group is to be deleted

    @property
    def before(self) -> Group | None:
        """The group as the input found it. `world.group` is the sender's, which may be another."""
        found = self.world.group
        return (
            found
            if found and found.code == self.group.code
            else self.world.find_group(self.group.code)
        )

    def tell(self, number: int, *notices: Notice, kind: Kind = ANSWER) -> Draft | None:
        """Write to a seat, unless its channel forbids that until the player writes again."""
        seat = self.group.seats[number]
        if seat.address != self.writer and self.gets_nothing_privately(seat):
            return None
        if not self.can_write_to(seat):
            seat.asleep = True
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

    def can_write_to(self, seat: Seat) -> bool:
        if seat.open_page:
            return True
        reply_ms = self.world.policy.traits_of(seat.address).reply_ms
        return not (seat.asleep or (reply_ms and self.world.now - seat.wrote_at >= reply_ms))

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
        return seat.watching is not None and not self.world.policy.traits_of(seat.route).plain

    def explain_to_all(self, *reason: Notice, kind: Kind = ANSWER) -> None:
        """For the end of a game, which every watcher hears of."""
        for number in self.group.present_and_watching:
            self.tell(number, *reason, *self.next_step(number), kind=kind)
        self.tell_chat(*reason, kind=kind)

    def close(self) -> None:
        self.group.seats, self.closed = [], True

    def explain(self, number: int, *reason: Notice) -> None:
        """Give a reason, and then what the player can do now, so that nobody meets a dead end."""
        self.tell(number, *reason, *self.next_step(number))

    def next_step(self, number: int, example: bool = False) -> list[Notice]:
        return prompt_for(self.group, number, self.world, example).asks


def viewpoint(group: Group, number: int | None) -> Viewpoint:
    view = group.view(number) if group.table else None
    language = group.chat_language if number is None else group.seats[number].language
    return Viewpoint(number, group.names, group.game, group.house_rules, view, language)
