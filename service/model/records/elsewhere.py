"""What a seat knows of its phone's other groups: see `conversation.which_group` and `headings`."""

from msgspec import Struct

MOST_GROUPS = 5


class Lapse(Struct, frozen=True, array_like=True):
    """When a game last stopped waiting for a player's call, or for their play."""

    at: int = 0
    was_answered: bool = False


class Elsewhere(Struct, frozen=True, omit_defaults=True):
    """A phone that has only ever had one group leaves all of this empty."""

    codes: tuple[str, ...] = ()  # the other groups; each counts only while it seats this phone
    wrote_at: int = 0  # when the phone last wrote to any of its groups
    # These two are not times but ranks among the phone's seats: the highest is the most recent.
    texted: int = 0  # when this group last texted the phone
    written_to: int = 0  # when the phone last wrote to this group
    call: Lapse = Lapse()
    play: Lapse = Lapse()

    @property
    def recency(self) -> int:
        return max(self.texted, self.written_to)
