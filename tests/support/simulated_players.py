"""Players with phones in their hands: they form a group and play, each in a thread."""

import threading
import time
from dataclasses import dataclass
from queue import SimpleQueue

from tests.support.player import INVITATION
from tests.support.programs import wait_for

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
RETRY_SECONDS = 0.25


@dataclass
class Sent:
    body: str
    at: float
    tries: int = 1
    acknowledged_at: float | None = None


class SimulatedGroup:
    """A context manager. The first player hosts, with `new` as their first text."""

    def __init__(self, sandbox, players, phones, new="NEW"):
        self.players = list(players)
        self.phones = {p.name: phone for p, phone in zip(self.players, phones, strict=True)}
        self.sent = {name: [] for name in self.phones}
        self.new = new
        self.code = None
        self._unread = {phone.address: SimpleQueue() for phone in self.phones.values()}
        self._stopped = threading.Event()
        self._threads = []
        sandbox.on_delivery(self._take)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def gather(self, seconds=60):
        """The host opens a group, and the others join it in their order."""
        host = self.players[0].name
        self.send(host, f"{self.new} {host}")
        self.code = INVITATION.search(self.phones[host].expect(INVITATION, seconds).body)[1]
        for friend in self.players[1:]:
            self.send(friend.name, f"{friend.arrives_with} {self.code} {friend.name}")
        return self

    def deal(self):
        self.send(self.players[0].name, "DEAL")
        return self

    def play(self):
        """From now on each player answers their texts, starting with those that they have."""
        for player in self.players:
            self._threads.append(threading.Thread(target=self._play, args=[player], daemon=True))
            self._threads[-1].start()
        return self

    @property
    def has_finished(self):
        return all(player.has_finished for player in self.players)

    def finish(self, seconds=120):
        try:
            wait_for(lambda: self.has_finished, "the game to end", seconds)
        except AssertionError as error:
            error.add_note(self.transcript())
            raise
        return self

    def stop(self):
        self._stopped.set()
        for unread in self._unread.values():
            unread.put(None)
        for thread in self._threads:
            thread.join()

    def send(self, name, body, buttons=(), seconds=120):
        """Until it has been taken, as a person would wait for an answer before writing more."""
        phone, sent = self.phones[name], Sent(body, time.time())
        self.sent[name].append(sent)
        button = next((button for button in buttons if button.label == body), None)
        status = phone.press(button) if button else phone.send(body)
        while not 200 <= status < 300:
            if self._stopped.wait(RETRY_SECONDS):
                return
            assert time.time() < sent.at + seconds, f"the webhook still answers {status}"
            sent.tries += 1
            status = self.try_again(phone)
        sent.acknowledged_at = time.time()

    def try_again(self, phone):
        """Returns a webhook's status."""
        return phone.resend()

    def transcript(self):
        return "\n".join(line for _, line in sorted(self.timeline()))

    def timeline(self):
        lines = [(s.at, f"{name} > {s.body}") for name, sent in self.sent.items() for s in sent]
        for name, phone in self.phones.items():
            lines += [(text.at, f"{name} < {text.body}") for text in phone.received]
        return lines

    def _take(self, delivery):
        if delivery.to in self._unread:
            self._unread[delivery.to].put(delivery)

    def _play(self, player):
        unread = self._unread[self.phones[player.name].address]
        while not self._stopped.is_set() and (text := unread.get()):
            if line := player.talk():
                self.send(player.name, line)
            if answer := player.answer(text.body):
                self.send(player.name, answer, text.buttons)
