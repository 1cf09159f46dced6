"""`make chaos` in small, and the same run with a fault planted."""

from dataclasses import replace

from service.sandbox import Faults
from tests.chaos.referee import Kind
from tests.chaos.trial import MOST_OVERESTIMATE, MOST_REPEATS, Extras, Plan, run


def test_games_survive_every_kind_of_kill(tmp_path):
    outcome = run(Plan(groups=16, max_plays=8, seconds=400), tmp_path)

    assert outcome.fouls == []
    # So few texts leave much to chance, so the limits are looser than those of a whole run.
    for channel, most in MOST_REPEATS.items():
        assert outcome.repeat_rate(channel) < max(2 * most, 0.02)
    assert outcome.billed <= outcome.estimate <= outcome.billed * (1 + 2 * MOST_OVERESTIMATE)
    assert len(outcome.kills) == 11
    assert outcome.sends > outcome.total("texts") > 16 * 8
    assert outcome.lines_of_talk > 0
    assert {page.is_down for page in outcome.pages} == {True, False}
    assert "Traceback" not in outcome.logs


def test_the_referee_fails_a_service_that_does_not_dedupe(tmp_path):
    faults = Faults(duplicate_webhooks=0.5)
    plan = Plan(groups=3, max_plays=4, seconds=200, faults=faults, kills=False, dedupe=False)

    # A page that is put down would hold its game up for 15 s.
    outcome = run(replace(plan, extras=(Extras(),)), tmp_path)

    assert not outcome.has_passed
    assert Kind.DOUBLED_MOVE in {foul.kind for foul in outcome.fouls}
