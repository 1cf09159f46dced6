"""`python -m tests.chaos`, which is `make chaos`."""

import shutil
import signal
import sys
import tempfile
from collections import Counter
from pathlib import Path

import click

from tests.chaos.referee import Kind
from tests.chaos.trial import MOST_OVERESTIMATE, MOST_REPEATS, Plan, run


@click.command(context_settings={"show_default": True})
@click.option("--seed", default=Plan.seed, help="For the kills, failed sends and players.")
@click.option("--groups", default=Plan.groups, type=click.IntRange(1, 200))
@click.option("--max-plays", default=Plan.max_plays, type=click.IntRange(1, 500))
@click.option("--seconds", default=Plan.seconds, help="After this, an unfinished game is stuck.")
@click.option("--dedupe/--no-dedupe", default=True, help="Plant a fault, to see the referee fail.")
def main(**options):
    """Play games while processes and Redis are killed or stalled and one send in ten fails."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that nothing is left running
    plan, folder = Plan(**options), Path(tempfile.mkdtemp(prefix="bluffline-chaos-"))
    with click.progressbar(length=plan.groups, label="Games finished", show_pos=True) as bar:
        outcome = run(plan, folder, lambda finished: bar.update(finished - bar.pos))
    for label, figure in figures(outcome):
        click.echo(f"{label:<26}{figure}")
    if outcome.has_passed:
        shutil.rmtree(folder)
        click.echo("Passed.")
        return
    for number, (group, verdict) in enumerate(zip(outcome.groups, outcome.verdicts, strict=True)):
        (folder / f"game.{number}.txt").write_text(group.transcript())
        for foul in verdict.fouls:
            click.echo(f"Game {number}, {foul}")
    sys.exit(f"Failed. The transcripts and logs are in {folder}")


def figures(outcome):
    sent = [text for group in outcome.groups for texts in group.sent.values() for text in texts]
    given_up = sum(
        text.tries > 1
        for group in outcome.groups
        for name, texts in group.sent.items()
        for text in texts
        if not group.phones[name].address.startswith("telegram:")
    )
    kills = ", ".join(f"{victim} {count}" for victim, count in sorted(outcome.kills.items()))
    fouls = Counter(foul.kind for foul in outcome.fouls)
    yield "Games", f"{len(outcome.verdicts)} in {outcome.seconds:.0f} s"
    yield "Plays, challenges", f"{outcome.total('plays')}, {outcome.total('challenges')}"
    yield "Plays in the longest game", max(verdict.plays for verdict in outcome.verdicts)
    yield "Mishaps", f"{outcome.kills.total()}: {kills}"
    yield "Texts in", f"{len(sent)}, of which Twilio gave up on {given_up}"
    yield "Texts out", f"{outcome.total('texts')}, from {outcome.sends} sends"
    yield "Lines of talk", outcome.lines_of_talk
    put_down = sum(page.is_down for page in outcome.pages)
    yield "Pages", f"{len(outcome.pages)}, of which {put_down} were put down"
    yield "Announcements overtaken", outcome.total("overtaken")
    for channel, most in MOST_REPEATS.items():
        rate = outcome.repeat_rate(channel)
        yield f"Repeated texts, {channel}", f"{rate:.2%}, which must be under {most:.1%}"
    over = (
        f"{outcome.estimate / outcome.billed - 1:+.1%}, which must be 0 to {MOST_OVERESTIMATE:.0%}"
    )
    yield "Estimate, bill", f"${outcome.estimate:.2f}, ${outcome.billed:.2f}: {over}"
    for kind in Kind:
        yield kind.capitalize(), fouls[kind]


if __name__ == "__main__":
    main()
