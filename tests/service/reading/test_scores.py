"""The labelled sentences of `sentences/`. They and their labels are model-written."""

from pathlib import Path

import pytest

from tests.service.reading.scoring import judge, rows_of

FOLDER = Path(__file__).parent / "sentences"
LEAST_RIGHT = {"practice": 0.98, "held_back": 0.96}


@pytest.mark.parametrize("name", LEAST_RIGHT)
def test_nearly_all_are_read_right_and_none_makes_a_costly_mistake(name):
    verdicts = [(row, *judge(*row)[1:]) for row in rows_of(FOLDER / f"{name}.tsv")]
    assert not [row for row, _, is_costly in verdicts if is_costly]
    assert sum(is_right for _, is_right, _ in verdicts) >= LEAST_RIGHT[name] * len(verdicts)
