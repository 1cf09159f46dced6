"""Games with no processes, to try the referee on. Players answer in a random order, and late."""

from collections import deque
from itertools import count
from random import Random

from tests.chaos.referee import Game, Line, Thread
from tests.support.fake_conversation import FakeConversation
from tests.support.player import Player
from tests.support.simulated_players import NAMES

SECONDS_A_STEP = 0.001


def play_offline(new, seats, seed, max_plays=40):
    rng, conversation, steps = Random(seed), FakeConversation(seed, max_plays=max_plays), count()
    players = {name: Player(name, seed, bluffs=0.2, calls=0.15, oks=0.9) for name in NAMES[:seats]}
    threads = {name: Thread([], []) for name in players}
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

    host, *friends = players
    send(host, f"{new} {host}")
    for friend in friends:
        send(friend, f"JOIN {conversation.group.code} {friend}")
    send(host, "DEAL")
    while (readers := [name for name in players if unread[name]]) or conversation.group.table:
        is_window = conversation.group.table and conversation.group.view().window
        if not readers or (is_window and rng.random() < 0.05):
            assert is_window, conversation.transcript
            conversation.wait_for_deadline()
            collect()
        elif answer := players[name := rng.choice(readers)].answer(unread[name].popleft()):
            send(name, answer)
    return Game(threads, max_plays)
