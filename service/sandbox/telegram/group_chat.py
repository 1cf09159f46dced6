"""A Telegram group, and what its members do in it. Each act returns the webhook's status."""

import re
from dataclasses import replace
from http import HTTPStatus

from service.sandbox.network import Button, Delivery, Network
from service.sandbox.phone import Inbox
from service.sandbox.server import Json
from service.sandbox.telegram.bot import Bot, GroupState
from service.sandbox.telegram.messages import as_json
from service.sandbox.telegram.phone import TelegramPhone, text_fields

ANONYMOUS_ADMIN = {"id": 1_087_968_824, "is_bot": True, "first_name": "Group"}
SUPERGROUP_IDS = -1_000_000_000_000


class GroupChat(Inbox):
    """`received` is what the bot has shown to everyone."""

    def __init__(self, chat_id: int, is_forum: bool, network: Network, bot: Bot) -> None:
        super().__init__(f"telegram:{chat_id}", network)
        self.id = chat_id
        self._bot = bot
        bot.groups[chat_id] = GroupState("supergroup" if is_forum else "group", is_forum, "left")

    def add_bot(self, by: TelegramPhone) -> int:
        return self._set_status(by, "member")

    def create_with_bot(self, by: TelegramPhone) -> int:
        """Use this in place of `add_bot`, for a group that has the bot from the start."""
        self._state.status = "member"
        return self._post(by, {"group_chat_created": True})

    def remove_bot(self, by: TelegramPhone) -> int:
        return self._set_status(by, "kicked")

    def mute_bot(self, by: TelegramPhone) -> int:
        """Take away the bot's right to write. `add_bot` gives it back."""
        return self._set_status(by, "restricted")

    def close_topic(self, topic: int) -> None:
        self._state.closed_topics.add(topic)

    def upgrade(self, by: TelegramPhone, *, with_notices: bool = True) -> int:
        """Become a supergroup, with a new id. Without `with_notices`, the bot is not told."""
        old, new = self.id, SUPERGROUP_IDS + self.id
        self._bot.groups[new] = replace(self._state, type="supergroup")
        self._state.moved_to, self.id, self.address = new, new, f"telegram:{new}"
        self._network.inboxes[self.address] = self.received
        if not with_notices:
            return HTTPStatus.NO_CONTENT
        by.post_message(old, {"migrate_to_chat_id": new})
        return by.post_message(new, {"migrate_from_chat_id": old})

    def let_another_bot_write(self) -> None:
        self._state.other_bot_wrote_last = True

    def leave(self, member: TelegramPhone) -> int:
        return self.remove_member(member, by=member)

    def remove_member(self, member: TelegramPhone, by: TelegramPhone) -> int:
        return self._post(by, {"left_chat_member": member.user})

    def send(
        self,
        member: TelegramPhone,
        text: str,
        *,
        topic: int = 0,
        anonymously: bool = False,
        reply_to: Delivery | None = None,
    ) -> int:
        """In privacy mode the bot gets replies to it, and the commands that may be for it."""
        command = re.match(r"/\w+(@\w+)?", text)
        is_missed = not command or (not command[1] and self._state.other_bot_wrote_last)
        if self._bot.privacy_mode and is_missed and not reply_to:
            return HTTPStatus.NO_CONTENT
        content = text_fields(text)
        if reply_to:
            content["reply_to_message"] = as_json(reply_to, self._bot)
        if topic:
            content |= {"message_thread_id": topic, "is_topic_message": True}
        if anonymously:
            content |= {"from": ANONYMOUS_ADMIN, "sender_chat": self._bot.chat(self.id)}
        return self._post(member, content)

    def press(self, member: TelegramPhone, button: Button | str) -> int:
        """A label is looked for first in the messages that only this member sees."""
        self._record_member(member)
        return member.press(self.find_button(button, also=self.asides(member)[::-1]))

    def asides(self, member: TelegramPhone) -> list[Delivery]:
        """The ephemeral messages that only this member sees, after any edits."""
        shown = list(self._network.messages.values())
        return [m for m in shown if (m.to, m.only_for) == (self.address, member.address) and m.body]

    @property
    def _state(self) -> GroupState:
        return self._bot.groups[self.id]

    def _set_status(self, by: TelegramPhone, status: str) -> int:
        self._record_member(by)
        old, self._state.status = self._state.status, status
        return by.change_bots_status(self.id, old, status)

    def _post(self, member: TelegramPhone, content: Json) -> int:
        self._record_member(member)
        is_in = self._state.status in ("member", "restricted")
        return member.post_message(self.id, content) if is_in else HTTPStatus.NO_CONTENT

    def _record_member(self, member: TelegramPhone) -> None:
        """Telegram does not let a bot start a private chat with one who never wrote to it."""
        self._state.members.add(member.address)
        if not member.has_written:
            self._bot.strangers.add(member.address)
