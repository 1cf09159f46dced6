"""Segments and dollars a game, for four returning players who never send OK.

Games run through the conversation with no waiting. In a long run some also go through the real
processes, whose bill is read from the texts that the sandbox carried.
"""

import re
from contextlib import ExitStack
from random import Random

from service.model.segments import segments
from service.model.units import DOLLAR
from service.settings import Settings
from tests.benchmarks.figures import Figure
from tests.support.deployment import Deployment
from tests.support.fake_conversation import SMS, FakeConversation
from tests.support.player import Casual, moves_in
from tests.support.simulated_players import NAMES, SimulatedGroup

SEATS = 4
GAME_CAP = round(Settings.model_construct().game_budget * DOLLAR)  # the default GAME_DOLLARS
OTHER_KINDS = ("party", "clockwise", "full", "matching", "matching quick")
THINKING_SECONDS, WINDOW_SECONDS = 3, 4
NUMBERED = re.compile(r"#(\d+) \w+ (played|called BS)")


class ThinkingGroup(SimulatedGroup):
    """People take a moment over a text, and answer only the newest that has reached them."""

    def _play(self, player):
        unread, rng = self._unread[self.phones[player.name].address], Random(player.rng.random())
        while text := unread.get():
            answer = player.answer(text.body)
            self._stopped.wait(rng.uniform(0, THINKING_SECONDS) if answer else 0)
            if answer and unread.empty():
                self.send(player.name, answer)


def measure(folder, size):
    yield from _games_of("quick", 600, dollars_aim=1.20)  # fewer would be some cents out
    for kind in size((), OTHER_KINDS):
        yield from _games_of(kind, 200)
    solos = [_solo(seed) for seed in range(size(50, 600))]
    yield Figure("Segments sent in a phone's first SOLO", solos, "{:.0f}")
    if games := size(0, 151):
        real = _play_for_real(folder, games)
        yield Figure("Cost of a game, quick, through the real processes", real, "${:.2f}", 1.20)


def _games_of(kind, games, dollars_aim=None):
    dollars, rates, plays = zip(*(_simulate(kind, seed) for seed in range(games)), strict=True)
    rate_aim = 1.3 if "matching" in kind else 1.05
    yield Figure(f"Cost of a game, {kind}", dollars, "${:.3f}", at_most=dollars_aim)
    yield Figure("  its plays", plays, "{:.0f}")
    yield Figure("  segments a player, for each play or call", rates, "{:.3f}", at_most=rate_aim)


def bill(received, sent):
    micro = sum(map(segments, received)) * SMS.price_in + sum(map(segments, sent)) * SMS.price_out
    return micro / 1e6


def _simulate(kind, seed):
    """People answer in a random order, and not at all once a newer text has reached them."""
    conversation = FakeConversation(seed, public_url="https://games.example.com", game_cap=GAME_CAP)
    rng = Random(seed)
    players = {name: Casual(name, seed) for name in NAMES[:SEATS]}
    conversation.gather(*players, new=f"new {kind}")
    for name in players:
        conversation.text(name, "leave")
    conversation.sent.clear()
    conversation.inbox.clear()

    host, *friends = players
    conversation.text(host, f"NEW {kind}")
    typed = [(name, f"JOIN {conversation.group.code}") for name in friends] + [(host, "DEAL")]
    for name, body in typed:
        conversation.text(name, body)
    dealt, read, pending = len(conversation.sent), dict.fromkeys(players, 0), {}
    while conversation.group.table:
        for name, player in players.items():
            for text in conversation.inbox[name][read[name] :]:
                pending[name] = player.answer(text)
            read[name] = len(conversation.inbox[name])
        if waiting := [name for name, body in pending.items() if body]:
            name = rng.choice(waiting)
            typed.append((name, pending.pop(name)))
            conversation.text(*typed[-1])
        else:
            conversation.wait_for_deadline()

    bodies = [text.body for text in conversation.sent]
    moves = [move for body in bodies for move in moves_in(body)]
    events = {found.groups() for move in moves if (found := NUMBERED.match(move))}
    between = [body for body in bodies[dealt:] if not re.match(r"\w+ wins?\b|A tie(!| on)", body)]
    rate = sum(map(segments, between)) / SEATS / len(events)
    plays = sum(verb == "played" for _, verb in events)
    return bill([f"NEW {kind}", *(body for _, body in typed)], bodies), rate, plays


def _solo(seed):
    """With nobody to wait for, this player does send OK."""
    conversation, player, body = FakeConversation(seed), Casual("Ann", seed), "SOLO"
    player.oks = 1
    while not player.has_finished:
        read = len(conversation.sent)
        conversation.text("Ann", body)
        for text in conversation.sent[read:]:
            body = player.answer(text.body)
    return sum(text.segments for text in conversation.sent)


def _play_for_real(folder, games):
    settings = {"CHALLENGE_SECONDS": str(WINDOW_SECONDS)}
    with Deployment(folder, settings) as deployment, ExitStack() as stack:
        deployment.sandbox.twilio.callbacks = False
        tables = [[deployment.phone() for _ in range(SEATS)] for _ in range(games)]
        groups = [_returning(deployment, phones, seed) for seed, phones in enumerate(tables)]
        for group in groups:
            stack.enter_context(group).gather().deal().play()
        return [
            bill(
                [text.body for sent in group.finish(seconds=300).sent.values() for text in sent],
                [body for phone in group.phones.values() for body in phone.texts[phone.before :]],
            )
            for group in groups
        ]


def _returning(deployment, phones, seed):
    for phone in phones:
        phone.send("NEW")
        phone.send("LEAVE")
        phone.expect("You left")
        phone.before = len(phone.received)
    players = [Casual(name, seed) for name in NAMES[:SEATS]]
    return ThinkingGroup(deployment.sandbox, players, phones, new="NEW quick")
