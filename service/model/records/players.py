"""What is remembered of a phone."""

from msgspec import Struct
from msgspec.structs import replace

from service.model.command_table import Subject
from service.model.commands import WhichRule
from service.model.languages import ENGLISH_CODE
from service.model.names import Name
from service.model.quiet_hours import QuietHours


class Tally(Struct, frozen=True, array_like=True):
    """A count that goes back to zero at a set time."""

    count: int = 0
    until: int = 0

    def at(self, now: int) -> int:
        return self.count if now < self.until else 0

    def plus(self, more: int, now: int, lifetime: int) -> "Tally":
        # `until` may have been set while Redis's clock was ahead, so it is capped at one lifetime.
        until = min(self.until, now + lifetime) if now < self.until else now + lifetime
        return Tally(max(0, self.at(now) + more), until)


class Appearance(Struct, frozen=True, array_like=True):
    """A name that a player has had in a group, for FORGET ME to erase."""

    code: str
    name: str


class UnplacedText(Struct, frozen=True, array_like=True):
    """A text that more than one group could take. It waits while we ask which is meant."""

    body: str
    sent_at: int
    plays: dict[str, str]  # by group code, the id of the play that it would have answered


class Player(Struct, omit_defaults=True):
    code: str = ""  # the phone's group. It counts only while that has a seat for the phone
    other_codes: tuple[str, ...] = ()  # its further groups, on the same terms
    name: Name | None = None
    knows: tuple[str, ...] = ()  # what we have explained to them: see `Seat.learn`
    introduced: bool = False  # we have texted them before, so they have had any carrier's terms
    vouched: bool = False  # has given the host passphrase
    opted_out: bool = False
    last_text: int = 0  # a checksum of their last text, to notice a machine repeating itself
    usage: dict[str, Tally] = {}  # counts for the limits, which FORGET ME must not reset
    appearances: tuple[Appearance, ...] = ()  # oldest first
    was_asked_name: bool = False  # in our answer to their last text
    muted: bool = False
    quiet: QuietHours = QuietHours()
    language: str = ENGLISH_CODE
    was_offered_language: bool = False
    consent_at: int = 0  # when they last opted out or in
    acted_at: dict[Subject, int] = {}  # when they last changed each: see `missed_texts`
    unplaced: UnplacedText | None = None
    question: WhichRule | None = None

    @property
    def codes(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.code, *self.other_codes)))

    def copy(self) -> "Player":
        return replace(self, usage=dict(self.usage), acted_at=dict(self.acted_at))
