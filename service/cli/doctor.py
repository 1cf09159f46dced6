"""`bluffline doctor`."""

from collections.abc import Iterator

import click

from service.channels import PROVIDERS
from service.channels.findings import Finding, Obstacle, Verdict, failed
from service.cli import local_checks
from service.cli.report import show
from service.settings import BadSettings, load_settings

CHECKS = (
    local_checks.check_settings,
    local_checks.check_redis,
    local_checks.check_public_url,
    *(provider.check for provider in PROVIDERS),
)


@click.command()
def doctor() -> None:
    """Check the settings, Redis, the workers and each channel. Changes nothing."""
    failures = 0
    for finding in _examine():
        show(finding)
        failures += finding.verdict is Verdict.FAILED
    if failures:
        click.echo(f"\n{failures} to mend.")
        raise SystemExit(1)
    click.echo("\nNothing failed.")


def _examine() -> Iterator[Finding]:
    try:
        settings = load_settings()
    except BadSettings as bad:
        for line in str(bad).splitlines():
            yield failed(line, "Set it in the environment or .env. The other checks wait for it.")
        return
    for check in CHECKS:
        try:
            yield from check(settings)
        except Obstacle as obstacle:
            yield obstacle.finding
