"""Fitting phrases into as few SMS segments as they allow."""

from collections.abc import Callable, Sequence

from service.languages import Phrase
from service.model.segments import segments

Phrases = Sequence[Phrase]

NEW_LINE = "\n"
LONGEST_CHAT_MESSAGE = 1000  # characters; WhatsApp takes the fewest, 1,600


def fit(
    phrases: Phrases,
    plain: bool,
    briefest: int = 2,
    with_short_names: Callable[[], Phrases] = tuple,
) -> tuple[str, int]:
    """Returns the fullest wording among those that cost least, and its number of segments.

    Spare words go first, then the ends of long names, and only then a fact.
    """
    best = _joined(phrases, 0)
    if not plain or (fewest := segments(best)) == 1:
        return best, 1
    shortened = with_short_names() or phrases
    for wording, brevity in ((phrases, 1), (shortened, 1), (shortened, briefest)):
        shorter = _joined(wording, brevity)
        if (cost := segments(shorter)) < fewest:
            best, fewest = shorter, cost
    return best, fewest


def shortest_length(phrases: Phrases) -> int:
    return len(_joined(phrases, 2))


def fill_spare_room(body: str, lines: list[str], plain: bool) -> tuple[str, list[str]]:
    """Add lines to a text, in order, while they cost nothing. Returns it, and the lines left."""
    for done, line in enumerate(lines):
        longer = f"{body}\n{line}"
        if segments(longer) > segments(body) if plain else len(longer) > LONGEST_CHAT_MESSAGE:
            return body, lines[done:]
        body = longer
    return body, []


def _joined(phrases: Phrases, brevity: int) -> str:
    chosen = [p if isinstance(p, str) else p[min(brevity, len(p) - 1)] for p in phrases]
    joined = " ".join(filter(None, chosen))
    return joined.replace(" \n", "\n").replace("\n ", "\n").removeprefix("\n")
