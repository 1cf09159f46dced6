"""What the smallest deployment asks of Redis: commands when idle, and connections after a game."""

import time

from tests.benchmarks.figures import Figure
from tests.end_to_end.steps import all_sent, players
from tests.support.deployment import Deployment
from tests.support.simulated_players import SimulatedGroup

DEFAULTS = {"WEB_CONCURRENCY": "2", "CHALLENGE_SECONDS": "3"}
SETTLING_SECONDS = 2
EVERY_CHANNEL = "three channels", ("sms", "whatsapp", "telegram"), "https://games.example.com"
POLLING = "Telegram by polling", ("telegram",), None


def measure(folder, size):
    seconds = size(20, 120)  # the longer includes the rare chores of RQ's workers
    for name, channels, public_url in size([EVERY_CHANNEL], [EVERY_CHANNEL, POLLING]):
        (folder / name).mkdir()
        deployment = Deployment(folder / name, DEFAULTS, channels=channels, public_url=public_url)
        with deployment:
            redis = deployment.redis.client
            time.sleep(SETTLING_SECONDS)
            before = redis.info()["total_commands_processed"]
            time.sleep(seconds)
            rate = (redis.info()["total_commands_processed"] - before - 1) / seconds
            yield Figure(f"Idle Redis commands a second, {name}", [rate], "{:.1f}", at_most=5)
            _play_a_game_of_eight(deployment, channels[0])
            # Pools never close a connection, so this is the most that they held. One is ours.
            connections = redis.info()["connected_clients"] - 1
            yield Figure(f"Redis connections, {name}", [connections], "{:.0f}", at_most=20)


def _play_a_game_of_eight(deployment, channel):
    phones = [deployment.phone(channel) for _ in range(8)]
    with SimulatedGroup(deployment.sandbox, players(8), phones, "NEW quick") as group:
        group.gather().deal().play().finish()
    all_sent(deployment)
