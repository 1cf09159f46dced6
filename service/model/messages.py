"""What passes between the conversation and a channel."""

from enum import StrEnum

from msgspec import Struct

from service.model.addresses import PAGE
from service.model.group_chats import ChatEvent, GroupChat, Mention
from service.model.segments import segments

LONGEST_TEXT = 1600  # characters that we read
NO_THREAD = "*"  # the `Text.thread` of a text that is about none of its phone's groups


class Traits(Struct, frozen=True):
    """What a channel can show and what it costs. The conversation asks this, never its name."""

    plain: bool = False  # GSM-7 only, and billed by the segment
    lags: bool = False  # texts take seconds to arrive, so late answers get more leeway
    carrier_rules: bool = False  # the carrier answers HELP, and a first text must give its terms
    has_own_opt_out: bool = False  # like blocking a bot, so END, QUIT and CANCEL are not reserved
    price_in: int = 0  # this and `price_out` are in millionths of a dollar a segment
    price_out: int = 0
    reply_ms: int | None = None  # how long after a player's last text we may still write
    can_nudge: bool = False  # after `reply_ms`, we may still send one fixed message
    phone_gap_ms: int = 0  # the gap that the provider needs between texts to one phone
    phone_burst: int = 1  # how many texts may go at once before that gap applies
    chat_gap_ms: int = 0  # this and `chat_burst` are the same limits for a group chat
    chat_burst: int = 1
    has_keyboards: bool = False  # a text can carry rows of buttons
    quick_replies: int = 0  # how many buttons a text can carry, on a channel without keyboards
    regions: tuple[str, ...] = ()  # the countries whose phones may play, like US; empty means all

    def size_of(self, body: str) -> int:
        """In segments. A chat message is billed as one."""
        return segments(body) if self.plain else 1


class Consent(StrEnum):
    """A provider's report that a player has opted out, opted in or asked for help."""

    STOP = "stop"
    START = "start"
    HELP = "help"


class Press(Struct, frozen=True, array_like=True):
    """A press of a button, which the provider needs us to answer. Only its channel looks inside."""

    id: str
    message: str  # the id of the message that has the button


class Inbound(Struct, frozen=True):
    id: str  # unique across channels, and the same in every retry of one text
    address: str
    body: str
    profile_name: str | None = None
    has_media: bool = False
    consent: Consent | None = None
    button_for: str | None = None  # the play that a pressed button belongs to
    page_link: str = ""  # for a tap on a table page, the hash of its link
    press: Press | None = None
    chat: GroupChat | None = None  # if sent in one. An anonymous sender has the chat's address
    chat_event: ChatEvent | None = None  # in place of a body
    language: str | None = None  # of the sender's app, as a tag like "es-419"
    sent_at: int = 0  # set only if its webhook was missed, and we recovered it from the provider
    is_too_old: bool = False  # it was recovered too late to act on, unless it opts out

    @property
    def surface(self) -> str:
        return PAGE if self.page_link else self.address


class Choice(Struct, frozen=True, array_like=True, omit_defaults=True):
    """Something that a text's recipient can send next, for a button or a page to show."""

    label: str
    command: str  # the text that choosing it sends
    play: str = ""  # the `Group.play_id` that it belongs to; send it as `Inbound.button_for`
    cards: str = ""  # if set, like "A 3 K", the player picks some to follow the command
    note: str = ""  # to go beside the label, where there is room


Buttons = tuple[tuple[Choice, ...], ...]  # in rows


class Form(StrEnum):
    """How a text is shown. The last three answer a press, and only the presser sees them."""

    MESSAGE = "message"
    REDRAW = "redraw"  # its buttons replace those of the pressed message, or else of the latest
    TOAST = "toast"  # fades by itself; with no body, it only ends the button's wait
    ALERT = "alert"  # stays until it is dismissed
    EPHEMERAL = "aside"  # a message inside a group chat, which can have buttons


class Text(Struct, frozen=True, omit_defaults=True):
    """One outgoing text, as it waits in an outbox."""

    id: str  # see `text_ids`
    to: str
    body: str
    queued_at: int
    valid_seconds: int  # how long the provider may keep trying, once it has the text
    segments: int
    code: str = ""  # the group that it is about, if any
    of_game: bool = False  # news of the running game, which a reset voids
    prompt_number: int = 0  # if set, the group is told when this text is out
    topic: str = ""  # the text is dropped unsent if a later one `replaces` this topic
    replaces: tuple[str, ...] = ()
    resends: int = 0
    traceless: bool = False  # it is not kept once it has been sent
    choices: tuple[Choice, ...] = ()  # on a phone's last text from each input, best first
    language: str = ""  # of its choices, if it has any
    cost: int | None = None  # of each billed try, in millionths of a dollar; None in format 1
    one_try: bool = False  # it is not sent again after a try that may have been delivered
    buttons: Buttons = ()  # its choices, as its channel can show them
    form: Form = Form.MESSAGE
    press: Press | None = None  # the press that it answers
    chat: GroupChat | None = None  # the group chat that it goes to, if any
    mentions: tuple[Mention, ...] = ()
    not_before: int = 0  # it waits in the outbox until then, or until another text must go
    is_nudge: bool = False  # the channel sends its own fixed message in place of the body
    rewrites: bool = False  # it overwrites a chat's latest message, if it `replaces` that topic
    thread: str = ""  # only for a phone in several groups: its group's code, or `NO_THREAD`


class Fault(StrEnum):
    """Every way that a send can fail. What a dropped text said is told again later."""

    BUSY = "busy"  # not taken: retry with backoff
    UNKNOWN = "unknown"  # perhaps taken: wait for a callback, then retry
    FLAKY = "flaky"  # retry once, without any buttons
    OPTED_OUT = "opted_out"  # as STOP
    UNREACHABLE = "unreachable"  # drop, and a stand-in takes the seat
    ACCOUNT = "account"  # a problem with the operator's account: keep retrying, blame no player
    EXPIRED = "expired"  # drop
    ASLEEP = "asleep"  # `Traits.reply_ms` is up: drop, and try no more until the player writes
    REJECTED = "rejected"  # drop


class SendError(Exception):
    """`code` and `reason` are shown to the operator, so they hold no address, text or secret."""

    message_id = ""  # the provider's id for the text, if it took the text and failed it later

    def __init__(self, fault: Fault, code: str, reason: str, retry_after: float = 0) -> None:
        super().__init__(f"{code}: {reason}")
        self.fault = fault
        self.code = code
        self.reason = reason
        self.retry_after = retry_after


class ChatMoved(SendError):
    def __init__(self, address: str) -> None:
        super().__init__(Fault.REJECTED, "400", "The group chat has a new id")
        self.address = address


class Listed(Struct, frozen=True):
    """A text of ours, as it appears in the provider's list of sent messages."""

    to: str
    body: str
    taken_at: int
    is_delivered: bool
    error: SendError | None

    def matches(self, text: Text) -> bool:
        """The list lacks our ids, so compare the words. Buttons can cost a text its line breaks."""
        is_alike = self.to == text.to and self.body.split() == text.body.split()
        return is_alike and self.taken_at >= text.queued_at
