"""Runs the Procfile's processes together. When one ends, or this process does, all are stopped."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

import click

# Started through this interpreter, since an installed wheel has no Procfile and is not on PATH.
MODULES = {
    "web": ("gunicorn", "--config", "python:service.web.gunicorn_config"),
    "worker": ("workers",),
}
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
POLL_SECONDS = 0.1


def run_together(
    grace_seconds: float,
    *,
    if_orphaned: Literal["TERM", "KILL"] = "TERM",
    environment: Mapping[str, str] | None = None,
    folder: Path | None = None,
    on_start: Callable[[], object] = lambda: None,
    redis: subprocess.Popen[bytes] | None = None,
) -> None:
    """Returns once a signal has stopped them all. If one ends by itself, stops the rest and fails.

    They get `grace_seconds` to finish their work, which a second signal cuts short.
    `if_orphaned` is the signal that they get if this process is killed.
    `redis` is watched too, but is left for the caller to stop, since they need it until the end.
    """
    signals: list[int] = []
    for number in STOP_SIGNALS:
        under_nohup = number == signal.SIGHUP and signal.getsignal(number) == signal.SIG_IGN
        if not under_nohup:
            signal.signal(number, lambda received, _: signals.append(received))

    with start_watchdog(if_orphaned) as watchdog:
        children = {
            name: subprocess.Popen(
                (sys.executable, "-m", *module),
                stdin=subprocess.DEVNULL,
                env=environment,
                cwd=folder,
                process_group=watchdog.pid,
            )
            for name, module in MODULES.items()
        }
        on_start()
        watched = ({"Redis": redis} if redis else {}) | children
        _wait_until(lambda: signals or _ended(watched))
        failed = [] if signals else _ended(watched)
        for child in children.values():
            child.terminate()
        give_up_at = time.monotonic() + grace_seconds
        _wait_until(
            lambda: (
                len(_ended(children)) == len(children)
                or signals[1:]
                or time.monotonic() > give_up_at
            )
        )
        with suppress(ProcessLookupError):
            os.killpg(watchdog.pid, signal.SIGKILL)
        for child in children.values():
            child.wait()

    if failed:
        status = watched[failed[0]].returncode
        how = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
        raise click.ClickException(f"The {failed[0]} process {how}, so everything was stopped.")


def start_watchdog(if_orphaned: Literal["TERM", "KILL"]) -> subprocess.Popen[bytes]:
    """Start a shell that leads a new process group, and signals the group when we end.

    It waits for its stdin to close, which happens even if we die by SIGKILL.
    """
    wait_then_signal = f"read _; kill -s {if_orphaned} 0"
    return subprocess.Popen(wait_then_signal, shell=True, stdin=subprocess.PIPE, process_group=0)


def _ended(processes: Mapping[str, subprocess.Popen[bytes]]) -> list[str]:
    return [name for name, process in processes.items() if process.poll() is not None]


def _wait_until(condition: Callable[[], object]) -> None:
    while not condition():
        time.sleep(POLL_SECONDS)
