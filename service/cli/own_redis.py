"""The Redis that `play` and `serve --own-redis` run, with its files in `bluffline-data/`.

It listens only on a socket in that folder, so it needs no free port and no other user can reach it.
"""

import fcntl
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import click
from redis import RedisError

from service.channels.findings import Obstacle
from service.cli import redis_checks
from service.cli.processes import start_watchdog
from service.settings import Settings
from service.supervisor import POLL_SECONDS

FOLDER = Path("bluffline-data")
LOG, SOCKET = FOLDER / "redis.log", FOLDER / "redis.sock"
OWN_REDIS_URL = f"unix://?path={SOCKET}"  # relative, since a socket's path must be short
# These repeat deploy/redis.conf, which explains them but is not in the installed package.
DURABLE = ("--appendonly", "yes", "--appendfsync", "always", "--save", "3600", "1")
BOUNDED = ("--maxmemory", "512mb")
INSTALL_LINES = {
    "brew": "brew install redis",
    "apt-get": "sudo apt-get install redis-server",
    "dnf": "sudo dnf install valkey",
    "pacman": "sudo pacman -S valkey",
    "apk": "sudo apk add redis",
}


def find_server() -> str:
    if program := shutil.which("redis-server") or shutil.which("valkey-server"):
        return program
    lines = [line for tool, line in INSTALL_LINES.items() if shutil.which(tool)][:1]
    raise click.ClickException(
        "Neither redis-server nor valkey-server is installed. Install one, and try again:\n  "
        + "\n  ".join(lines or INSTALL_LINES.values())
    )


def prefer_own_redis(settings: Settings) -> Settings:
    """Point the settings at the Redis in `FOLDER`, if it is there and REDIS_URL is not set."""
    is_there = "redis_url" not in settings.model_fields_set and os.access(SOCKET, os.W_OK)
    return settings.model_copy(update={"redis_url": OWN_REDIS_URL}) if is_there else settings


@contextmanager
def own_redis_running() -> Iterator[subprocess.Popen[bytes]]:
    listening = ("--port", "0", "--unixsocket", SOCKET.name)
    command = (find_server(), "--dir", FOLDER, *listening, *DURABLE, *BOUNDED)
    with _open_locked_log() as log, start_watchdog("TERM") as watchdog:
        redis = subprocess.Popen(command, stdout=log, stderr=log, process_group=watchdog.pid)
        try:
            _wait_until_usable(redis)
            yield redis
        finally:
            redis.terminate()
            redis.wait()


def _open_locked_log() -> BinaryIO:
    """Open Redis's log and lock it, since two servers in one folder would corrupt the data.

    Redis inherits the open file, so the lock lasts as long as Redis does.
    """
    try:
        FOLDER.mkdir(mode=0o700, exist_ok=True)
        log = LOG.open("ab")
    except OSError as error:
        raise click.ClickException(f"Cannot keep games in {FOLDER}/: {error.strerror}.") from None
    try:
        fcntl.flock(log, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        log.close()
        raise click.ClickException("Bluffline is already running in this folder.") from None
    return log


def _wait_until_usable(process: subprocess.Popen[bytes]) -> None:
    with redis_checks.open_redis(OWN_REDIS_URL) as redis:
        while process.poll() is None:
            with suppress(RedisError):  # Redis refuses commands until it has loaded its files
                redis.ping()
                try:
                    return redis_checks.require_usable(redis)
                except Obstacle as obstacle:
                    raise click.ClickException(str(obstacle)) from None
            time.sleep(POLL_SECONDS)
    raise click.ClickException(f"Redis did not start. {LOG} says why.")
