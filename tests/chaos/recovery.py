"""`python -m tests.chaos.recovery`: how long games fall silent after kill -9 of a worker."""

import signal
import tempfile
import time
from contextlib import ExitStack
from itertools import pairwise
from random import Random
from statistics import median

import click

from service.sandbox import Faults
from tests.support.deployment import Deployment
from tests.support.player import Player, open_play_in
from tests.support.programs import wait_for
from tests.support.simulated_players import NAMES, SimulatedGroup

GROUPS = 6
SETTINGS = {"CHALLENGE_SECONDS": "0.3", "MAX_PLAYS": "100000"}
API_LATENCY = 0.25


def kill_nothing(worker, deployment):
    pass


def kill_whole(worker, deployment):
    worker.kill_all()


def kill_texts(worker, deployment):
    worker.kill_children(deployment.working_on("texts"))


def kill_timeouts(worker, deployment):
    worker.kill_children(deployment.working_on("timeouts"))


# By the number of workers: what is killed, how, and the rate of lost callbacks.
SCENARIOS = {
    2: [
        ("Nothing", kill_nothing, 0),
        ("One of two workers", kill_whole, 0),
        ("One of two workers, and no callback comes", kill_whole, 1),
    ],
    1: [
        ("The only worker's timeouts process", kill_timeouts, 0),
        ("The only worker's texts process", kill_texts, 0),
        ("The same, and no callback comes", kill_texts, 1),
    ],
}


@click.command(context_settings={"show_default": True})
@click.option("--kills", default=6, type=click.IntRange(1, 50), help="For each row.")
def main(kills):
    """Kill workers under running games, and report each kill's longest silence in any game."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that nothing is left running
    rng = Random(1)
    click.echo(f"{'Killed':<44}Median  Worst")
    for workers, scenarios in SCENARIOS.items():
        with ExitStack() as stack:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            faults = Faults(latency=API_LATENCY)
            deployment = Deployment(folder, SETTINGS, workers=workers, faults=faults, durable=True)
            stack.enter_context(deployment)
            groups = [stack.enter_context(endless_game(deployment)) for _ in range(GROUPS)]
            for label, kill, faults.lost_callbacks in scenarios:
                silences = []
                for _ in range(kills):
                    deployment.start()
                    time.sleep(rng.uniform(1, 2))
                    kill(rng.choice(deployment.workers), deployment)
                    silences.append(longest_silence(groups))
                click.echo(f"{label:<44}{median(silences):4.1f} s {max(silences):4.1f} s")


def endless_game(deployment):
    """With no calls, all go out together in every playoff. With no OKs, every window times out."""
    players = [Player(name, oks=0) for name in NAMES[:3]]
    group = SimulatedGroup(
        deployment.sandbox, players, [deployment.phone() for _ in players], "NEW matching"
    )
    return group.gather().deal().play()


def longest_silence(groups):
    """From now until each game has announced two more plays, since one may be on its way."""
    began = time.time()
    goals = {group: latest_play(group) + 2 for group in groups}
    wait_for(lambda: all(latest_play(group) >= goals[group] for group in groups), "plays", 60)
    silences = []
    for group in groups:
        times = sorted(text.at for phone in group.phones.values() for text in phone.received)
        silences += [end - max(start, began) for start, end in pairwise(times)]
    return max(silences)


def latest_play(group):
    recent = [text.body for phone in group.phones.values() for text in phone.received[-4:]]
    plays = filter(None, map(open_play_in, recent))
    return max((int(play["number"]) for play in plays), default=0)


if __name__ == "__main__":
    main()
