"""Whoever is being told: one seat, or the shared chat."""

from service.conversation.context import GroupContext
from service.drafts import Draft


class Reader:
    def __init__(self, context: GroupContext, number: int | None) -> None:
        self.context, self.group, self.now = context, context.group, context.world.now
        self.number = number  # None for the chat
        self.seat = None if number is None else self.group.seats[number]
        self.route = self.group.route_of(number)

    @property
    def is_asked(self) -> bool:
        """Whether it has a prompt that its route has yet to take."""
        return self.route.ticket > self.route.told

    @property
    def drafts(self) -> list[Draft]:
        """Those that the input has written to it so far."""
        ours = [draft for draft in self.context.drafts if draft.code == self.group.code]
        if self.seat:
            return [draft for draft in ours if draft.to == self.seat.address]
        return [draft for draft in ours if draft.chat == self.group.chat]
