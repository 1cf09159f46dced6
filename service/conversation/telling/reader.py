"""Whoever is being told: one seat, or the group chat."""

from service.conversation.context import GroupContext
from service.planned_texts import PlannedText


class Reader:
    def __init__(self, context: GroupContext, number: int | None) -> None:
        self.context, self.group, self.now = context, context.group, context.world.now
        self.number = number  # None for the chat
        self.seat = None if number is None else self.group.seats[number]
        self.route = self.group.route_of(number)

    @property
    def is_asked(self) -> bool:
        """Whether the reader has a prompt that has yet to be sent."""
        return self.route.prompt_number > self.route.told

    @property
    def planned_texts(self) -> list[PlannedText]:
        """The texts that this input has planned for the reader so far."""
        ours = [each for each in self.context.planned_texts if each.code == self.group.code]
        if self.seat:
            return [planned for planned in ours if planned.to == self.seat.address]
        return [planned for planned in ours if planned.chat == self.group.chat]
