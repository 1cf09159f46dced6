"""`python -m tests.simulation`"""

import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count

import click

from tests.simulation.actions import ACTIONS
from tests.simulation.runs import runs, shrink


@click.command(context_settings={"show_default": True})
@click.option("--steps", default=100_000, type=click.IntRange(1))
@click.option("--seed", default=1, help="Of the first evening. The others count on from it.")
@click.option("--processes", default=1, type=click.IntRange(1, 64))
@click.option("--without", multiple=True, type=click.Choice(list(ACTIONS)), metavar="ACTION")
def main(steps, seed, processes, without):
    """Play random evenings, and show the shortest way found to fail each check."""
    started = time.monotonic()
    share = partial(explore, stride=processes, steps=steps / processes, without=without)
    with ProcessPoolExecutor(processes) as pool:
        tallies, actions, failures = zip(
            *pool.map(share, range(seed, seed + processes)), strict=True
        )
    seconds = time.monotonic() - started
    actions, failures = sum(actions, Counter()), [run for each in failures for run in each]

    longest_first = sorted(failures, key=lambda run: -len(run.steps))
    for run in {run.check: run for run in longest_first}.values():
        click.echo(f"{shrink(run)}\n")
    click.echo(f"{actions.total():,} steps in {seconds:.0f} s: {listed(actions)}")
    click.echo(f"They led to: {listed(sum(tallies, Counter()))}")
    if failures:
        sys.exit("Failed: " + ", ".join(f"seed {run.seed} ({run.check})" for run in failures))
    click.echo("Passed.")


def explore(seed, stride, steps, without):
    tally, actions, failures = Counter(), Counter(), []
    for run in runs(count(seed, stride), steps, without):
        tally.update(run.tally, evenings=1)
        actions.update(step.action for step in run.steps)
        if run.check:
            failures.append(run)
    return tally, actions, failures


def listed(counts):
    return ", ".join(f"{name} {number:,}" for name, number in counts.most_common())


if __name__ == "__main__":
    main()
