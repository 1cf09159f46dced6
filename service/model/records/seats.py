"""One place in a group."""

from enum import StrEnum

from msgspec import Struct, field

from engine.bots import Level
from engine.cards import Cards
from service.model.addresses import PAGE
from service.model.commands import Habit, Question
from service.model.group_chats import InChat
from service.model.journal import Departure
from service.model.languages import ENGLISH_CODE
from service.model.names import Name
from service.model.quiet_hours import QuietHours, zone_of
from service.model.records.elsewhere import Elsewhere
from service.model.records.pages import Page
from service.model.records.routes import Route
from service.model.talk import SeatTalk

CALLING = "calling"  # the topic in `Seat.knows` for how to answer a window
ANSWERS_TO_LEARN = 3


class LastAnswer(Struct, frozen=True, array_like=True):
    """A seat's latest BS or OK."""

    play: int
    at: int
    is_call: bool = False


class Picked(Struct, frozen=True, array_like=True):
    """The cards that a player has tapped so far, for one play."""

    play: str = ""
    cards: Cards = ()


class Watching(StrEnum):
    ONLY = "only"  # they are dealt into no game
    UNTIL_NEXT_GAME = "until_next_game"


class Seat(Struct, omit_defaults=True):
    """A place in a group. It has enough fields: give any new state a record of its own."""

    name: Name
    address: str = ""  # empty for a bot, and for a stand-in whose player is gone for good
    id: int = 0  # how the journal knows the seat, since its number may change
    bot: Level | None = None
    filler: bool = False  # a bot for this game only
    away: Departure | None = None  # a stand-in plays, and we send nothing until they write
    wins: int = 0
    catches: int = 0
    signed_up: bool = False  # for the next game
    calls_ignored: int = 0  # roll calls that they have ignored since they last wrote

    knows: tuple[str, ...] = ()  # what we have explained to them: see `learn`
    examples: int = 0  # how many more of their prompts will show an example play
    windows_answered: int = 0  # counted only up to `ANSWERS_TO_LEARN`
    habit: Habit | None = None
    question: Question | None = None
    picked: Picked = Picked()
    has_sent_finish: bool = False  # in this game
    timeouts: int = 0  # turns missed in a row

    answered: bool = False  # has let the open play go
    # The next three are for `conversation.table.late_answers`.
    owes_answer: bool = False  # the last window closed without their answer, which may yet come
    void_until: int = 0  # a play that arrives before this time crossed with a challenge
    last_answer: LastAnswer | None = None

    route: Route = field(default_factory=Route)  # read it through `Group.route_of`
    wrote_at: int = 0  # when they last wrote from their phone: see also `active_at`

    talk: SeatTalk = SeatTalk()
    quiet: QuietHours = QuietHours()
    watching: Watching | None = None
    page: Page | None = None  # set by LINK, until the link is revoked
    in_chat: InChat | None = None
    language: str = ENGLISH_CODE
    elsewhere: Elsewhere = Elsewhere()

    @property
    def present(self) -> bool:
        """Whether it has a player who is here."""
        return self.is_here and not self.only_watches

    def learn(self, topic: str) -> bool:
        """Note that we are explaining a game, a pace or hosting. Returns whether it is new."""
        is_new = topic not in self.knows
        self.knows = (*self.knows, topic) if is_new else self.knows
        return is_new

    def note_answer(self) -> None:
        """Count an answer to a window. After a few, we stop explaining windows to the player."""
        if not self.knows_how_to_call:
            self.windows_answered += 1
            if self.windows_answered >= ANSWERS_TO_LEARN:
                self.learn(CALLING)

    @property
    def knows_how_to_call(self) -> bool:
        return CALLING in self.knows

    @property
    def only_watches(self) -> bool:
        return self.watching is Watching.ONLY

    @property
    def is_here(self) -> bool:
        """Whether it has a player or a watcher who is here."""
        return bool(self.address) and not self.away

    @property
    def is_a_member(self) -> bool:
        """Whether its player still belongs to the group, even if they are away."""
        return bool(self.address) and self.away is not Departure.LEFT

    @property
    def open_page(self) -> Page | None:
        return self.page if self.page and self.page.is_open else None

    @property
    def surface(self) -> str:
        """Where they are looking, for `Policy.traits_of`."""
        return PAGE if self.open_page else self.address

    @property
    def active_at(self) -> int:
        """When they last wrote or tapped."""
        return max(self.wrote_at, self.page.tapped_at if self.page else 0)

    @property
    def phone_wrote_at(self) -> int:
        """When they last wrote to any of their groups."""
        return max(self.wrote_at, self.elsewhere.wrote_at)

    @property
    def zone(self) -> str:
        """Empty if we do not know where they are."""
        return self.quiet.zone or zone_of(self.address)
