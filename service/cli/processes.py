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

from service.supervisor import Supervisor

# Each runs as `python -m`, since an installed wheel has no Procfile and may not be on PATH.
MODULES = {
    "web": ("gunicorn", "--config", "python:service.web.gunicorn_config"),
    "worker": ("workers",),
}


def run_together(
    grace_seconds: float,
    *,
    if_orphaned: Literal["TERM", "KILL"] = "TERM",
    environment: Mapping[str, str] | None = None,
    folder: Path | None = None,
    on_start: Callable[[], object] = lambda: None,
    redis: subprocess.Popen[bytes] | None = None,
) -> None:
    """Run web and worker until a signal comes. If either ends by itself, stop the other and fail.

    The processes get `grace_seconds` to finish their work, which a second signal cuts short.
    `if_orphaned` is the signal that they get if this process is killed.
    `redis` is watched too, but is left for the caller to stop, since they need it until the end.
    """
    supervisor = Supervisor()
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
        failed = supervisor.first_to_end(watched)
        give_up_at = time.monotonic() + grace_seconds
        supervisor.stop(
            children.values(), lambda: supervisor.signals > 1 or time.monotonic() > give_up_at
        )
        with suppress(ProcessLookupError):
            os.killpg(watchdog.pid, signal.SIGKILL)
        for child in children.values():
            child.wait()

    if failed:
        status = watched[failed].returncode
        how = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
        raise click.ClickException(f"The {failed} process {how}, so everything was stopped.")


def start_watchdog(if_orphaned: Literal["TERM", "KILL"]) -> subprocess.Popen[bytes]:
    """Start a shell that leads a new process group, and signals the group when we end.

    It waits for its stdin to close, which happens even if we die by SIGKILL.
    """
    wait_then_signal = f"read _; kill -s {if_orphaned} 0"
    return subprocess.Popen(wait_then_signal, shell=True, stdin=subprocess.PIPE, process_group=0)
