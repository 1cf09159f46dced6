"""What goes into the conversation, and what comes out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from msgspec import Struct, field

from service.model.addresses import PAGE, PhoneKey, channel_of
from service.model.journal import Entry
from service.model.messages import Fault, Inbound, Text, Traits
from service.model.paces import Lengths
from service.model.records import Group, PageRequest, Player
from service.model.text_ids import NO_CURSOR
from service.model.units import DAY, SECOND

# Before a `Note` wakes its group, so that one wake-up reads the notes of a whole move.
SEND_REPORTS_WAIT = SECOND // 4
IDS_LAST = DAY // 2  # at least, for knowing that an input has been applied
CLOCKS_DIFFER_BY = 5 * SECOND  # at most, between ours and a provider's


class Tick(Struct, frozen=True):
    """A group's deadline may have come, or its texts have gone out, or a page has been seen."""


class Failed(Struct, frozen=True):
    """A fault of ours kept this text from being handled. It is applied without any group."""

    inbound: Inbound


class Undelivered(Struct, frozen=True):
    fault: Fault
    told: int = NO_CURSOR  # from the text's id
    queued_at: int | None = None  # if we have the text's copy


class Reset(Struct, frozen=True):
    """The operator ends a group's game."""


class Disband(Struct, frozen=True):
    """The operator ends a group."""


class Remove(Struct, frozen=True):
    """The operator takes a player out of their group."""


Input = Inbound | Failed | Tick | Undelivered | Reset | Disband | Remove


def inbound_of(event: Input) -> Inbound | None:
    if isinstance(event, Failed):
        return event.inbound
    return event if isinstance(event, Inbound) else None


class SendReport(Struct, frozen=True, omit_defaults=True):
    """A report from the outbox to a group: a prompt has been sent, or sends are failing."""

    phone: PhoneKey
    at: int
    prompt_number: int = field(default=0, name="ticket")  # its stored name
    stalled: bool = False
    told: int = NO_CURSOR  # from the id of the text that failed
    given_up: bool = False  # it will not be tried again
    untried: bool = False  # a later text replaced it, so this says nothing of the provider


class Listening(Struct, frozen=True):
    """What heartbeats say of the processes that receive players' texts."""

    since: int  # the end of the last spell in which none was running
    last_beat: int | None  # None if none is running now


@dataclass(frozen=True, slots=True)
class Policy:
    """The operator's settings, as the conversation needs them. A limit of 0 is none."""

    traits: Mapping[str, Traits]
    contact: Callable[[str], str]  # where the friends of this address send JOIN; it must not wait
    moved_to: Callable[[str], str | None] = lambda _: None  # a chat's new address; it may wait
    app_link: Callable[[str, str], str] = lambda _address, _code: ""  # opens its app, and joins
    public_url: str | None = None
    window_ms: int = 45 * SECOND
    turn_ms: int = 180 * SECOND
    late_ms: int = 8 * SECOND
    max_plays: int = 500
    texts_per_minute: int = 30
    monthly_cap: int = 0  # millionths of a dollar
    passphrase: str | None = None
    game_cap: int = 0  # millionths of a dollar
    sms_talk: bool = False
    with_choices: bool = True  # whether to fill in `Text.choices`, which no channel needs

    @property
    def live(self) -> Lengths:
        return Lengths(self.window_ms, self.turn_ms)

    def join_url(self, code: str) -> str | None:
        return self.public_url and f"{self.public_url}/join/{code}"

    def links_to_join(self, address: str, code: str) -> str:
        """For the friends of this address."""
        return " ".join(filter(None, (self.app_link(address, code), self.join_url(code))))

    def needs_next_steps(self, address: str) -> bool:
        traits = self.traits_of(address)
        return self.with_choices or traits.has_keyboards or traits.quick_replies > 0

    def traits_of(self, surface: str) -> Traits:
        return _PAGE if surface == PAGE else self.traits.get(channel_of(surface), _SWITCHED_OFF)


_PAGE = Traits()
# A channel can be switched off while its players are still seated. Nothing can be sent to them.
_SWITCHED_OFF = Traits(reply_ms=1)


class World(Struct, frozen=True):
    """All that an input may depend on. None of it is changed."""

    now: int
    rng: Random
    policy: Policy
    find_group: Callable[[str], Group | None]
    phone: PhoneKey = ""  # the phone that the input is about, if any
    player: Player | None = None
    group: Group | None = None
    group_is_damaged: bool = False
    other_groups: Sequence[Group] = ()  # that the phone's record points to
    send_reports: Mapping[str, Sequence[SendReport]] = {}  # for each of those groups, by its code
    spent: int = 0  # of this month's cap, in millionths of a dollar
    listening: Listening | None = None  # given with a `Tick`, unless nothing sends heartbeats
    page_requests: Mapping[str, PageRequest] = {}  # to their pages, by their links
    find_by_chat: Callable[[str], Group | None] = lambda _: None  # it may have left that chat
    # A group's entries after a number, with its `new_entries`.
    read_journal: Callable[[Group, int], list[Entry]] = lambda *_: []


class Change(Struct, frozen=True):
    """All that an input does. It is committed whole or not at all."""

    player: Player | None
    groups: dict[str, Group | None]  # None deletes; each group's `due_at` is its next deadline
    texts: list[Text]
    moves: int
    void_game_texts: Sequence[str]  # the input's group's, for these addresses
    silence_phone: bool  # drop whatever waits for, or was kept about, the input's phone
    cost_in: int = 0  # of the text that was received
    excess: int = 0  # the part of that which does not count towards the caps
    starts_a_flood: bool = False  # it is the phone's first such text today
    erased: Mapping[str, Sequence[int]] = {}  # the numbers of entries, by their group's code
    unused: Sequence[str] = ()  # groups that have only noted what the phone did in another
