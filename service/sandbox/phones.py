"""The phones that a test or the demo holds."""

import re
import time
from abc import ABC, abstractmethod
from itertools import count
from secrets import token_hex

from service.sandbox.network import Button, Delivery, Network
from service.sandbox.server import Json
from service.sandbox.telegram.bot import Bot, chat
from service.sandbox.telegram.updates import Updates
from service.sandbox.twilio.inbound import IncomingTexts


class Phone(ABC):
    def __init__(self, address: str, name: str | None, network: Network) -> None:
        self.address = address
        self.name = name
        self.received = network.inbox(address)
        self._network = network
        self._read = 0

    @abstractmethod
    def send(self, text: str, *, picture: bool = False) -> int:
        """The webhook's status. 0: no answer. 202: waiting for a poll. 204: not forwarded."""

    @abstractmethod
    def resend(self) -> int:
        """Post the last webhook again, as a provider's retry does."""

    def press(self, button: Button | str) -> int:
        """Press a button, or the newest one with this label."""
        raise LookupError("only Telegram has buttons")

    @property
    def texts(self) -> list[str]:
        return [delivery.body for delivery in self.received]

    def expect(self, pattern: str = "", seconds: float = 30) -> Delivery:
        """Wait for a text that the pattern is found in, after the last one that was expected."""
        with self._network.arrival:
            while True:
                if not self._network.arrival.wait_for(self._has_unread, seconds):
                    raise TimeoutError(f"no text with {pattern!r} came; last: {self.texts[-3:]}")
                self._read += 1
                if re.search(pattern, self.received[self._read - 1].body):
                    return self.received[self._read - 1]

    def _has_unread(self) -> bool:
        return self._read < len(self.received)


class TwilioPhone(Phone):
    """SMS or WhatsApp, by its address."""

    def __init__(
        self, address: str, name: str | None, network: Network, twilio: IncomingTexts
    ) -> None:
        super().__init__(address, name, network)
        self._twilio = twilio

    def send(self, text: str, *, picture: bool = False) -> int:
        self.last_webhook = self._twilio.compose(self.address, self.name, text, picture)
        return self._twilio.take(self.last_webhook)

    def resend(self) -> int:
        return self._twilio.post(self.last_webhook)


class TelegramPhone(Phone):
    """A user's private chat with the bot. With a negative id, the inbox of a group chat."""

    def __init__(
        self, address: str, name: str | None, network: Network, bot: Bot, updates: Updates
    ) -> None:
        super().__init__(address, name, network)
        self._bot = bot
        self._updates = updates
        self._id = int(address.removeprefix("telegram:"))
        self._user = {"id": self._id, "is_bot": False, "first_name": name or "Player"}
        self._message_ids = count(1_000_001)

    def send(self, text: str, *, picture: bool = False, group: int | None = None) -> int:
        message: Json = {"message_id": next(self._message_ids), **self._envelope(group)}
        if picture:
            photo = {"file_id": "photo", "file_unique_id": "photo", "width": 90, "height": 90}
            message |= {"photo": [photo], **({"caption": text} if text else {})}
        else:
            message["text"] = text
            if command := re.match(r"/[A-Za-z0-9_@]+", text):
                message["entities"] = [
                    {"type": "bot_command", "offset": 0, "length": command.end()}
                ]
        if group:
            self._network.inbox(f"telegram:{group}")
        return self._update("message", message)

    def resend(self) -> int:
        return self._updates.post(self.last_webhook)

    def press(self, button: Button | str) -> int:
        if isinstance(button, str):
            button = self._newest_button(button)
        press = token_hex(8)
        self._bot.presses[press] = None
        message = {**self._envelope(), "from": self._bot.user()}
        query = {
            "id": press,
            "from": self._user,
            "message": message | {"message_id": int(button.message_id)},
            "chat_instance": str(self._id),
            "data": button.data,
        }
        return self._update("callback_query", query)

    def block(self) -> int:
        self._bot.blocked_by.add(self.address)
        return self._membership("member", "kicked")

    def unblock(self) -> int:
        self._bot.blocked_by.discard(self.address)
        return self._membership("kicked", "member")

    def _newest_button(self, label: str) -> Button:
        for delivery in reversed(self.received):
            for button in delivery.buttons:
                if button.label == label:
                    return button
        raise LookupError(f"no text has had a button called {label!r}")

    def _membership(self, old: str, new: str) -> int:
        change = {
            "old_chat_member": {"user": self._bot.user(), "status": old},
            "new_chat_member": {"user": self._bot.user(), "status": new},
        }
        return self._update("my_chat_member", self._envelope() | change)

    def _envelope(self, group: int | None = None) -> Json:
        return {"from": self._user, "chat": chat(group or self._id), "date": int(time.time())}

    def _update(self, kind: str, content: Json) -> int:
        update = self.last_webhook = self._updates.add(kind, content)
        if self._network.faults.duplicates_text(self.address):
            self._network.webhook_client.later(0, lambda: self._updates.post(update))
        return self._updates.push(update)
