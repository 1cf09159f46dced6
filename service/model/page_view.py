"""All that one seat's table page shows. As JSON, it is the answer to `GET /table/state`.

The page works out no rule and words no sentence of the game: it draws this.
"""

from enum import StrEnum

from msgspec import Struct


class LineKind(StrEnum):
    TALK = "talk"
    DEAL = "deal"
    OTHER = "other"


class Reveal(Struct, frozen=True):
    """The cards that a challenge turned over."""

    cards: tuple[str, ...]
    is_lie: bool


class PageLine(Struct, frozen=True):
    """An entry of the journal, in words."""

    number: int
    kind: LineKind
    text: str
    reveal: Reveal | None = None


class Button(Struct, frozen=True):
    label: str
    command: str  # the text that a tap sends
    play: str = ""  # the play that it belongs to, which a tap sends too
    note: str = ""
    is_chosen: bool = False
    asks_first: str = ""  # a question, for what cannot be taken back


class SeatView(Struct, frozen=True):
    name: str
    is_you: bool
    cards: int | None  # None unless it is in the running game
    wins: int
    role: str
    has_turn: bool
    is_awaited: bool
    remove: Button | None


class OpenPlay(Struct, frozen=True):
    number: int
    count: int
    text: str


class Countdown(Struct, frozen=True):
    length: int
    ends_at: int | None  # None until its prompts are out


class ClaimButton(Struct, frozen=True):
    label: str
    symbol: str  # a rank or a suit, as it is spelt in a card
    words: str  # to send after the cards
    caption: str  # the same, to show


class Picking(Struct, frozen=True):
    """A play is `command`, the cards that were picked, and one of `claims` if there are any."""

    command: str
    play: str
    labels: dict[int, str]  # of its button, for each number of cards that may be played
    hint: str
    card_due: str
    claims: list[ClaimButton]


class Setting(Struct, frozen=True):
    title: str
    buttons: list[Button]


class PageView(Struct, frozen=True, kw_only=True):
    version: str = ""  # changes whenever anything below but `now` and `lines` does
    now: int = 0
    is_open: bool
    shown: int  # to send back once all this has been drawn
    language: str
    code: str
    title: str
    rules: str
    status: str
    seats: list[SeatView]
    lines: tuple[PageLine, ...]  # those that the page has not yet shown
    buttons: list[Button]  # the best first
    menu: list[Button]

    is_playing: bool = False
    hand: list[str] = []
    held: list[str] = []
    can_play: bool = False
    can_call: bool = False
    can_pass: bool = False
    claims: list[str] = []  # that the next play may make, spelt as in a hand
    due: str = ""
    pile: int = 0
    plays: str = ""
    last_play: str = ""
    open_play: OpenPlay | None = None
    challenge: PageLine | None = None  # the latest, until another play is made
    countdown: Countdown | None = None
    is_awaited: bool = False
    call: Button | None = None
    let_go: Button | None = None
    picking: Picking | None = None

    ending: list[str] = []
    settings: list[Setting] = []
    may_set: bool = False
    invitation: str = ""
