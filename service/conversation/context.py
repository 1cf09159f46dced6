"""One group, while an input changes it."""

from dataclasses import dataclass, field

from service.conversation.next_step import next_step
from service.model.drafts import ANSWER, Draft, Kind, Viewpoint
from service.model.history import Entry
from service.model.inputs import World
from service.model.notices import Notice
from service.model.records import Group, Seat


@dataclass(slots=True)
class GroupContext:
    world: World
    group: Group  # a copy, which may be changed
    drafts: list[Draft]  # shared by the whole input, so that its texts stay in order
    history: list[Entry] = field(default_factory=list)  # to add to the group's
    moves: int = 0
    has_recovered: bool = False  # a text has got through to a seat whose sends were failing
    closed: bool = False  # the group is to be deleted

    def tell(self, number: int, *notices: Notice, kind: Kind = ANSWER) -> Draft | None:
        """Write to a seat, unless its channel forbids that until the player writes again."""
        seat = self.group.seats[number]
        if not self.can_write_to(seat):
            seat.asleep = True
            return None
        draft = Draft(seat.address, notices, viewpoint(self.group, number), kind, self.group.code)
        self.drafts.append(draft)
        return draft

    def can_write_to(self, seat: Seat) -> bool:
        if seat.open_page:
            return True
        reply_ms = self.world.policy.traits_of(seat.address).reply_ms
        return not (seat.asleep or (reply_ms and self.world.now - seat.wrote_at >= reply_ms))

    def tell_everyone(self, *notices: Notice, kind: Kind = ANSWER) -> None:
        for number in self.audience:
            self.tell(number, *notices, kind=kind)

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
            self.tell(number, *reason, *next_step(self.group, number, self.world), kind=kind)

    def close(self) -> None:
        self.group.seats, self.closed = [], True

    def explain(self, number: int, *reason: Notice) -> None:
        """Give a reason, and then what the player can do now, so that nobody meets a dead end."""
        self.tell(number, *reason, *next_step(self.group, number, self.world))


def viewpoint(group: Group, number: int) -> Viewpoint:
    view = group.view(number) if group.table else None
    return Viewpoint(number, group.names, group.game, group.house_rules, view)
