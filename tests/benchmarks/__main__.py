"""`make bench`, or `make bench ARGS="cost webhooks"` for some. Run it on an idle machine."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.benchmarks import (
    cost,
    deadlines,
    pages,
    pauses,
    redis_use,
    scale,
    sending,
    solo,
    start,
    webhooks,
)
from tests.benchmarks.figures import chart

BENCHMARKS = {
    "cost": cost.measure,
    "solo": solo.measure,
    "webhooks": webhooks.measure,
    "deadlines": deadlines.measure,
    "sending": sending.measure,
    "scale": scale.measure,
    "pages": pages.measure,
    "redis": redis_use.measure,
    "pauses": pauses.measure,
    "start": start.measure,
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(BENCHMARKS)))
@click.option("--chart", "chart_path", type=click.Path(path_type=Path), help="Write an SVG here.")
def main(names, chart_path):
    click.echo("| Measure | Median | Middle half | Target |\n|---|---|---|---|")
    figures = []
    for name in names or BENCHMARKS:
        with TemporaryDirectory() as folder:
            for figure in BENCHMARKS[name](Path(folder)):
                figures.append(figure)
                click.echo(figure.row())
    if chart_path:
        chart_path.write_text(chart(figures))
    raise SystemExit(not all(figure.is_met for figure in figures))


if __name__ == "__main__":  # the pages run in a process that imports this again
    main()
