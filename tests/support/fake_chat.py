"""A `FakeConversation` with a Telegram group, whose members press buttons."""

from service.channels.buttons import data_of, read_data
from service.model.group_chats import GroupChat
from service.model.messages import Form, Inbound, Press
from tests.support.fake_conversation import FakeConversation

CHAT = "all"
ON_TELEGRAM = ("Ann", "Bo", "Cy", "Eve")  # anyone else uses SMS


class FakeChat(FakeConversation):
    def __init__(self, seed=1, **policy):
        super().__init__(seed, **policy)
        self.addresses = {who: f"telegram:{n}" for n, who in enumerate(ON_TELEGRAM, 1)}
        self.addresses[CHAT] = "telegram:-100"
        self.keyboards = {}  # the latest in the chat, and in each private one
        self.ephemeral = {}
        self.answer = None  # to the latest press
        self._latest_topic = ""

    def chat(self, topic=0):
        return GroupChat(self.addresses[CHAT], topic)

    def type(self, who, body, topic=0):
        """In the chat, as its anonymous admin if `who` is CHAT. Returns what the chat got."""
        self.lines.append(f"{who:<3} > {body}  (in the chat)")
        inbound = Inbound("id", self.address(who), body, who, chat=self.chat(topic))
        return self._shown_for(inbound, who)

    def happens(self, event, who=CHAT, chat=None):
        self.lines.append(f"({event.name.lower().replace('_', ' ')})")
        inbound = Inbound("id", self.address(who), "", chat=chat or self.chat(), chat_event=event)
        return self._shown_for(inbound, who)

    def button(self, label, where=CHAT):
        """The label need not give a game's length, or a count."""
        rows = (*self.ephemeral.get(where, ()), *self.keyboards.get(where, ()))
        return next(b for row in rows for b in row if label in (b.label, b.label.split(" (")[0]))

    def labels(self, where=CHAT):
        return [button.label for row in self.keyboards[where] for button in row]

    def press(self, who, button, *, ephemeral=False, private=False):
        """Returns the answer that only the presser sees."""
        if isinstance(button, str):
            button = self.button(button, who if ephemeral or private else CHAT)
        self.lines.append(f"{who:<3} > [{button.label}]")
        body, play = read_data(data_of(button))
        inbound = Inbound(
            "id", self.address(who), body, who, button_for=play, press=Press("id", ""),
            chat=None if private else self.chat(),
        )  # fmt: skip
        self._is_private = private
        self.apply(inbound, who=who)
        return self.answer.body

    def gather(self, *names, new="/new"):
        self.type(names[0], new)
        for who in names[1:]:
            if who in ON_TELEGRAM:
                self.press(who, "Join")
            else:
                self.text(who, f"join {self.group.code} {who}")
        return self

    def deal(self, deal="/deal", **hands):
        self.gather(*hands)
        self.type(next(iter(hands)), deal)
        self.give(hands)
        self.type(next(iter(hands)), "/status")  # for the buttons of these hands
        self.lines[len(hands) :] = []
        return self

    def show(self, who, text):
        if text.press:
            self.answer = text
        if text.buttons:
            (self.ephemeral if text.press and not self._is_private else self.keyboards)[who] = (
                text.buttons
            )
        if text.form is Form.MESSAGE:
            is_edit = text.rewrites and self._latest_topic in text.replaces
            self.lines += ["(the message before is edited)"] * is_edit
            self._latest_topic = text.topic if text.chat else self._latest_topic
            super().show(who, text)
        elif text.body:
            self.lines.append(f"{who:<3} < ({text.form}) " + text.body.replace("\n", "\n      "))
        elif text.buttons:
            self.lines.append(f"{who:<3} < (redraw)")
        self.lines += ["      " + " ".join(f"[{b.label}]" for b in row) for row in text.buttons]

    def _shown_for(self, inbound, who):
        already = len(self.inbox[CHAT])
        self.apply(inbound, who=who)
        return "\n".join(self.inbox[CHAT][already:])
