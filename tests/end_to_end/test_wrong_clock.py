"""Redis's clock runs an hour ahead for a moment, and is then corrected."""

import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.end_to_end.steps import all_sent, opening_play, players
from tests.support.deployment import Deployment
from tests.support.programs import require, wait_for
from tests.support.simulated_players import SimulatedGroup

SOURCE = Path(__file__).parents[1] / "support/wrong_clock.c"
HOUR_SECONDS = 3_600


@pytest.mark.skipif(sys.platform != "linux", reason="it preloads a library")
def test_sending_and_the_games_clock_go_on(tmp_path):
    library, ahead = tmp_path / "wrong_clock.so", tmp_path / "ahead"
    subprocess.run([require("gcc"), "-shared", "-fPIC", "-o", library, SOURCE], check=True)
    deployment = Deployment(tmp_path, {"SMS_PER_SECOND": "5", "CHALLENGE_SECONDS": "4"})
    deployment.redis.environment = {"LD_PRELOAD": str(library), "SECONDS_AHEAD_FILE": str(ahead)}
    with deployment:
        redis, phones = deployment.redis.client, [deployment.phone() for _ in range(3)]
        group = SimulatedGroup(deployment.sandbox, players(3), phones, "NEW quick").gather().deal()
        opener, play = opening_play(group)

        ahead.write_bytes(bytes(HOUR_SECONDS))
        wait_for(lambda: redis.time()[0] > time.time() + HOUR_SECONDS - 60, "the wrong time")
        group.send(opener, play)
        all_sent(deployment)
        ahead.unlink()

        stranger = deployment.phone()
        stranger.send("hello")
        stranger.expect("SOLO")
        key = f"bluffline:group:{group.code}"
        wait_for(lambda: b'"window":null' in redis.get(key), "the window to close", 60)
