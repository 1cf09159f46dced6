"""Games with no processes, to try the referee on. Players answer in a random order, and late."""

from collections import deque
from itertools import count
from random import Random

from tests.chaos.referee import Game, Line, Thread
from tests.support.deployment import PREFIXES
from tests.support.fake_conversation import FakeConversation
from tests.support.simulated_players import NAMES
from tests.support.talkers import Talker, Watcher

SECONDS_A_STEP = 0.001


def play_offline(new, seats, seed, max_plays=40, talks=0, watchers=(), channels=None):
    """Whoever is not named in `channels` has an SMS phone."""
    rng, conversation, steps = Random(seed), FakeConversation(seed, max_plays=max_plays), count()
    habits = {"bluffs": 0.2, "calls": 0.15, "oks": 0.9, "talks": talks}
    players = {name: Talker(name, seed, **habits) for name in NAMES[:seats]}
    players |= {name: Watcher(name, seed, talks=talks) for name in watchers}
    threads = {name: Thread([], [], (channels or {}).get(name, "sms")) for name in players}
    for number, (name, thread) in enumerate(threads.items(), 1001):
        conversation.addresses[name] = f"{PREFIXES[thread.channel]}{number}"
    unread = {name: deque() for name in players}

    def send(name, body):
        threads[name].sent.append(Line(body, next(steps) * SECONDS_A_STEP))
        conversation.text(name, body)
        collect()

    def collect():
        for name, thread in threads.items():
            for body in conversation.inbox[name][len(thread.received) :]:
                thread.received.append(Line(body, next(steps) * SECONDS_A_STEP))
                unread[name].append(body)

    def read(name):
        if line := players[name].talk():
            send(name, line)
        if answer := players[name].answer(unread[name].popleft()):
            send(name, answer)

    host, *friends = players
    send(host, f"{new} {host}")
    for friend in friends:
        send(friend, f"{players[friend].arrives_with} {conversation.group.code} {friend}")
    send(host, "DEAL")
    while (readers := [name for name in players if unread[name]]) or conversation.group.table:
        is_window = conversation.group.table and conversation.group.view().window
        if not readers or (is_window and rng.random() < 0.05):
            assert is_window, conversation.transcript
            conversation.wait_for_deadline()
            collect()
        else:
            read(rng.choice(readers))
    watching = {name: threads.pop(name) for name in watchers}
    return Game(threads, max_plays, watching)
