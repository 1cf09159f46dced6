"""A Telegram group whose members play by its buttons alone, beside friends on their own phones."""

import re
import time
from dataclasses import replace
from queue import SimpleQueue

from tests.support.player import ANNOUNCEMENT, ENDING, INVITATION
from tests.support.simulated_players import RETRY_SECONDS, SimulatedGroup

MAY_PLAY = re.compile(r"(?P<name>\w+), (?:your turn|you're next)")
SUITS = "♠♥♦♣"


def deal_button(chat):
    """For the game that was chosen, or else the longest. Its label changes as players join."""
    buttons = next(text.buttons for text in chat.as_they_stand() if text.buttons)
    return [button for button in buttons if button.label.startswith("Deal")][-1]


class SimulatedChat(SimulatedGroup):
    """The players with Telegram phones are in the chat. The first of them opens the lobby."""

    def __init__(self, sandbox, players, phones, new="/new", chat=None):
        super().__init__(sandbox, players, phones, new)
        self.chat = chat or sandbox.group_chat()
        self.members = [p for p in players if self.phones[p.name].address.startswith("telegram")]
        self.presses = {member.name: [] for member in self.members}  # label, time, answer
        self._chat_unread = {member.name: SimpleQueue() for member in self.members}
        for member in self.members:
            self._unread[self.phones[member.name].address] = self._chat_unread[member.name]
        self.told = []  # each message, and each addition to one
        self._bodies = {}
        sandbox.on_edit(self._take_addition)

    def gather(self, seconds=60):
        host, *others = self.players
        phone = self.phones[host.name]
        self._until_taken(phone, self.chat.add_bot(phone))
        self._until_taken(phone, self.chat.send(phone, self.new))
        self.code = INVITATION.search(self.chat.expect(INVITATION, seconds).body)[1]
        for player in others:
            if player in self.members:
                self.press(player.name, "Join")
            else:
                self.send(player.name, f"JOIN {self.code} {player.name}")
        return self

    def deal(self):
        self.press(self.players[0].name, deal_button(self.chat))
        return self

    def press(self, name, button):
        """Returns the answer, or None if none came while Telegram would still take one."""
        phone, at = self.phones[name], time.time()
        self._until_taken(phone, self.chat.press(phone, button))
        try:
            answer = phone.popup(seconds=16).body
        except TimeoutError:
            answer = None
        self.presses[name].append((getattr(button, "label", button), at, answer))
        return answer

    def transcript(self):
        lines = [(text.at, f"all < {text.body}") for text in self.told]
        for name, presses in self.presses.items():
            lines += [(at, f"{name} > [{label}] {answer}") for label, at, answer in presses]
        return "\n".join([*(line for _, line in sorted(lines)), super().transcript()])

    def _until_taken(self, phone, status):
        while not (200 <= status < 300 or self._stopped.wait(RETRY_SECONDS)):
            status = phone.resend()

    def _take_addition(self, change):
        before = self._bodies.get(getattr(change, "id", None))
        if before and change.body != before:
            self._bodies[change.id] = change.body
            self._take(
                replace(change, body=change.body.removeprefix(before).strip(), at=time.time())
            )

    def _take(self, delivery):
        if delivery.to != self.chat.address:
            return super()._take(delivery)
        self._bodies.setdefault(delivery.id, delivery.body)
        self.told.append(delivery)
        for unread in self._chat_unread.values():
            unread.put(delivery)
        return None

    def _play(self, player):
        if player not in self.members:
            return super()._play(player)
        unread, previous = self._chat_unread[player.name], None
        while not self._stopped.is_set() and (text := unread.get()):
            if text.body != previous:
                self._answer(player, text)
            previous = text.body
        return None

    def _answer(self, player, text):
        buttons = {button.label: button for button in text.buttons}
        play, may_play = ANNOUNCEMENT.match(text.body), MAY_PLAY.search(text.body)
        may_call = "BS" in buttons and not (play and play["name"] == player.name)
        if ENDING.search(text.body):
            player.has_finished = True
            return
        if may_call and play and player.wants_to_call(play):
            self.press(player.name, buttons["BS"])
        elif may_play and may_play["name"] == player.name and "Hand" in buttons:
            self.press(player.name, buttons["Hand"])
            ways = [
                b for label, b in buttons.items() if label.startswith("Play ") or label in SUITS
            ]
            if ways:
                self.press(player.name, player.rng.choice(ways))
        elif may_call and player.lets_go(play):
            self.press(player.name, buttons["OK"])
