"""Drawing an evening's steps from a seed, playing them, and shrinking those that fail."""

from collections import Counter
from random import Random
from traceback import extract_tb
from typing import NamedTuple

from tests.simulation import checks
from tests.simulation.actions import ACTIONS
from tests.simulation.evening import Evening

DRAWS = 600  # about half will not apply when their time comes
OPENING = ["start", "join", "join"]


class Step(NamedTuple):
    action: str
    dice: int  # for every choice and shuffle in it, so that it needs no other step's


class Run(NamedTuple):
    seed: int
    steps: list[Step]  # only those that applied
    tally: Counter
    transcript: str
    check: str = ""  # that failed; or the function that raised
    complaint: str = ""

    def __str__(self):
        return f"{self.transcript}\nSeed {self.seed}, {self.check}: {self.complaint}"


def draw(seed, without=()):
    dice = Random(f"steps {seed}")
    names = [name for name in ACTIONS if name not in without]
    # Each evening has its own leanings, so that rare things sometimes happen together.
    weights = [ACTIONS[name].weight * dice.choice([0.3, 1, 1, 3]) for name in names]
    actions = [*OPENING, *dice.choices(names, weights, k=DRAWS), "settle"]
    return [Step(action, dice.getrandbits(32)) for action in actions]


def play(seed, steps):
    taken, check, complaint = [], "", ""
    with Evening(seed).watched() as evening:
        try:
            for step in steps:
                _take(step, evening, taken)
        except Exception as error:  # a crash is worth shrinking too
            check = extract_tb(error.__traceback__)[-1].name
            complaint = str(error) if isinstance(error, AssertionError) else repr(error)
    return Run(seed, taken, evening.tally, evening.transcript, check, complaint)


def _take(step, evening, taken):
    action, dice = ACTIONS[step.action], evening.rng
    dice.seed(step.dice)
    in_turn = dice.sample(action.among, len(action.among))
    if not (who := next((each for each in in_turn if action.suits(evening, each)), None)):
        return
    taken.append(step)
    for player in evening.players.values():
        player.usage = {}  # a phone that is over its limits is told less, by design
    action.do(evening, who, dice)
    checks.after_each_step(evening)


def shrink(run):
    """Remove ever smaller stretches of steps, for as long as the same check fails."""
    size = len(run.steps) // 2
    while size:
        before, start = len(run.steps), 0
        while start < len(run.steps):
            shorter = play(run.seed, run.steps[:start] + run.steps[start + size :])
            if shorter.check == run.check:
                run = shorter
            else:
                start += size
        if len(run.steps) == before:
            size //= 2
    return run


def runs(seeds, steps, without=()):
    """One for each seed, until they have taken so many steps in all."""
    for seed in seeds:
        run = play(seed, draw(seed, without))
        yield run
        if (steps := steps - len(run.steps)) <= 0:
            return
