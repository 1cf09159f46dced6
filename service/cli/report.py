"""How a finding is printed."""

import click

from service.channels.findings import Finding, Verdict

COLOURS = {
    Verdict.OK: "green",
    Verdict.UNCHECKED: "blue",
    Verdict.WARNING: "yellow",
    Verdict.FAILED: "red",
}


def show(finding: Finding) -> None:
    mark = click.style(f"{finding.verdict.value:4}", fg=COLOURS[finding.verdict], bold=True)
    click.echo(f"{mark}  {finding.fact}")
    if finding.remedy:
        click.echo(f"      -> {finding.remedy}")
