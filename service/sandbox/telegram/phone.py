"""A Telegram user, and their private chat with the bot."""

import re
import time
from itertools import count
from secrets import token_hex

from service.sandbox.network import Button, Network, Popup
from service.sandbox.phone import Phone
from service.sandbox.server import Json
from service.sandbox.telegram.bot import Bot, Pressed
from service.sandbox.telegram.messages import as_json
from service.sandbox.telegram.updates import Updates


class TelegramPhone(Phone):
    def __init__(
        self, address: str, name: str | None, network: Network, bot: Bot, updates: Updates
    ) -> None:
        super().__init__(address, name, network)
        self._bot = bot
        self._updates = updates
        self._id = int(address.removeprefix("telegram:"))
        self.user = {"id": self._id, "is_bot": False, "first_name": name or "Player"}
        self.has_written = False
        self._message_ids = count(1_000_001)

    def send(self, text: str, *, picture: bool = False) -> int:
        self.has_written = True
        self._bot.strangers.discard(self.address)
        if not picture:
            return self.post_message(self._id, text_fields(text))
        photo = {"file_id": "photo", "file_unique_id": "photo", "width": 90, "height": 90}
        caption = {"caption": text} if text else {}
        return self.post_message(self._id, {"photo": [photo], **caption})

    def resend(self) -> int:
        return self._updates.post(self.last_webhook)

    def press(self, button: Button | str) -> int:
        button, self._press_id = self.find_button(button), token_hex(8)
        self._bot.presses[self._press_id] = None
        self._bot.pressed[self._press_id] = Pressed(self.address, time.time())
        if found := self._network.messages.get(button.message_id):
            message = as_json(found, self._bot)
        else:  # Telegram gives only these fields for a message that is too old, or deleted
            chat = self._bot.chat(self._id)
            message = {"chat": chat, "message_id": int(button.message_id), "date": 0}
        query = {"id": self._press_id, "from": self.user, "message": message, "data": button.data}
        return self._update("callback_query", query | {"chat_instance": str(message["chat"]["id"])})

    def popup(self, seconds: float = 30) -> Popup:
        """Wait for the answer to the latest press."""
        press = self._bot.pressed[self._press_id]
        with self._network.arrival:
            if not (answer := self._network.arrival.wait_for(lambda: press.answer, seconds)):
                raise TimeoutError("the press was not answered")
        return answer

    def block(self) -> int:
        self._bot.blocked_by.add(self.address)
        return self.change_bots_status(self._id, "member", "kicked")

    def unblock(self) -> int:
        self._bot.blocked_by.discard(self.address)
        return self.change_bots_status(self._id, "kicked", "member")

    def post_message(self, chat_id: int, content: Json) -> int:
        """Send a message of any kind, given its fields."""
        message = {"message_id": next(self._message_ids), **self._envelope(chat_id), **content}
        return self._update("message", message)

    def change_bots_status(self, chat_id: int, old: str, new: str) -> int:
        old_member, new_member = map(self._bot.as_member, (old, new))
        change = {"old_chat_member": old_member, "new_chat_member": new_member}
        return self._update("my_chat_member", self._envelope(chat_id) | change)

    def _envelope(self, chat_id: int) -> Json:
        return {"from": self.user, "chat": self._bot.chat(chat_id), "date": int(time.time())}

    def _update(self, kind: str, content: Json) -> int:
        update = self.last_webhook = self._updates.add(kind, content)
        if self._network.faults.duplicates_text(self.address):
            self._network.webhook_client.later(0, lambda: self._updates.post(update))
        return self._updates.push(update)


def text_fields(text: str) -> Json:
    """The fields of a message with this text, with any leading command marked."""
    if command := re.match(r"/[A-Za-z0-9_@]+", text):
        entity = {"type": "bot_command", "offset": 0, "length": command.end()}
        return {"text": text, "entities": [entity]}
    return {"text": text}
