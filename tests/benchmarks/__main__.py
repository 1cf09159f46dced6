"""`make bench`, or `make bench ARGS="cost webhooks"` for some. Run it on an idle Linux machine.

Each benchmark yields figures, and asserts that the service did the right thing meanwhile. It is
given an empty folder, and `size(short, long)`, which picks the one that this run wants.
"""

import signal
import time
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
    start,
    two_of_each,
    webhooks,
)
from tests.benchmarks.figures import heading

USUAL = {
    "webhooks": webhooks.measure,
    "deadlines": deadlines.measure,
    "pages": pages.measure,
    "two-of-each": two_of_each.measure,
    "sending": sending.measure,
    "redis": redis_use.measure,
    "cost": cost.measure,
}
ALL = USUAL | {"scale": scale.measure, "pauses": pauses.measure, "start": start.measure}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(ALL)))
@click.option("--long", "is_long", is_flag=True, help="More samples, and every benchmark.")
def main(names, is_long):
    """Print each figure beside its aim. Only a wrong result fails: a missed aim does not."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that nothing is left running

    def size(short, long):
        return long if is_long else short

    began = time.monotonic()
    wrong = [name for name in names or size(USUAL, ALL) if not _run(name, size)]
    minutes, seconds = divmod(round(time.monotonic() - began), 60)
    click.echo(f"Total: {minutes} min {seconds} s")
    if wrong:
        raise click.ClickException(f"wrong results in {', '.join(wrong)}")


def _run(name, size):
    """Returns whether its results were right."""
    click.echo(heading(name))
    began = time.monotonic()
    try:
        with TemporaryDirectory() as folder:
            for figure in ALL[name](Path(folder), size):
                click.echo(figure.row())
    except (AssertionError, TimeoutError) as error:
        click.echo(f"  WRONG: {error}\n")
        return False
    click.echo(f"  ({time.monotonic() - began:.0f} s)\n")
    return True


if __name__ == "__main__":  # a benchmark's own processes import this again
    main()
