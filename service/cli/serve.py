"""`bluffline serve`: the web and worker processes on one machine."""

import click

from service.channels.base import SEND_TIMEOUT_SECONDS
from service.cli.processes import run_together
from service.settings import load_settings

GRACE_SECONDS = SEND_TIMEOUT_SECONDS + 10  # a send in flight is seen through


@click.command()
def serve() -> None:
    """Run the web and worker processes together, for real phones."""
    settings = load_settings()
    click.echo(f"Serving on {settings.host}:{settings.port}. Ctrl-C stops it.")
    run_together(GRACE_SECONDS)
