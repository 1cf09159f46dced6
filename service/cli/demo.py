"""`bluffline demo`: run the service against the sandbox, with a page of phones."""

from pathlib import Path
from secrets import token_urlsafe
from tempfile import TemporaryDirectory

import click

from service.cli.ports import listen
from service.cli.processes import run_together
from service.demo.environment import DemoSettings
from service.demo.launch import demo_running
from service.settings import load

GRACE_SECONDS = 3  # nothing outlives the demo, so there is little to finish


@click.command()
def demo() -> None:
    """Play in the browser, with no account and no Redis."""
    settings, admin_token = load(DemoSettings), token_urlsafe(18)
    greeting = (
        f"Bluffline's demo is at {settings.url}\nAdmin token: {admin_token}\nCtrl-C stops it."
    )
    with (
        listen("127.0.0.1", settings.port, "bluffline demo") as listener,
        demo_running(settings, listener, admin_token) as environment,
        TemporaryDirectory(prefix="bluffline-") as folder,  # so that web and worker find no .env
    ):
        run_together(
            GRACE_SECONDS,
            if_orphaned="KILL",  # Redis dies with this process, so no work could be finished
            environment=environment,
            folder=Path(folder),
            on_start=lambda: click.echo(greeting),
        )
