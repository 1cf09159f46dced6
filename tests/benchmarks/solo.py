"""Segments that a game of SOLO sends by SMS, against release 1.

Each release plays the same seeds in a process of its own, with `solo_games.py`.
"""

import json
import os
import subprocess
import sys
from statistics import mean

from tests.benchmarks.figures import Figure
from tests.support.releases import RELEASES, ROOT, unpack


def measure(folder):
    ours, release_1 = _play(ROOT), _play(unpack(RELEASES[1], folder))
    for kind, segments in ours.items():
        yield Figure(f"Segments sent in SOLO, {kind}", segments, "{:.0f}")
        yield Figure(f"The same in release 1, {kind}", release_1[kind], "{:.0f}")
        ratio = mean(segments) / mean(release_1[kind])
        yield Figure(f"SOLO's mean segments against release 1, {kind}", [ratio], at_most=0.75)


def _play(release):
    """The working directory comes first on the path, so the service is that release's."""
    command = [sys.executable, "-m", "tests.benchmarks.solo_games"]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return json.loads(subprocess.check_output(command, cwd=release, env=environment))
