"""The two kinds of pane on the demo's page: one person's phone, and a group chat of three."""

from collections.abc import Sequence
from typing import cast

from msgspec import Struct

from service.channels.buttons import data_of
from service.demo.suggestions import Choices, Suggestion, suggest
from service.languages.catalogue import slash_command
from service.model.addresses import channel_of
from service.model.commands import Word
from service.model.messages import Choice
from service.sandbox import Button, Sandbox, TelegramPhone

ADDRESSES = {
    "sms": "+1202555{:04}",
    "whatsapp": "whatsapp:+1202555{:04}",
    "telegram": "telegram:510{:04}",
}
FIRST_NUMBER = 101
CHAT_NAME = "Group chat"
MEMBERS = ("Kim", "Lu", "Max")  # none of them has ever written to the bot in private


class Screen(Struct, frozen=True):
    id: int
    name: str
    channel: str
    suggestions: list[Suggestion]
    hand: list[str] = []  # the cards to pick from, on this phone's turn
    waiting: bool = True
    play_command: str = ""  # what to put before the cards that are picked
    status_command: str = ""  # the only suggestion once the phone has opened its table page
    members: tuple[str, ...] = ()


class PhonePane:
    def __init__(self, sandbox: Sandbox, index: int, channel: str, name: str) -> None:
        self.address = ADDRESSES[channel].format(FIRST_NUMBER + index)
        self.choices = Choices(name)
        self.members = {self.address: ""}  # names by address; only a group chat shows them
        self._phone = sandbox.phone(self.address, name)

    def send(self, text: str, member: str, play: str) -> int:
        """A suggestion for one play is sent as a press, so that it cannot count for a later one."""
        if not play:
            return self._phone.send(text)
        data = data_of(Choice(text, self.choices.command_for(text), play))
        return self._phone.press(Button(text, data, self._phone.received[-1].id))

    def press(self, button: Button, member: str) -> int:
        return self._phone.press(button)

    def close(self) -> None:
        if self.choices.code:
            self._phone.send("LEAVE")

    def screen(self, index: int, everyone: Sequence[Choices]) -> Screen:
        choices, pick = self.choices, self.choices.pick_cards
        return Screen(
            index,
            choices.name,
            channel_of(self.address),
            suggest(choices, everyone),
            hand=pick.cards.split() if pick else [],
            waiting=choices.is_waiting,
            play_command=choices.typed(pick.command) if pick else "",
            status_command=choices.typed(Word.STATUS.keyword),
        )


class ChatPane:
    def __init__(self, sandbox: Sandbox, index: int) -> None:
        self._chat = sandbox.group_chat()
        self.address = self._chat.address
        self.choices = Choices(CHAT_NAME, is_a_chat=True)
        self.members = {f"telegram:52{n}{index:04}": name for n, name in enumerate(MEMBERS)}
        self._phones = {
            name: cast(TelegramPhone, sandbox.phone(address, name))
            for address, name in self.members.items()
        }

    def add_bot(self) -> int:
        return self._chat.add_bot(self._phones[MEMBERS[0]])

    def send(self, text: str, member: str, play: str) -> int:
        return self._chat.send(self._phones[member], text)

    def press(self, button: Button, member: str) -> int:
        return self._chat.press(self._phones[member], button)

    def close(self) -> None:
        for member in MEMBERS:
            self._chat.leave(self._phones[member])
        self._chat.remove_bot(self._phones[MEMBERS[0]])

    def screen(self, index: int, everyone: Sequence[Choices]) -> Screen:
        keywords = (
            self.choices.typed(word.keyword) for word in (Word.NEW, Word.STATUS, Word.SCORE)
        )
        commands = [Suggestion(f"/{slash_command(keyword)}") for keyword in keywords]
        return Screen(index, CHAT_NAME, channel_of(self.address), commands, members=MEMBERS)


Pane = PhonePane | ChatPane
