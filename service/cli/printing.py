"""How a finding is printed."""

import click

from service.channels.findings import Finding


def show(finding: Finding) -> None:
    mark, colour = finding.verdict.value
    click.echo(f"{click.style(mark.ljust(4), fg=colour, bold=True)}  {finding.fact}")
    if finding.remedy:
        click.echo(f"      -> {finding.remedy}")
