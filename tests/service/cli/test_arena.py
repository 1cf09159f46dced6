import re

import pytest
from click.testing import CliRunner

from service.cli import main


def arena(options):
    return CliRunner().invoke(main, ["arena", *options.split()])


def results(options):
    """The report without its table of timings."""
    return arena(options).stdout.rsplit("\n\n", 1)[0]


def test_it_reports_wins_with_intervals_lengths_and_decision_times():
    report = arena("--rule quick --games 20").stdout
    assert report.startswith("cheat quick, 4 seats, seed 0, games: 20\nPlays a game: mean ")
    wins, low, high = re.search(r"hard +25.0% +(\S+)% +(\S+)% to (\S+)%", report).groups()
    assert float(low) < float(wins) < float(high)
    assert re.search(r"honest x3 +75.0%", report)
    assert re.search(r"hard( +\d+%){4}( +\d+\.\d\d){3}\n", report)


def test_it_reports_wins_by_seat_ties_and_lies():
    report = arena("honest honest --rule party --games 50 --max-plays 1").stdout
    assert "Wins by seat, opener first: 100.0% 0.0%" in report
    assert "Ties: 0 (0.0%)" in report
    lies, lied = re.search(r"Lies a game: mean (\S+)\nThe winner had lied: (\d+)", report).groups()
    assert 0 < int(lied) < 50
    assert float(lies) == round(int(lied) / 50, 1)


def test_the_seed_decides_the_games():
    options = "easy hard --game matching --games 10 --seed"
    first, again, other = (results(f"{options} {seed}").split("\n", 1)[1] for seed in (1, 1, 2))
    assert first == again != other


def test_a_game_that_reaches_the_limit_is_unfinished_and_nobodys_win():
    report = arena("easy honest random --games 1 --max-plays 1").stdout
    assert "Unfinished at the play limit: 1 (100.0%)" in report
    assert len(re.findall(r"33.3% +0.0%", report)) == 3


def test_a_tie_at_the_limit_is_split_in_each_players_share():
    report = arena("hint honest --game matching --games 1 --max-plays 2").stdout
    assert "Ties: 1 (100.0%)" in report
    assert len(re.findall(r"100.0% +50.0%\n", report)) == 2


@pytest.mark.parametrize(
    ("options", "answer"),
    [
        ("hard easy", "cheat takes 3 to 8 players, not 2."),
        ("--game matching" + " easy" * 9, "matching takes 2 to 8 players, not 9."),
        ("hard easy wizard", "'wizard' is not one of 'easy', 'normal', 'hard'"),
        ("--game poker", "'poker' is not one of 'cheat', 'matching'"),
        (
            "--rule fast",
            "cheat has no house rule 'fast'. It has quick, party, clockwise, reveal,",
        ),
        ("--game matching --rule party", "matching has no house rule 'party'. It has quick."),
        ("--rule updown --rule higher", "Choose only one of updown, higher."),
        ("--games 0", "0 is not in the range"),
        ("--max-plays 0", "0 is not in the range"),
        ("--seed lucky", "'lucky' is not a valid integer"),
    ],
)
def test_a_bad_option_gets_a_clear_answer(options, answer):
    result = arena(options)
    assert result.exit_code == 2
    assert answer in result.stderr
