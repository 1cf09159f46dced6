"""`bluffline doctor`: check a deployment, and say how to fix what is wrong."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import click

from service.channels import PROVIDERS
from service.channels.findings import Finding, Obstacle, Verdict, failed
from service.cli import local_checks, redis_checks
from service.cli.live_check import follow_a_text
from service.cli.own_redis import prefer_own_redis
from service.cli.printing import show
from service.settings import BadSettings, Settings, load_settings

Check = Callable[[Settings], Iterable[Finding]]

CHECKS: tuple[Check, ...] = (
    local_checks.check_settings,
    redis_checks.check_redis,
    local_checks.check_public_url,
    *(provider.check for provider in PROVIDERS),
)


@click.command()
@click.option("--live", is_flag=True, help="Then follow a text from your phone, and its answer.")
@click.option(
    "--wait",
    type=click.IntRange(1, 3600),
    default=120,
    show_default=True,
    help="Seconds to wait for each step of --live.",
)
def doctor(live: bool, wait: int) -> None:
    """Check the settings, Redis, the workers and each channel. Changes no game or setting."""
    checks = list(CHECKS)
    if live:
        checks.append(partial(follow_a_text, seconds=wait))
    counts = Counter[Verdict]()
    for finding in _run_checks(checks):
        show(finding)
        counts[finding.verdict] += 1
    if failures := counts[Verdict.FAILED]:
        click.echo(f"\n{failures} to mend.")
        raise SystemExit(1)
    click.echo("\nNothing failed." + " Read each warning above." * bool(counts[Verdict.WARNING]))


def _run_checks(checks: Iterable[Check]) -> Iterator[Finding]:
    try:
        settings = prefer_own_redis(load_settings())
    except BadSettings as bad:
        for line in str(bad).splitlines():
            yield failed(line, "Set it in the environment or .env. The other checks wait for it.")
        return
    for check in checks:
        try:
            yield from check(settings)
        except Obstacle as obstacle:
            yield obstacle.finding
