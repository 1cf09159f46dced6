"""Plays SOLO by SMS and prints each game's segments. It uses only what release 1 had too."""

import json
from random import Random

from service.conversation.respond import respond
from tests.support.player import Casual

try:  # this also runs in a checkout of release 1
    from service.addresses import phone_key
    from service.conversation.inputs import Policy, World
    from service.messages import Inbound, Traits
except ModuleNotFoundError:
    from service.model.addresses import phone_key
    from service.model.inputs import Policy, World
    from service.model.messages import Inbound, Traits

GAMES, ADDRESS = 600, "+12025551001"
SMS = Traits(plain=True, lags=True, carrier_rules=True, price_in=8_300, price_out=11_800)
POLICY = Policy({"sms": SMS}, lambda _: "+12025550100", late_ms=0, texts_per_minute=0)


class Phone:
    def __init__(self, seed):
        self._rng, self._now = Random(seed), 1_800_000_000_000
        self._player = self._group = None

    def send(self, body):
        self._now += 10_000
        found = phone_key(ADDRESS), self._player, self._group
        world = World(self._now, self._rng, POLICY, lambda _: None, *found)
        change = respond(world, Inbound("id", ADDRESS, body))
        self._player, self._group = change.player, change.groups[change.player.code]
        return change.texts

    def play_solo(self):
        """Returns the segments that it was sent."""
        player, body, segments = Casual("Ann", self._rng.random()), "SOLO", 0
        player.oks = 1
        while not player.has_finished:
            for text in self.send(body):
                body, segments = player.answer(text.body), segments + text.segments
        return segments


if __name__ == "__main__":
    phones = [Phone(seed) for seed in range(GAMES)]
    games = {kind: [phone.play_solo() for phone in phones] for kind in ("first game", "next game")}
    print(json.dumps(games))
