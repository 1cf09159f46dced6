"""Fitting phrases into as few SMS segments as they allow."""

from collections.abc import Sequence

from service.games.base import Phrase
from service.model.segments import segments

Phrases = Sequence[Phrase]


def fit(phrases: Phrases, plain: bool, briefest: int = 2) -> tuple[str, int]:
    """Returns the fullest wording among those that cost least, and its number of segments."""
    best = _joined(phrases, 0)
    if not plain or (fewest := segments(best)) == 1:
        return best, 1
    for brevity in range(1, briefest + 1):
        shorter = _joined(phrases, brevity)
        if (cost := segments(shorter)) < fewest:
            best, fewest = shorter, cost
    return best, fewest


def _joined(phrases: Phrases, brevity: int) -> str:
    chosen = [p if isinstance(p, str) else p[min(brevity, len(p) - 1)] for p in phrases]
    return " ".join(filter(None, chosen)).replace(" \n", "\n")
