"""The interface that every channel has, and the protocols for what only some can do."""

from collections.abc import Iterator
from typing import Protocol, runtime_checkable

from werkzeug import Request

from service.model.messages import Buttons, Inbound, Listed, Text, Traits

SEND_TIMEOUT_SECONDS = 10


class Channel(Protocol):
    @property
    def traits(self) -> Traits: ...

    @property
    def per_second(self) -> float:
        """Segments that all workers together may send in a second; 0 for no limit."""

    def contact(self) -> str:
        """The number or bot name to which a friend sends JOIN. Never waits for the network."""

    def receive(self, request: Request) -> Inbound | None:
        """The text in a webhook, or None if it is not one that we answer.

        Raises werkzeug's `Forbidden` for a forged request and `BadRequest` for a malformed one.
        """

    def send(self, text: Text) -> str | None:
        """Hand a text to the provider, from any thread. Raises only `SendError`.

        Returns the message's id if it has buttons and the channel implements `EditsButtons`.
        """


@runtime_checkable
class EditsButtons(Channel, Protocol):
    def set_buttons(self, address: str, message: str, buttons: Buttons) -> None:
        """Replace the buttons of a sent message. A failure is ignored."""


@runtime_checkable
class EditsMessages(Protocol):
    def edit(self, message: str, text: Text) -> bool:
        """Replace a sent message with this text, or return False. Raises only `SendError`."""


@runtime_checkable
class LinksToGroups(Protocol):
    def link_to_join(self, code: str) -> str:
        """A link that opens the app and joins the group, or "" if not known yet. Never waits."""


@runtime_checkable
class MovesChats(Protocol):
    def moved_to(self, address: str) -> str | None:
        """Ask the provider for a group chat's new address. None if it has not moved, or unsure."""


@runtime_checkable
class ListsTexts(Protocol):
    """A channel whose provider lists its texts, so missed webhooks and callbacks can be recovered.

    Each list runs from the newest text back to `since`, and fetches its pages only as needed.
    Reading one raises only `SendError`.
    """

    def received(self, since: int) -> Iterator[Inbound]: ...

    def sent(self, since: int, to: str = "") -> Iterator[Listed]: ...
