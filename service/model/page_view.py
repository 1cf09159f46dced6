"""All that one seat's table page shows. As JSON, it is the answer to `GET /table/state`.

The page's scripts only draw this. They know no rule, and write no sentence about the game.
"""

from enum import StrEnum

from msgspec import Struct

Face = str  # a card in full, like "10H", even where its suit does not matter
SeatId = int  # `Seat.id`, which stays the same when seats change places


class LineKind(StrEnum):
    TALK = "talk"
    DEAL = "deal"
    MOVE = "move"  # the table's animation shows all that its words say
    REPORT = "report"  # an answer with a heading and rows, like the score
    OTHER = "other"


class Reveal(Struct, frozen=True):
    """The cards that a challenge turned over."""

    cards: list[Face]
    false_cards: list[Face]
    caption: str
    taker: SeatId | None
    taken: int


class PageLine(Struct, frozen=True, omit_defaults=True):
    """An entry of the journal: its words, and what the table acts out."""

    number: int
    kind: LineKind
    text: str
    seat: SeatId | None = None  # where its bubble or its cards come from
    bubble: str = ""
    played: int = 0  # how many cards were put down
    reveal: Reveal | None = None


class Button(Struct, frozen=True):
    label: str
    command: str  # the text that a tap sends
    play: str = ""  # the play that it belongs to, which a tap sends too
    note: str = ""
    is_chosen: bool = False
    is_best: bool = False  # the prompt asks for this one, so it is highlighted
    asks_first: str = ""  # an "are you sure?", for what cannot be taken back


class SeatView(Struct, frozen=True):
    id: SeatId
    name: str
    is_you: bool
    is_seated: bool  # drawn at the table, rather than beside it
    cards: int | None  # None unless the seat is in the running game
    wins: int
    role: str
    has_turn: bool  # it is their turn, or their play can be called
    plays_next: bool
    is_awaited: bool
    remove: Button | None


class OpenPlay(Struct, frozen=True):
    number: int
    count: int
    text: str


class Countdown(Struct, frozen=True):
    length: int
    ends_at: int | None  # None until the prompts are out and the clock has started


class ClaimButton(Struct, frozen=True):
    label: str
    symbol: str  # a rank or a suit, as it is spelt in a card
    words: str  # the claim as it is sent after the cards, like "as Kings"
    caption: str  # the claim as it is shown, in the player's language
    labels: dict[int, str]  # of the Play button, for each number of cards
    true_cards: list[Face]


class Picking(Struct, frozen=True):
    """A play is `command`, the cards that were picked, and the words of one of `claims`."""

    command: str
    play: str
    sizes: list[int]
    hint: str
    too_many: str
    claims: list[ClaimButton]


class Setting(Struct, frozen=True):
    title: str
    buttons: list[Button]


class Standing(Struct, frozen=True):
    name: str
    has_won: bool
    cards_left: int | None  # None if a playoff left them out
    lies_got_by: int
    wins: int


class Ending(Struct, frozen=True):
    verdict: str
    standings: list[Standing]
    highlights: list[str]


class PageView(Struct, frozen=True, kw_only=True):
    version: str = ""  # changes whenever anything below but `now` and `lines` does
    now: int = 0
    is_open: bool
    shown: int  # the page sends this number back once it has drawn this view
    language: str
    code: str
    title: str
    rules: str
    status: str
    seats: list[SeatView]
    lines: tuple[PageLine, ...]  # those that the page has not yet shown
    buttons: list[Button]
    menu: list[Button]

    is_playing: bool = False
    hand: list[str] = []
    faces: list[Face] = []  # the cards of `hand`, each with its suit
    held: list[Face] = []
    can_play: bool = False
    can_call: bool = False
    can_pass: bool = False
    claims: list[str] = []  # what the next play may claim, spelt as in `hand`
    due: str = ""
    pile: int = 0
    plays: str = ""
    last_play: str = ""
    open_play: OpenPlay | None = None
    countdown: Countdown | None = None
    is_awaited: bool = False
    call: Button | None = None
    let_go: Button | None = None
    picking: Picking | None = None

    ending: Ending | None = None
    gathering: str = ""  # how a roll call or a rematch stands, or else how long a game will be
    settings: list[Setting] = []
    rules_in_force: list[str] = []
    may_set: bool = False
    invitation: str = ""
