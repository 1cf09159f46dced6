"""`bluffline connect`: point the providers' webhooks at this service."""

import click

from service.channels import PROVIDERS
from service.channels.findings import Adjustment, Obstacle, SetupStep, Verdict, ok
from service.cli.printing import show
from service.settings import load_settings


@click.command()
@click.option("--yes", "-y", is_flag=True, help="Make the changes without asking.")
def connect(yes: bool) -> None:
    """Point the Twilio numbers and the Telegram bot here, after showing what would change."""
    settings = load_settings()
    steps: list[SetupStep] = []
    for provider in PROVIDERS:
        try:
            steps += provider.changes(settings)
        except Obstacle as obstacle:  # the other provider can still be connected
            steps.append(obstacle.finding)
    changes = [step for step in steps if isinstance(step, Adjustment)]
    for change in changes:
        click.echo(f"{change.what}\n  now:  {change.now}\n  then: {change.wanted}")
    if changes and not yes:
        click.confirm("Make these changes?", abort=True)

    findings = [step.make() if isinstance(step, Adjustment) else step for step in steps]
    has_failed = any(finding.verdict is Verdict.FAILED for finding in findings)
    for finding in findings if changes or has_failed else [ok("Nothing to change."), *findings]:
        show(finding)
    raise SystemExit(int(has_failed))
