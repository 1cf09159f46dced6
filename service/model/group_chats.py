"""A chat that several people share, such as a Telegram group. It can be a group's table."""

from enum import Enum, StrEnum, auto

from msgspec import Struct


class GroupChat(Struct, frozen=True, omit_defaults=True):
    address: str
    thread: int = 0  # the topic, in a forum
    is_silent: bool = False  # we cannot write there: our bot has been removed or muted


class ChatEvent(Enum):
    BOT_ADDED = auto()
    BOT_SILENCED = auto()
    BOT_MAY_WRITE = auto()
    MEMBER_LEFT = auto()  # the `Inbound` has the member's address
    MEMBER_REMOVED = auto()  # the `Inbound` has the member's address
    MOVED = auto()  # the chat has a new address, and the `Inbound` has its old one


class InChat(StrEnum):
    """Whether we can also write privately to a player who follows the game in a group chat."""

    ONLY = "only"
    ALSO_PRIVATE = "also_private"


class Mention(Struct, frozen=True, array_like=True):
    """A name in a text that should get its player's attention."""

    name: str
    address: str
