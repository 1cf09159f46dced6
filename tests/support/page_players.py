"""Players who text LINK and play by the table page's two JSON routes, over real HTTP."""

import math
import re
import time
from contextlib import suppress
from itertools import count, cycle
from random import Random

import requests

from tests.support.simulated_players import RETRY_SECONDS, SimulatedGroup

TOKEN = re.compile(r"/table#(\w+)")
POLL_SECONDS, TAP_SECONDS = 11, 4  # as long as the page's own script waits
LOST_ANSWERS = 0.1
ALL_GAME = math.inf


class Stopped(Exception):
    """The run ended while a request was unanswered."""


class Page:
    """It makes one request at a time, so a tap's answer is among the lines that it brings.

    Unless it is for `ALL_GAME`, it is put down after `most_plays`, or sooner at the worst moment:
    just before it would show that its player takes cards.
    """

    def __init__(self, phone, urls, most_plays, seed, stopped):
        self.view = None
        self.is_down = False
        self.screens = []  # the tap if any, the time, and the view with only its new lines
        self._phone = phone
        self._plays_left = most_plays
        self._urls = cycle(urls)
        self._rng = Random(f"{seed} page")
        self._stopped = stopped
        self._tap_ids = count(1)
        self._line_numbers = set()

    @property
    def has_shown_the_ending(self):
        return bool(self.view["ending"])

    def look(self):
        after = self.view["version"] if self.view else ""
        if view := self._ask("GET", "state", POLL_SECONDS, after=after):
            self._draw(view)

    def tap(self, text, play=""):
        tap = {"id": str(next(self._tap_ids)), "text": text, "play": play}
        if self._rng.random() < LOST_ANSWERS:
            self._ask("POST", "texts", TAP_SECONDS, tap)
        self._draw(self._ask("POST", "texts", TAP_SECONDS, tap), text)

    def report_shown(self):
        """One last request says what has been drawn. Nobody sees its answer."""
        self._ask("GET", "state", POLL_SECONDS)

    def _draw(self, view, tap=""):
        lines = [line for line in view["lines"] if line["number"] not in self._line_numbers]
        takes_cards = any("You take" in line["text"] for line in lines)
        if takes_cards and tap in ("", "BS") and self._plays_left != ALL_GAME:
            self.is_down = True
            return
        self._line_numbers.update(line["number"] for line in lines)
        self.view = view | {"lines": lines}
        self.screens.append((tap, time.time(), self.view))
        if tap.startswith("play "):
            self._plays_left -= 1
            self.is_down = self._plays_left == 0

    def _ask(self, method, route, seconds, tap=None, **query):
        """Asks each web process in turn until one answers. None if nothing has changed."""
        query["shown"] = self.view["shown"] if self.view else 0
        while not self._stopped.is_set():
            with suppress(requests.RequestException), requests.Session() as session:
                session.trust_env = False
                session.headers["Authorization"] = f"Bearer {self._newest_token()}"
                url = f"{next(self._urls)}/table/{route}"
                answer = session.request(method, url, params=query, json=tap, timeout=seconds)
                if answer.status_code < 500 and answer.status_code not in (401, 429):
                    assert answer.ok, f"{route} was refused: {answer.text}"
                    return answer.json() if answer.status_code == 200 else None
            self._stopped.wait(RETRY_SECONDS)
        raise Stopped

    def _newest_token(self):
        """A service that applies LINK twice revokes the first link."""
        return TOKEN.findall(" ".join(self._phone.texts))[-1]


def move_on_page(player, view):
    """The text and the play of the button that they tap, if any."""
    if not view["is_awaited"]:
        return None
    if view["call"] and player.wants_to_call(view["open_play"]):
        return view["call"]["command"], view["call"]["play"]
    if picking := view["picking"]:
        player.hand = view["hand"]
        return f"{picking['command']} {_pick(player, picking)}", picking["play"]
    if player.lets_go(view["open_play"]):
        return view["let_go"]["command"], view["let_go"]["play"]
    return None


def _pick(player, picking):
    if len(picking["claims"]) == 1:
        return " ".join(player.choose_cards(picking["claims"][0]["symbol"]))
    pair, symbol = player.choose_pair()
    words = next(claim["words"] for claim in picking["claims"] if claim["symbol"] == symbol)
    return " ".join([*pair, words])


class GroupWithPages(SimulatedGroup):
    """`plays_on_page` names those who use one, and how many plays they tap before they go back."""

    def __init__(self, sandbox, players, phones, new, urls, plays_on_page, seed):
        super().__init__(sandbox, players, phones, new)
        self.pages = {
            name: Page(phone, urls, plays_on_page[name], f"{seed} {name}", self._stopped)
            for name, phone in self.phones.items()
            if name in plays_on_page
        }

    def timeline(self):
        lines = super().timeline()
        for name, page in self.pages.items():
            for tap, at, view in page.screens:
                shown = [line["text"] for line in view["lines"]]
                lines.append((at, f"{name} [{tap}] {shown} {' '.join(view['hand'])}"))
        return lines

    def _play(self, player):
        if player.name in self.pages:
            with suppress(Stopped):
                self._play_on_page(player, self.pages[player.name])
        super()._play(player)

    def _play_on_page(self, player, page):
        unread = self._unread[self.phones[player.name].address]
        self.send(player.name, "LINK")
        self._wait_for_link(unread)
        page.look()
        while not (page.is_down or page.has_shown_the_ending):
            if line := player.talk():
                page.tap(line)
            elif move := move_on_page(player, page.view):
                page.tap(*move)
            else:
                page.look()
        while not unread.empty():  # the page has shown what came after these
            unread.get()
        page.report_shown()
        player.has_finished = page.has_shown_the_ending

    def _wait_for_link(self, unread):
        while text := unread.get():
            if TOKEN.search(text.body):
                return
        raise Stopped
