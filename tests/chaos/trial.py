"""One chaos run: groups play to the end through the faults, and the referee reads their texts."""

import os
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import cycle, pairwise
from pathlib import Path

from redis import RedisError

from service.model.addresses import channel_of
from service.model.messages import Inbound
from service.model.units import DOLLAR
from service.sandbox import Faults
from service.store import keys
from service.store.commits import Store
from service.store.connections import connect
from service.store.ledger import Ledger
from tests.chaos.killer import Killer
from tests.chaos.referee import Game, Line, Screen, Thread, Verdict, judge
from tests.chaos.referee.answers import DONE_ALREADY
from tests.chaos.referee.chat import ChatGame, judge_chat
from tests.chaos.referee.evidence import REFUSAL
from tests.support.bill import bill
from tests.support.chat_players import SimulatedChat
from tests.support.deployment import ROOT, Deployment
from tests.support.page_players import ALL_GAME, GroupWithPages
from tests.support.simulated_players import NAMES, SimulatedGroup
from tests.support.talkers import Talker, Watcher

# Those that start with a slash are in a group chat, with one friend outside it.
TABLES = (
    ("NEW", 4),
    ("NEW matching", 3),
    ("NEW quick", 4),
    ("/new party", 4),
    ("NEW clockwise", 3),
    ("NEW matching", 2),
    ("NEW", 5),
    ("NEW quick", 3),
    ("NEW matching", 4),
    ("/new matching quick", 3),
)
CHANNELS = ("sms", "whatsapp", "telegram")
TIRED_AFTER_PLAYS = 80
TALKS = 0.05
WATCHER_NAMES = ("Viv", "Wes")


@dataclass(frozen=True)
class Extras:
    watchers: tuple[str, ...] = ()  # their channels
    plays_on_page: dict[str, float] = field(default_factory=dict)  # before it is put down


# Seven, so that they meet every table. A game with pages is judged by its chat watcher's record.
# A page that is put down costs 15 s, so in a short run those fall in the first waves.
EXTRAS = (
    Extras(("sms", "telegram")),
    Extras(("whatsapp",)),
    Extras(("telegram", "sms"), {"Ann": 1, "Bo": 10, "Cy": ALL_GAME}),
    Extras(),
    Extras(("whatsapp",), {"Ann": ALL_GAME, "Bo": 2}),
    Extras(),
    Extras(),
)


class PassingFaults(Faults):
    """No phone has two sends in a row whose outcome is unknown.

    After three a text is given up, and the referee cannot replay a game that lacks one.
    """

    def __init__(self, **rates):
        super().__init__(**rates)
        self._to_spare = set()

    def failure_for(self, address):
        failure = super().failure_for(address)
        if failure and failure.code == 429:
            return failure
        if address in self._to_spare:
            self._to_spare.remove(address)
            return None
        if failure:
            self._to_spare.add(address)
        return failure


class TiringPlayer(Talker):
    """Stops calling late in a game, so that it is won and does not run to its limit."""

    def wants_to_call(self, play):
        return int(play["number"]) < TIRED_AFTER_PLAYS and super().wants_to_call(play)


class TypingGroup(GroupWithPages):
    """The referee looks for the answer to each move among the texts, where a press has none."""

    def send(self, name, body, buttons=(), seconds=120):
        super().send(name, body, seconds=seconds)


BAD_NETWORK = PassingFaults(
    busy=0.04,
    server_error=0.02,
    accepted_then_error=0.01,
    accepted_then_timeout=0.03,
    duplicate_webhooks=0.1,
    lost_webhooks=0.02,
    lost_callbacks=0.1,
)
MOST_REPEATS = {
    "sms": 0.001,
    "whatsapp": 0.001,
    # With no callbacks, each text that was delivered and not acknowledged must come again.
    "telegram": 0.02 + BAD_NETWORK.accepted_then_error + BAD_NETWORK.accepted_then_timeout,
}
MOST_OVERESTIMATE = 0.05
WITHOUT_DEDUPE = Path(__file__).with_name("without_dedupe")


@dataclass(frozen=True)
class Plan:
    seed: int = 1
    groups: int = 50
    max_plays: int = 500
    seconds: float = 1800  # after which an unfinished game is stuck
    faults: Faults = field(default_factory=lambda: BAD_NETWORK)
    kills: bool = True
    dedupe: bool = True
    extras: tuple[Extras, ...] = EXTRAS


@dataclass
class Outcome:
    groups: list[SimulatedGroup]
    verdicts: list[Verdict]
    kills: Counter
    sends: int
    seconds: float
    logs: str
    estimate: float  # in dollars

    def total(self, figure):
        return sum(getattr(verdict, figure) for verdict in self.verdicts)

    @property
    def fouls(self):
        return [foul for verdict in self.verdicts for foul in verdict.fouls]

    @property
    def pages(self):
        return [page for group in self.groups for page in pages_of(group).values()]

    @property
    def lines_of_talk(self):
        return sum(player.lines_said for group in self.groups for player in group.players)

    def repeat_rate(self, channel):
        phones = [phone for group in self.groups for phone in group.phones.values()]
        phones += [group.chat for group in self.groups if isinstance(group, SimulatedChat)]
        threads = [phone.received for phone in phones if channel_of(phone.address) == channel]
        return sum(map(count_repeats, threads)) / max(1, sum(map(len, threads)))

    @property
    def billed(self):
        costs = (
            bill(phone, [sent.body for sent in group.sent[name]])
            for group in self.groups
            for name, phone in group.phones.items()
        )
        return round(sum(costs), 6)

    @property
    def has_passed(self):
        repeats_are_few = all(self.repeat_rate(c) < most for c, most in MOST_REPEATS.items())
        estimate_holds = self.billed <= self.estimate <= self.billed * (1 + MOST_OVERESTIMATE)
        return not self.fouls and repeats_are_few and estimate_holds


def count_repeats(received):
    """Two texts can rightly have the same words, so Twilio's are told apart by our own ids."""
    if ids := [
        text.fields["StatusCallback"] for text in received if "StatusCallback" in text.fields
    ]:
        return len(ids) - len(set(ids))
    return sum(first.body == second.body for first, second in pairwise(received))


def pages_of(group):
    return group.pages if isinstance(group, GroupWithPages) else {}


def evidence(group, max_plays):
    threads = {
        name: Thread(
            [Line(sent.body, sent.at) for sent in group.sent[name] if sent.acknowledged_at],
            [Line(text.body, text.at) for text in phone.received],
            channel_of(phone.address),
        )
        for name, phone in group.phones.items()
    }
    watchers = {p.name: threads.pop(p.name) for p in group.players if isinstance(p, Watcher)}
    pages = {
        name: [Screen(tap, view) for tap, _, view in page.screens]
        for name, page in pages_of(group).items()
    }
    return Game(threads, max_plays, watchers, pages)


def chat_evidence(group):
    friends = [phone for name, phone in group.phones.items() if name not in group.presses]
    return ChatGame(
        [Line(text.body, text.at) for text in group.told],
        {name: [Line(said, at) for _, at, said in made] for name, made in group.presses.items()},
        [Line(text.body, text.at) for phone in friends for text in phone.received],
    )


def move_late_repeats(received, freezes):
    """A worker that was frozen in mid-send finishes as it wakes, after another has sent more.

    That copy is put beside the first, where the referee counts it as a repeat.
    """
    for began, ended in freezes:
        for place, late in enumerate(received):
            may_come_twice = REFUSAL.match(late.body) or DONE_ALREADY.match(late.body)
            if not may_come_twice and ended - 0.1 < late.at < ended + 2:
                earlier = enumerate(received[:place])
                if same := [n for n, text in earlier if text.at > began and text.body == late.body]:
                    received.insert(same[-1] + 1, received.pop(place))


def verdict_on(group, max_plays):
    if not isinstance(group, SimulatedChat):
        return judge(evidence(group, max_plays))
    plays, challenges, fouls = judge_chat(chat_evidence(group))
    return Verdict(len(group.chat.received), 0, plays, challenges, fouls=fouls)


def run(plan, folder, show_progress=lambda finished: None):
    with ExitStack() as stack:
        deployment = stack.enter_context(_deployment(plan, folder))
        starters = stack.enter_context(ThreadPoolExecutor(plan.groups))
        groups = [stack.enter_context(group) for group in _groups(plan, deployment)]
        for group in groups:
            group.try_again = partial(_wait_for_recovery, deployment.redis.url)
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
            wait_until(lambda: killer.has_failed or all(group.has_finished for group in groups))
        wait_until(lambda: not deployment.redis.client.keys(f"{keys.OUTBOX}*"))
        seconds = time.monotonic() - began
        counters = Ledger(deployment.redis.client).counters()
    estimate = sum(cost for name, cost in counters.items() if name.startswith("month:")) / DOLLAR
    for group in groups:
        threads = [phone.received for phone in group.phones.values()]
        if isinstance(group, SimulatedChat):
            threads += [group.chat.received, group.told]
        for received in threads:
            move_late_repeats(received, killer.freezes)
    verdicts = [verdict_on(group, plan.max_plays) for group in groups]
    sends = len(deployment.sandbox.sends)
    return Outcome(groups, verdicts, killer.kills, sends, seconds, deployment.logs(), estimate)


def _wait_for_recovery(redis_url, phone):
    """Telegram posts an update until it is taken. Twilio has given up, and posts nothing more."""
    if channel_of(phone.address) == "telegram":
        return phone.resend()
    text = Inbound(phone.last_webhook["MessageSid"], phone.address, "")
    with suppress(RedisError), connect(redis_url) as redis:  # afresh, in case of a failover
        if not Store(redis).unseen([text]):
            return 200
    return 0


def _deployment(plan, folder):
    # No turn ever times out, so a lost prompt leaves its game stuck for the referee to see.
    settings = {"CHALLENGE_SECONDS": "2", "TURN_SECONDS": "86400", "MAX_PLAYS": str(plan.max_plays)}
    if not plan.dedupe:
        settings["PYTHONPATH"] = f"{WITHOUT_DEDUPE}{os.pathsep}{ROOT}"
    faults = replace(plan.faults, seed=plan.seed)
    return Deployment(
        folder, settings, webs=2, workers=2, channels=CHANNELS, faults=faults, durable=True
    )


def _groups(plan, deployment):
    for number, (new, seats), extras in zip(range(plan.groups), cycle(TABLES), cycle(plan.extras)):
        seed = f"{plan.seed} {number}"
        if new.startswith("/"):
            players = _players(seats, seed, talks=0)
            phones = _phones(deployment, players, ["telegram"] * (seats - 1) + ["sms"])
            yield SimulatedChat(deployment.sandbox, players, phones, new)
            continue
        players = _players(seats, seed, TALKS)
        players += [Watcher(n, seed, talks=TALKS) for n in WATCHER_NAMES[: len(extras.watchers)]]
        channels = [CHANNELS[(number + n) % len(CHANNELS)] for n in range(seats)]
        phones = _phones(deployment, players, [*channels, *extras.watchers])
        urls = [web.url for web in deployment.webs]
        yield TypingGroup(
            deployment.sandbox, players, phones, new, urls, extras.plays_on_page, seed
        )


def _players(seats, seed, talks):
    habits = {"bluffs": 0.2, "calls": 0.1, "oks": 0.85, "talks": talks}
    return [TiringPlayer(name, seed, **habits) for name in NAMES[:seats]]


def _phones(deployment, players, channels):
    return [deployment.phone(c, p.name) for c, p in zip(channels, players, strict=True)]


def _start(group, seconds):
    with suppress(TimeoutError):  # the referee will find the game stuck
        group.gather(seconds).deal().play()
