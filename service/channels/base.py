"""The one interface that SMS, WhatsApp and Telegram share."""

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
        """Where a friend sends JOIN: a number or a bot's name. It must not wait for the network."""

    def receive(self, request: Request) -> Inbound | None:
        """The text in a webhook, or None if it is not one that we answer.

        Raises werkzeug's `Forbidden` for a forged request and `BadRequest` for a malformed one.
        """

    def send(self, text: Text) -> str | None:
        """Hand a text to the provider, from any thread. Raises only `SendError`.

        A channel that `EditsButtons` returns the id of a message that it has sent with buttons.
        """


@runtime_checkable
class EditsButtons(Channel, Protocol):
    def set_buttons(self, address: str, message: str, buttons: Buttons) -> None:
        """Replace the buttons of a sent message. A failure is ignored."""


@runtime_checkable
class EditsMessages(Protocol):
    def edit(self, message: str, text: Text) -> bool:
        """Make a sent message into this text. False if it cannot be. Raises only `SendError`."""


@runtime_checkable
class LinksToGroups(Protocol):
    def link_to_join(self, code: str) -> str:
        """It opens the app and joins that group. It never waits, and is empty until it is known."""


@runtime_checkable
class MovesChats(Protocol):
    def moved_to(self, address: str) -> str | None:
        """Ask the provider whether a group chat has a new address. None if it cannot say."""


@runtime_checkable
class ListsTexts(Protocol):
    """Its provider keeps texts, so one whose webhook or callback never came can be found.

    Each list runs from the newest back to `since`, and reads no further than its caller does.
    Reading raises only `SendError`.
    """

    def received(self, since: int) -> Iterator[Inbound]: ...

    def sent(self, since: int, to: str = "") -> Iterator[Listed]: ...
