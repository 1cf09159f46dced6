"""One chaos run: groups play to the end through the faults, and the referee reads their texts."""

import os
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from itertools import cycle
from pathlib import Path

from service.sandbox import Faults
from service.store import keys
from tests.chaos.killer import Killer
from tests.chaos.referee import Game, Line, Thread, Verdict, judge
from tests.support.deployment import ROOT, Deployment
from tests.support.player import Player
from tests.support.simulated_players import NAMES, SimulatedGroup

TABLES = (
    ("NEW", 4),
    ("NEW matching", 3),
    ("NEW quick", 4),
    ("NEW clockwise", 3),
    ("NEW matching", 2),
    ("NEW reveal", 5),
    ("NEW quick", 3),
    ("NEW matching", 4),
)
BAD_NETWORK = Faults(
    busy=0.04,
    server_error=0.02,
    accepted_then_error=0.01,
    accepted_then_timeout=0.03,
    duplicate_webhooks=0.1,
)
MOST_REPEATS = 0.01
WITHOUT_DEDUPE = Path(__file__).with_name("without_dedupe")


@dataclass(frozen=True)
class Plan:
    seed: int = 1
    groups: int = 50
    max_plays: int = 24
    seconds: float = 900  # after which an unfinished game is stuck
    faults: Faults = field(default_factory=lambda: BAD_NETWORK)
    kills: bool = True
    dedupe: bool = True


@dataclass
class Outcome:
    groups: list[SimulatedGroup]
    verdicts: list[Verdict]
    kills: Counter
    sends: int
    seconds: float
    logs: str

    def total(self, figure):
        return sum(getattr(verdict, figure) for verdict in self.verdicts)

    @property
    def fouls(self):
        return [foul for verdict in self.verdicts for foul in verdict.fouls]

    @property
    def repeat_rate(self):
        return self.total("repeats") / max(1, self.total("texts"))

    @property
    def has_passed(self):
        return not self.fouls and self.repeat_rate < MOST_REPEATS


def evidence(group, max_plays):
    threads = {
        name: Thread(
            [Line(sent.body, sent.at) for sent in group.sent[name] if sent.acknowledged_at],
            [Line(text.body, text.at) for text in phone.received],
        )
        for name, phone in group.phones.items()
    }
    return Game(threads, max_plays)


def run(plan, folder, show_progress=lambda finished: None):
    with ExitStack() as stack:
        deployment = stack.enter_context(_deployment(plan, folder))
        starters = stack.enter_context(ThreadPoolExecutor(plan.groups))
        groups = [stack.enter_context(group) for group in _groups(plan, deployment)]
        began, killer = time.monotonic(), Killer(deployment, plan.seed)

        def wait_until(condition):
            while not condition() and time.monotonic() < began + plan.seconds:
                show_progress(sum(group.has_finished for group in groups))
                time.sleep(0.2)

        with ExitStack() as while_playing:
            if plan.kills:
                while_playing.enter_context(killer)
            # Groups come in waves, so that even in a short run each kind of kill meets a game.
            for wave in range(killer.kinds):
                for group in groups[wave :: killer.kinds]:
                    starters.submit(_start, group, began + plan.seconds - time.monotonic())
                wait_until(lambda wave=wave: not plan.kills or killer.has_killed(wave + 1))
            wait_until(lambda: all(group.has_finished for group in groups))
        wait_until(lambda: not deployment.redis.client.keys(f"{keys.OUTBOX}*"))
        seconds = time.monotonic() - began
    verdicts = [judge(evidence(group, plan.max_plays)) for group in groups]
    sends = len(deployment.sandbox.calls)
    return Outcome(groups, verdicts, killer.kills, sends, seconds, deployment.logs())


def _deployment(plan, folder):
    # No turn ever times out, so a lost prompt leaves its game stuck for the referee to see.
    settings = {"CHALLENGE_SECONDS": "2", "TURN_SECONDS": "86400", "MAX_PLAYS": str(plan.max_plays)}
    if not plan.dedupe:
        settings["PYTHONPATH"] = f"{WITHOUT_DEDUPE}{os.pathsep}{ROOT}"
    faults = replace(plan.faults, seed=plan.seed)
    return Deployment(folder, settings, webs=2, workers=2, faults=faults, durable=True)


def _groups(plan, deployment):
    for number, (new, seats) in zip(range(plan.groups), cycle(TABLES)):
        seed = f"{plan.seed} {number}"
        players = [Player(name, seed, bluffs=0.2, calls=0.1, oks=0.85) for name in NAMES[:seats]]
        yield SimulatedGroup(
            deployment.sandbox, players, [deployment.phone() for _ in players], new
        )


def _start(group, seconds):
    with suppress(TimeoutError):  # the referee will find the game stuck
        group.gather(seconds).deal().play()
