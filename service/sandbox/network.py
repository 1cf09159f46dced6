"""What the two providers share: the phones' inboxes, the faults and the record of requests."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from service.sandbox.faults import Faults
from service.sandbox.server import HangUp, Json
from service.sandbox.webhook_client import WebhookClient


@dataclass(frozen=True)
class Button:
    label: str
    data: str
    message_id: str
    row: int = 0


@dataclass(frozen=True)
class Delivery:
    """A text as it reached a phone."""

    id: str  # the provider's
    to: str
    body: str
    buttons: tuple[Button, ...] = ()
    fields: Json = field(default_factory=dict, repr=False)  # of the request that sent it
    automatic: bool = False  # Twilio's own answer to a reserved word
    at: float = field(default_factory=time.time)
    only_for: str = ""  # in a group chat, the one member who sees it


@dataclass(frozen=True)
class Popup:
    """The answer to a press, which only the presser sees."""

    to: str
    body: str
    is_alert: bool  # an alert stays until it is dismissed; any other popup fades
    url: str = ""  # if set, the app opens it


@dataclass(frozen=True)
class ApiCall:
    """A request as it arrived, whatever became of it."""

    name: str  # `POST Messages`, `GET IncomingPhoneNumbers`, `sendMessage`, ...
    to: str | None  # the address, for a send
    fields: Json
    at: float = field(default_factory=time.time)


class Network:
    def __init__(self, faults: Faults) -> None:
        self.faults = faults
        self.webhook_client = WebhookClient()
        self.calls: list[ApiCall] = []
        self.hooks: list[Callable[[Delivery], object]] = []
        self.edit_hooks: list[Callable[[Delivery | Popup], object]] = []
        self.messages: dict[str, Delivery] = {}  # Telegram's messages by id, after any edits
        self.inboxes: dict[str, list[Delivery]] = {}
        self.arrival = threading.Condition()

    def inbox(self, address: str) -> list[Delivery]:
        return self.inboxes.setdefault(address, [])

    def deliver(self, delivery: Delivery) -> None:
        with self.arrival:
            self.inbox(delivery.to).append(delivery)
            self.arrival.notify_all()
        for hook in self.hooks:
            hook(delivery)

    def show(self, change: Delivery | Popup) -> None:
        """Show what is not a new text: an edit, an ephemeral message, or a press's answer."""
        with self.arrival:
            if isinstance(change, Delivery):
                self.messages[change.id] = change
            self.arrival.notify_all()
        for hook in self.edit_hooks:
            hook(change)

    def after(self, seconds: float, task: Callable[[], object]) -> None:
        """With no delay the task is done before this returns, which keeps texts in order."""
        if seconds:
            self.webhook_client.later(seconds, task)
        else:
            task()

    def lag(self) -> None:
        """Wait for `faults.latency`, or until the sandbox stops."""
        self.webhook_client.stopped.wait(self.faults.latency)

    def hang(self) -> HangUp:
        """Hold a request, and return the error to raise so that its connection is dropped."""
        self.webhook_client.stopped.wait(self.faults.hang_seconds)
        return HangUp()
