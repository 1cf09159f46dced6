"""A text before it is worded: its notices, its recipient, and how the outbox should treat it."""

from collections.abc import Sequence

from msgspec import Struct

from service.model.group_chats import GroupChat, Mention
from service.model.messages import Form
from service.model.next_steps import NextStep
from service.model.text_ids import NO_CURSOR
from service.model.units import HOUR
from service.notices.base import Notice
from service.notices.recipient import Viewpoint


class Kind(Struct, frozen=True):
    """How a text is joined, dropped and kept. `Text` explains the fields that it shares."""

    of_game: bool = False
    topic: str = ""
    replaces: tuple[str, ...] = ()
    tail: bool = False  # it is joined to the text before it, where that saves a segment
    move: bool = False  # it tells one journal entry, and starts a new line if it is joined
    talk: bool = False  # each notice is a line, which goes in the spare room of the text before
    own_text: bool = False  # talk that finds no room may have one text of its own
    alone: bool = False  # nothing is ever added to it
    over_cap: bool = False  # it is sent even when the month's budget is spent
    traceless: bool = False
    one_try: bool = False
    is_nudge: bool = False
    rewrites: bool = False
    of_the_phone: bool = False  # it is about none of the phone's groups, so it has no heading
    form: Form | None = None  # if it answers a press


_SITUATION = ("window", "reminder", "state")  # "state" is on texts queued by format 2

ANSWER = Kind()
OF_THE_PHONE = Kind(of_the_phone=True)
TAIL = Kind(tail=True)
PARTING = Kind(replaces=("roster",))  # to somebody who has lost their seat
HAND = Kind(topic="hand", replaces=("hand",))
STATUS = Kind(topic="status", replaces=("status",))
ROSTER = Kind(topic="roster", replaces=("roster",))  # a list of who is in
CHAT_ROSTER = Kind(topic="roster", replaces=("roster",), rewrites=True)
INVITATION = Kind(alone=True)
NUDGE = Kind(is_nudge=True, one_try=True, alone=True)
ESSENTIAL = Kind(over_cap=True)
GOODBYE = Kind(traceless=True, of_the_phone=True)  # the answer to FORGET ME
# The one text that an opted-out phone may get.
OPT_OUT = Kind(topic="opt-out", traceless=True, of_the_phone=True)
LINK = Kind(topic="link", replaces=("link",), alone=True, traceless=True)
CHAT_ANSWER = Kind(topic="answer", replaces=("answer",))
TOAST = Kind(form=Form.TOAST)
REDRAW = Kind(form=Form.REDRAW, alone=True)
CARDS_TO_PICK = Kind(form=Form.EPHEMERAL)

OTHER_NEWS = Kind(move=True, tail=True)  # an entry that is told late, or is not a move
NEWS = Kind(of_game=True, replaces=(*_SITUATION, "roster"), move=True)  # a move
# A play that opens a window.
ANNOUNCEMENT = Kind(of_game=True, topic="window", replaces=_SITUATION, move=True)
REMINDER = Kind(of_game=True, topic="reminder")
HELD = Kind(of_game=True)  # the receipt for a held play
GAME_TAIL = Kind(of_game=True, tail=True)

TALK_IN_SPARE_ROOM = Kind(talk=True, tail=True)  # talk that goes only where there is spare room
TALK = Kind(talk=True, tail=True, own_text=True)


Destination = tuple[str, str]  # an address and a thread; texts are joined only within one


class PlannedText(Struct):
    to: str
    notices: Sequence[Notice]
    viewpoint: Viewpoint
    kind: Kind
    code: str
    number: int = 0  # its place among the journal's entries, which keeps texts in order
    valid_ms: int = HOUR  # how long it is worth delivering, once it is sent
    prompt_number: int = 0
    footer: Notice | None = None  # it ends the text, after anything that is joined to it
    told: int = NO_CURSOR  # its route's cursor before this text
    not_before: int = 0
    chat: GroupChat | None = None  # the group chat that it goes to, or where it answers a press
    bot: str = ""  # our @name in that chat
    mentions: tuple[Mention, ...] = ()
    speaker: int | None = None  # the `Seat.id` of the bot whose remark it is
    thread: str = ""  # see `Text.thread`
    is_headed: bool = False  # it starts with its group's code: see `conversation.telling.headings`

    @property
    def destination(self) -> Destination:
        return self.to, self.thread


class NextSteps(Struct, frozen=True):
    """What one phone can do once an input has been dealt with."""

    steps: Sequence[NextStep]
    viewpoint: Viewpoint
    code: str = ""  # the group's code, if the phone is in several groups
