"""What the referee is given, and what it can find."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import groupby

from tests.support.player import cards_in

RECEIPT = re.compile(r"Got it: (?P<cards>.+?) as \d (?P<claim>\w+)\.")
SHOWN = re.compile(r"Cards: ([^.]+)\.")
# Each answers a play or a call that crossed with the game on its way.
REFUSAL = re.compile(
    "You can't play yet|You don't hold all|Too late to call|You can't call your own"
    "|You're in the next game|That game is over|Sorry, a text of yours|Your text came too late"
)


class Kind(StrEnum):
    LOST_MOVE = "lost move"
    DOUBLED_MOVE = "doubled move"
    MISSING_TEXT = "missing text"
    STUCK_GAME = "stuck game"
    LEAKED_CARD = "leaked card"
    WRONG_NEWS = "wrong news"
    STRAY_TALK = "stray talk"


class Foul(Exception):
    def __init__(self, kind, detail):
        super().__init__(f"{kind}: {detail}")
        self.kind = kind


@dataclass(frozen=True)
class Line:
    body: str
    at: float


@dataclass
class Thread:
    """One phone's texts. Each sent one was acknowledged before the next was written."""

    sent: list[Line]
    received: list[Line]
    channel: str = "sms"

    def runs(self):
        """Each received text, with how many times in a row it came."""
        runs = [list(run) for _, run in groupby(self.received, lambda line: line.body)]
        return [(run[0], len(run)) for run in runs]


@dataclass
class Screen:
    """One answer to a table page, with only the lines that it had not shown before."""

    tap: str  # empty if the page only asked what was new
    view: dict

    @property
    def lines(self):
        return [line["text"] for line in self.view["lines"]]


@dataclass
class Game:
    threads: dict[str, Thread]  # by name, in the order of joining
    max_plays: int
    watchers: dict[str, Thread] = field(default_factory=dict)
    pages: dict[str, list[Screen]] = field(default_factory=dict)

    @property
    def everyone(self):
        return self.threads | self.watchers

    @property
    def options(self):
        """The words of the host's NEW."""
        return next(iter(self.threads.values())).sent[0].body.lower().split()

    def texts(self, name):
        """What reached their phone, without repeats."""
        return [line.body for line, _ in self.everyone[name].runs()]

    def page_lines(self, name):
        """A last play that is turned over has two lines, which are read as one, as in a text."""
        lines = []
        for line in (line for screen in self.pages.get(name, []) for line in screen.lines):
            is_turned_over = line.startswith("Cards: ") and lines
            lines.append(f"{lines.pop()} {line}" if is_turned_over else line)
        return lines


def cards_played(move):
    """The cards of `the 2 K`, `2S KS as spades` or a tap's `play the 2 K`, in order, or None."""
    play = re.fullmatch(r"(?:play the )?(.+) as \w+|(?:play )?the (.+)", move)
    return sorted(cards_in(play[1] or play[2])) if play else None
