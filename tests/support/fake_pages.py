"""The fake conversation, with table pages that are open until they are put down."""

import re

from service.conversation.page.presence import needs_a_tick
from service.conversation.page_view import page_view
from service.model.inputs import Tick
from service.model.messages import Inbound
from service.model.page_links import read_token
from service.model.records import PageRequest
from tests.support.fake_conversation import FakeConversation

PUBLIC_URL = "https://games.example.com"
TOKEN = re.compile(r"/table#(\w+)")


class FakePages(FakeConversation):
    def __init__(self, seed=1, **policy):
        super().__init__(seed, **{"public_url": PUBLIC_URL, **policy})
        self.links, self.looking, self.shown_lines = {}, set(), {}
        self.shown = {}  # what each link's page has drawn

    def open(self, *names):
        """Each gets a link if they have none, and looks at it."""
        for who in names:
            if not self._has_link(who):
                self.links[who] = read_token(TOKEN.search(self.text(who, "link"))[1])
                self.shown_lines[who] = {}
            self.lines.append(f"({who} opens the page)")
            self.now += 1
            self.looking.add(who)
            self._poll()
        return self

    def _has_link(self, who):
        link = self.links.get(who)
        group = link and self.groups.get(link.code)
        return bool(group) and group.seat_with_link(link.digest) is not None

    def put_down(self, *names):
        self._poll()
        self.looking -= set(names)
        self.lines += [f"({who} puts the page down)" for who in names]

    def view(self, who, shown=0):
        """None if they have no link that works."""
        link = self.links.get(who)
        group = link and self.groups.get(link.code)
        number = group.seat_with_link(link.digest) if group else None
        return None if number is None else page_view(group, number, self.world(), shown)

    def tap(self, who, text, play=None):
        """Takes a button or words. Returns the lines that it brought to their page, joined."""
        text, play = (text, play) if isinstance(text, str) else (text.command, text.play or None)
        self.lines.append(f"{who:<3} * {text}")
        already, (code, link) = len(self.shown_lines[who]), self.links[who]
        tap = Inbound("id", self.address(who), text, button_for=play, page_link=link)
        self.apply(tap, who=who, code=code)
        return "\n".join(self.read(who)[already:])

    def play(self, who, cards):
        picking = self.view(who).picking
        return self.tap(who, f"{picking.command} {cards}", picking.play)

    def read(self, who):
        return list(self.shown_lines[who].values())

    def apply(self, event, who=None, code="", send_reports=()):
        self._note_requests()
        super().apply(event, who, code, send_reports)
        self._poll()

    def _poll(self):
        if isinstance(due := self._note_requests(), str):
            self.now += 1  # a request counts only if it comes after the page was closed
            self.apply(Tick(), code=due)

    def _note_requests(self):
        """Returns the code of a group that the pages' requests give something to do, if any."""
        due = None
        for who in sorted(self.looking & self.links.keys()):
            if (view := self.view(who, self.shown.get(self.links[who], 0))) is None:
                continue
            self.shown[self.links[who]] = view.shown
            for line in view.lines:
                if line.number not in self.shown_lines[who]:
                    self.shown_lines[who][line.number] = line.text
                    self.lines.append(f"{who:<3} | " + line.text.replace("\n", "\n      "))
            (code, link), before = self.links[who], self.page_requests.get(self.links[who].digest)
            shown_at = before.shown_at if before and before.shown >= view.shown else self.now
            self.page_requests[link] = PageRequest(
                self.now, max(view.shown, before.shown if before else 0), shown_at
            )
            group = self.groups[code]
            due = (
                code if needs_a_tick(group, group.seat_with_link(link), self.page_requests) else due
            )
        return due


def next_tap(view, rng, calls=0.1):
    """A casual player's move, as `(text, play)`, from nothing but the page's JSON. Or None."""
    if not view["is_awaited"]:
        return None
    if view["call"] and rng.random() < calls:
        return view["call"]["command"], view["call"]["play"]
    if not (picking := view["picking"]):
        return view["let_go"]["command"], view["let_go"]["play"]
    passes = [button for button in view["buttons"] if button["command"] == "PASS"]
    if passes and rng.random() < 0.4:
        return "PASS", passes[0]["play"]
    sizes = [size for size in picking["sizes"] if size <= len(view["hand"])]
    cards = rng.sample(view["hand"], rng.choice(sizes))
    claim = rng.choice(picking["claims"])["words"]
    return " ".join([picking["command"], *cards, claim]), picking["play"]
