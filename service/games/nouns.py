"""Ranks, suits, times and lists, in words."""

from collections.abc import Sequence
from functools import cache

from engine.cards import Claim, Rank, Suit
from service.model.units import HOUR, MINUTE, SECOND

_NAMES: dict[Claim, str] = {
    **{rank: rank.symbol for rank in Rank},
    **{rank: rank.name.title() for rank in (Rank.ACE, Rank.JACK, Rank.QUEEN, Rank.KING)},
    **{suit: suit.name.title().removesuffix("s") for suit in Suit},
}


def plural(claim: Claim) -> str:
    return _NAMES[claim] + "s"


@cache
def claimed(count: int, claim: Claim, adjective: str = "") -> str:
    """With the rank spelled out, since "1 2" would read as two cards."""
    return counted(count, adjective + claim.name.title().removesuffix("s")).replace("Sixs", "Sixes")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def duration(milliseconds: int) -> str:
    if milliseconds < 2 * MINUTE:
        return f"{max(1, milliseconds // SECOND)}s"
    if milliseconds < 2 * HOUR:
        return f"{milliseconds // MINUTE} min"
    return f"{milliseconds // HOUR} hours"


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
