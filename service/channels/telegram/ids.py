"""Converts between Telegram's chat and message ids and the strings that the service stores."""

from typing import NamedTuple, Self

TELEGRAM = "telegram"


def address_of(chat_id: int) -> str:
    return f"{TELEGRAM}:{chat_id}"


def id_of(address: str) -> int:
    """A user and their private chat have the same id. A group chat's id is negative."""
    return int(address.removeprefix(f"{TELEGRAM}:"))


class PressedMessage(NamedTuple):
    """The message whose button was pressed."""

    chat_id: int
    topic: int
    message_id: int
    ephemeral_id: int  # set instead of `message_id` if only one member sees the message

    @classmethod
    def decode(cls, stored: str) -> Self:
        return cls(*map(int, stored.split()))

    def encode(self) -> str:
        return " ".join(map(str, self))
