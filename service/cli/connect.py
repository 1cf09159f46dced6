"""`bluffline connect`: point the providers' webhooks at this service."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from service.channels import PROVIDERS
from service.channels.findings import Adjustment, Obstacle, ok
from service.cli.report import show
from service.settings import load_settings


@click.command()
@click.option("--yes", "-y", is_flag=True, help="Make the changes without asking.")
def connect(yes: bool) -> None:
    """Point the Twilio numbers and the Telegram bot here, after showing what would change."""
    settings = load_settings()
    changes: list[Adjustment] = []
    obstacles: list[Obstacle] = []
    for provider in PROVIDERS:
        with _collect_obstacles(obstacles):
            changes += provider.changes(settings)

    for change in changes:
        click.echo(f"{change.what}\n  now:  {change.now}\n  then: {change.wanted}")
    if changes and not yes:
        click.confirm("Make these changes?", abort=True)
    for change in changes:
        with _collect_obstacles(obstacles):
            change.apply()
            show(ok(f"{change.what} is set."))

    if not changes and not obstacles:
        show(ok("Nothing to change."))
    for provider in PROVIDERS:
        with suppress(Obstacle):  # which has been shown above
            for finding in provider.manual_steps(settings):
                show(finding)
    if obstacles:
        raise SystemExit(1)


@contextmanager
def _collect_obstacles(obstacles: list[Obstacle]) -> Iterator[None]:
    """Show an obstacle and add it to the list, so that the other provider is still connected."""
    try:
        yield
    except Obstacle as obstacle:
        show(obstacle.finding)
        obstacles.append(obstacle)
