"""The phone that an input is about, while the input changes its record."""

from service.conversation.context import GroupContext, viewpoint
from service.conversation.next_step import next_step
from service.model.drafts import ANSWER, Draft, Kind, Viewpoint
from service.model.inputs import World
from service.model.messages import Inbound
from service.model.notices import Notice, general, lobby
from service.model.records import Group, Player


class Sender:
    """Code that needs the phone's own record takes this. The rest takes a `GroupContext`.

    `address` is empty unless the input is a text or a tap, so only those can be replied to.
    """

    def __init__(self, world: World, inbound: Inbound | None, drafts: list[Draft]) -> None:
        self.world = world
        self.address = inbound.address if inbound else ""
        self.traits = world.policy.traits_of(inbound.route if inbound else "")
        self.has_tapped = bool(inbound and inbound.page_link)
        self.drafts = drafts
        self.player = world.player.copy() if world.player else Player()
        self.made_move = False
        self.let_play_go = False
        self.erase_texts = False  # those that wait for this phone, and the copies of sent ones
        # The group that the input found, then any that the phone has moved to.
        self.contexts = [GroupContext(world, world.group.copy(), drafts)] if world.group else []
        self.past_contexts: list[GroupContext] = []  # groups that it was once in: see `open`

    @property
    def context(self) -> GroupContext:
        return self.contexts[-1]

    @property
    def seat(self) -> int | None:
        """The number of the phone's seat, even if a stand-in has it."""
        return self.contexts[-1].group.seat_of(self.world.phone) if self.contexts else None

    @property
    def present_seat(self) -> int | None:
        """The number of the phone's seat, unless its player is away. A watcher has one too."""
        seat = self.seat
        return seat if seat is not None and self.context.group.seats[seat].is_here else None

    @property
    def is_present(self) -> bool:
        return self.present_seat is not None

    @property
    def is_in_game(self) -> bool:
        return self.is_present and self.context.group.table is not None and not self.only_watches

    @property
    def only_watches(self) -> bool:
        return self.seat is not None and self.context.group.seats[self.seat].only_watches

    @property
    def has_kept_score(self) -> bool:
        """Whether the phone's group remembers it, although its seat has gone."""
        scores = self.context.group.kept_scores if self.contexts else ()
        return any(score.phone == self.world.phone for score in scores)

    def move_to(self, group: Group) -> GroupContext:
        if not self.contexts or self.context.group.code != group.code:
            self.contexts.append(GroupContext(self.world, group.copy(), self.drafts))
        self.player.code = group.code
        return self.context

    def open(self, code: str) -> GroupContext | None:
        """Any group, to change it without moving the phone there. None if it has gone."""
        for context in (*self.contexts, *self.past_contexts):
            if context.group.code == code:
                return context
        if (group := self.world.find_group(code)) is None:
            return None
        self.past_contexts.append(GroupContext(self.world, group.copy(), self.drafts))
        return self.past_contexts[-1]

    def reply(self, *notices: Notice, kind: Kind = ANSWER) -> None:
        seat, group = self.seat, self.context.group if self.contexts else None
        seen_from = viewpoint(group, seat) if group and seat is not None else Viewpoint()
        code = group.code if group and not self.context.closed else ""
        self.drafts.append(Draft(self.address, notices, seen_from, kind, code))

    def explain(self, *reason: Notice) -> None:
        """Like `GroupContext.explain`, for a phone that may have no seat."""
        self.reply(*reason, *self.next_step())

    def next_step(self, example: bool = False) -> list[Notice]:
        if (seat := self.seat) is not None:
            return next_step(self.context.group, seat, self.world, example)
        if self.has_kept_score:
            return [lobby.SeatIsKept()]
        return [lobby.CannotOpenGroup() if self.world.group_is_damaged else general.Welcome()]
