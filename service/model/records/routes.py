"""How far a seat, or a group chat, has been told of its group's journal: see `telling`."""

from msgspec import Struct

from service.model.messages import Fault


class Trouble(Struct, frozen=True, omit_defaults=True):
    """A spell in which sends to one route have failed: see `conversation.table.outages`."""

    since: int
    at: int  # its latest failure or try
    told: int  # the route's cursor before the first text that failed
    fault: Fault | None = None  # why a text was lost; None while the outbox is still trying
    ended_at: int = 0
    stand_in_at: int = 0  # when a stand-in takes the seat; 0 until the others have been warned


class Route(Struct, omit_defaults=True):
    told: int = 0  # the cursor: the route has taken every entry up to this number
    talk_told: int = 0  # the cursor for talk, which may wait for spare room in a text
    is_owed: bool = False  # it is due a text with what it has missed, and where things stand
    waits_until: int | None = None  # when the news that it is waiting for can be sent
    prompt_number: int = 0  # of its latest prompt
    heard_at: int | None = 0  # when that prompt was sent, or drawn by a page; None until then
    trouble: Trouble | None = None
    nudged_at: int = 0  # when we last said, by a fixed message, that news is waiting

    @property
    def is_failing(self) -> bool:
        return self.trouble is not None and not self.trouble.ended_at

    @property
    def is_reached(self) -> bool:
        """Whether the route has had its prompt, so that a clock may run against it."""
        return self.heard_at is not None and not self.is_failing
