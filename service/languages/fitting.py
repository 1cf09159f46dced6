"""Fitting phrases into as few SMS segments as they allow."""

from collections.abc import Callable, Iterator
from operator import itemgetter

from service.languages.catalogue import Phrases
from service.model.segments import segments

NEW_LINE = "\n"
BRIEFEST = 3  # the index of a message's fourth and shortest form
LONGEST_CHAT_MESSAGE = 1000  # characters, well inside WhatsApp's limit of 1,600


def fit(
    phrases: Phrases,
    plain: bool,
    briefest: int = BRIEFEST,
    with_short_names: Callable[[], Phrases] = tuple,
) -> tuple[str, int]:
    """Returns the fullest wording among those that cost least, and its number of segments.

    Spare words go first, then the ends of long names, and only then a fact.
    """

    def wordings() -> Iterator[str]:
        yield _joined(phrases, 0)
        yield _joined(phrases, 1)
        shortened = with_short_names() or phrases
        yield from (_joined(shortened, brevity) for brevity in range(1, briefest + 1))

    costs = {}
    for wording in wordings():
        costs[wording] = segments(wording) if plain else 1
        if costs[wording] == 1:
            break
    return min(costs.items(), key=itemgetter(1))


def shortest_length(phrases: Phrases) -> int:
    return len(_joined(phrases, BRIEFEST))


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
