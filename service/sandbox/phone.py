"""A phone that a test or the demo holds, on any channel."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from service.sandbox.network import Button, Delivery, Network


class Inbox:
    def __init__(self, address: str, network: Network) -> None:
        self.address = address
        self.received = network.inbox(address)
        self._network = network
        self._read = 0

    @property
    def texts(self) -> list[str]:
        return [delivery.body for delivery in self.received]

    def expect(self, pattern: str = "", seconds: float = 30) -> Delivery:
        """Wait for the next text that matches the pattern, after the one that last matched."""
        with self._network.arrival:
            while True:
                if not self._network.arrival.wait_for(self._has_unread, seconds):
                    raise TimeoutError(f"no text with {pattern!r} came; last: {self.texts[-3:]}")
                self._read += 1
                if re.search(pattern, self.received[self._read - 1].body):
                    return self.received[self._read - 1]

    @property
    def buttons(self) -> tuple[Button, ...]:
        """The buttons of the newest text that still has any."""
        return next((text.buttons for text in self.as_they_stand() if text.buttons), ())

    def find_button(self, button: Button | str, also: Sequence[Delivery] = ()) -> Button:
        """For a label, the newest button that has it, even if it has been removed since."""
        if isinstance(button, Button):
            return button
        for text in (*also, *self.as_they_stand(), *reversed(self.received)):
            for each in text.buttons:
                if each.label == button:
                    return each
        raise LookupError(f"no text has had a button called {button!r}")

    def as_they_stand(self) -> Iterator[Delivery]:
        """The texts after any edits, newest first."""
        return (self._network.messages.get(text.id, text) for text in self.received[::-1])

    def _has_unread(self) -> bool:
        return self._read < len(self.received)


class Phone(Inbox, ABC):
    def __init__(self, address: str, name: str | None, network: Network) -> None:
        super().__init__(address, network)
        self.name = name

    @abstractmethod
    def send(self, text: str, *, picture: bool = False) -> int:
        """Returns the webhook's status: 0 if none, 202 if left for a poll, 204 if not forwarded."""

    @abstractmethod
    def resend(self) -> int:
        """Post the last webhook again, as a provider's retry does."""

    def press(self, button: Button | str) -> int:
        """Press a button, or the newest one with this label."""
        raise LookupError("this phone has no buttons")
