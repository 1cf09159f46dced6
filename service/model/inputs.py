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

# A `SendReport` waits this long to wake its group, so that one wake-up reads several reports.
SEND_REPORTS_WAIT = SECOND // 4
IDS_LAST = DAY // 2  # the least time for which an input's id is kept, to recognise a duplicate
CLOCKS_DIFFER_BY = 5 * SECOND  # the most that we expect a provider's clock to differ from ours


class Tick(Struct, frozen=True):
    """Wakes a group: a deadline may have come, texts have gone out, or a page has made contact."""


class Failed(Struct, frozen=True):
    """A fault of ours kept this text from being handled. We apologise, and load no group."""

    inbound: Inbound


class Undelivered(Struct, frozen=True):
    """A text of ours has failed for good."""

    fault: Fault
    told: int = NO_CURSOR  # its route's cursor before that text
    queued_at: int | None = None  # None if the text is no longer stored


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
    prompt_number: int = field(default=0, name="ticket")
    stalled: bool = False  # sends to the phone are failing
    told: int = NO_CURSOR  # the route's cursor before the text that failed
    given_up: bool = False  # the text will not be tried again
    untried: bool = False  # a later text replaced the prompt before any try at sending it


class Listening(Struct, frozen=True):
    """What heartbeats say of the processes that receive players' texts."""

    since: int  # when the last spell with none of them running ended
    last_beat: int | None  # None if none is running now


@dataclass(frozen=True, slots=True)
class Policy:
    """The operator's settings, as the conversation needs them. A limit of 0 means no limit."""

    traits: Mapping[str, Traits]
    contact: Callable[[str], str]  # where an address's friends send JOIN; must not block
    moved_to: Callable[[str], str | None] = lambda _: None  # a chat's new address; may block
    app_link: Callable[[str, str], str] = lambda _address, _code: ""  # opens a chat app to join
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
    with_choices: bool = True  # whether to fill in `Text.choices`, which no channel reads

    @property
    def live(self) -> Lengths:
        return Lengths(self.window_ms, self.turn_ms)

    def join_url(self, code: str) -> str | None:
        return self.public_url and f"{self.public_url}/join/{code}"

    def links_to_join(self, address: str, code: str) -> str:
        """The links to put in an invitation that the player at this address will forward."""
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
    other_groups: Sequence[Group] = ()  # the rest of the phone's groups
    send_reports: Mapping[str, Sequence[SendReport]] = {}  # by their group's code
    spent: int = 0  # of this month's cap, in millionths of a dollar
    listening: Listening | None = None  # given with a `Tick`, unless nothing sends heartbeats
    page_requests: Mapping[str, PageRequest] = {}  # each page's latest, by `Page.link`
    # The group that was last in the chat at this address. It may have left that chat since.
    find_by_chat: Callable[[str], Group | None] = lambda _: None
    # A group's entries after the given number, including its `new_entries`.
    read_journal: Callable[[Group, int], list[Entry]] = lambda *_: []


class Change(Struct, frozen=True):
    """All that an input does. It is committed whole or not at all."""

    player: Player | None
    groups: dict[str, Group | None]  # None deletes; each group's `due_at` is its next deadline
    texts: list[Text]
    moves: int
    void_game_texts: Sequence[str]  # addresses whose waiting news of this game is dropped
    silence_phone: bool  # erase the input's phone's texts, both waiting and recently sent
    cost_in: int = 0  # what it cost to receive the input's text
    excess: int = 0  # the part of `cost_in` that does not count towards the caps
    starts_a_flood: bool = False  # this is the phone's first text with an `excess` today
    erased: Mapping[str, Sequence[int]] = {}  # the numbers of entries to delete, by group code
    keeps_expiry: Sequence[
        str
    ] = ()  # the phone's other groups, whose expiry this input must not put off
