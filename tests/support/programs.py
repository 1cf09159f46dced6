"""Finding programs and ports, and waiting for what they do."""

import os
import shutil
import socket
import time
from contextlib import suppress
from itertools import cycle, islice

import pytest

# Each test worker has its own ports, below those that the system hands out. Otherwise another
# process could take one while its server is being restarted.
PORTS_A_WORKER = 500
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "").removeprefix("gw") or os.getpid())
_FIRST_PORT = 20_000 + _WORKER % 24 * PORTS_A_WORKER
_PORTS = cycle(range(_FIRST_PORT, _FIRST_PORT + PORTS_A_WORKER))


def require(program):
    """The program's path. Without it a test skips, except in CI, where it fails."""
    path = shutil.which(program)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"{program} is not installed")
    return path


def free_port():
    for port in islice(_PORTS, PORTS_A_WORKER):
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port
    raise OSError("every port of this worker is in use")


def wait_for(condition, what, seconds=30):
    """The condition's first true result."""
    give_up_at = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up_at, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result
