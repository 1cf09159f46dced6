"""What the default processes ask of Redis: connections after a game, and commands when idle."""

import time

from tests.benchmarks.figures import Figure
from tests.end_to_end.steps import all_sent, jobs_ended, players
from tests.support.deployment import Deployment
from tests.support.simulated_players import SimulatedGroup

IDLE_SECONDS = 120  # long enough to include the rare chores of RQ's workers
DEFAULTS = {"WEB_CONCURRENCY": "2", "CHALLENGE_SECONDS": "3"}
SETUPS = {
    "three channels": (("sms", "whatsapp", "telegram"), "https://games.example.com"),
    "Telegram by polling": (("telegram",), None),
}


def measure(folder):
    for name, (channels, public_url) in SETUPS.items():
        (folder / name).mkdir()
        deployment = Deployment(folder / name, DEFAULTS, channels=channels, public_url=public_url)
        with deployment:
            _play_a_game_of_eight(deployment, channels[0])
            redis = deployment.redis.client
            # Pools never close a connection, so this is the most that they held. One is ours.
            connections = redis.info()["connected_clients"] - 1
            jobs_ended(deployment)
            before = redis.info()["total_commands_processed"]
            time.sleep(IDLE_SECONDS)
            rate = (redis.info()["total_commands_processed"] - before - 1) / IDLE_SECONDS
        yield Figure(f"Redis connections, {name}", [connections], "{:.0f}", at_most=16)
        yield Figure(f"Idle Redis commands a second, {name}", [rate], "{:.1f}", at_most=3)


def _play_a_game_of_eight(deployment, channel):
    phones = [deployment.phone(channel) for _ in range(8)]
    with SimulatedGroup(deployment.sandbox, players(8), phones, "NEW quick") as group:
        group.gather().deal().play().finish()
    all_sent(deployment)
