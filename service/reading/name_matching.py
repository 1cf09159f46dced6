"""Comparing names, whatever their case, accents or alphabet."""

import re

from anyascii import anyascii

from service.model.commands import Situation

# Letters of other alphabets that pass for Latin ones, which their sound would not show.
_LOOKS_LATIN = str.maketrans(
    "АВЕКМНОРСТУХЅІЈаеорсухѕіјΑΒΕΖΗΙΚΜΝΟΡΤΥΧον", "ABEKMHOPCTYXSIJaeopcyxsijABEZHIKMNOPTYXov"
)
_LOOKS_ALIKE = str.maketrans("01", "ol")
_NOT_PLAIN = re.compile(r"[^A-Za-z0-9]+")


def plain(name: str) -> str:
    return _NOT_PLAIN.sub("", name if name.isascii() else anyascii(name))


def name_key(name: str) -> str:
    return plain(name).lower()


def same_name(a: str, b: str) -> bool:
    """Whether a reader could take one for the other: case, accents and look-alikes aside."""
    return not _appearances(a).isdisjoint(_appearances(b))


def seats_named(word: str, situation: Situation) -> list[int]:
    """The seats of the players whom this word names."""
    keys = {name_key(word), name_key(word.removesuffix("s"))}  # "Sam's"
    return [
        seat
        for seat, spellings in enumerate(situation.names)
        if any(name_key(spelling) in keys for spelling in spellings)
    ]


def _appearances(name: str) -> set[str]:
    spellings = {plain(name), plain(name.translate(_LOOKS_LATIN))}
    spellings |= {spelling.replace("I", "l") for spelling in spellings}
    return {spelling.lower().translate(_LOOKS_ALIKE) or name for spelling in spellings}
