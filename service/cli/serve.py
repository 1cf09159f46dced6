"""`bluffline serve`: the web and worker processes on one machine."""

import os
from contextlib import nullcontext

import click

from service.channels.base import SEND_TIMEOUT_SECONDS
from service.cli.own_redis import FOLDER, OWN_REDIS_URL, own_redis_running
from service.cli.ports import listen
from service.cli.processes import run_together
from service.settings import load_settings

GRACE_SECONDS = SEND_TIMEOUT_SECONDS + 10  # long enough to finish a send in flight


@click.command()
@click.option("--own-redis", is_flag=True, help=f"Run a durable Redis too, kept in {FOLDER}/.")
def serve(own_redis: bool) -> None:
    """Run the web and worker processes together, for real phones."""
    run_service(own_redis, "bluffline serve --own-redis")


def run_service(own_redis: bool, command: str, greeting: str = "") -> None:
    """`command` is what to tell the user to run again if the port is taken."""
    settings = load_settings()
    lines = [f"Serving on {settings.host}:{settings.port}. Ctrl-C stops it."]
    if own_redis:
        lines.append(f"Games are kept in {FOLDER}/.")
        if "redis_url" in settings.model_fields_set:
            lines.append("REDIS_URL is set but not used. Unset it, or `doctor` will look there.")
    with own_redis_running() if own_redis else nullcontext() as redis:
        # With a shared Redis this may be a restart, so gunicorn is left to wait for the port.
        if own_redis:
            listen(settings.host, settings.port, command).close()
        click.echo("\n".join([*lines, greeting]).strip())
        environment = os.environ | {"REDIS_URL": OWN_REDIS_URL} if own_redis else None
        run_together(GRACE_SECONDS, environment=environment, redis=redis)
