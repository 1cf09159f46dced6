"""Marks a command's handler. `dispatch` calls it if the command table allows that."""

from collections.abc import Callable
from typing import Any, TypeVar

from service.conversation.sender import Sender
from service.model.commands import Word

Handler = Callable[[Sender, Any], None]
Marked = TypeVar("Marked", bound=Handler)

HANDLERS: dict[Word, Handler] = {}
# For the commands that mean something else in a group chat. Anyone there may send these.
CHAT_HANDLERS: dict[Word, Handler] = {}


def handles(*words: Word, in_chat: bool = False) -> Callable[[Marked], Marked]:
    def mark(handler: Marked) -> Marked:
        (CHAT_HANDLERS if in_chat else HANDLERS).update(dict.fromkeys(words, handler))
        return handler

    return mark
