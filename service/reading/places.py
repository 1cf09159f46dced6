"""A place beside a time, which gives its zone: "7pm London" or "19:00 hora de Madrid"."""

import re
from functools import cache

from service.languages.folders import OTHER_CODES
from service.reading.lexicon import LEXICONS
from service.reading.moments import END_OF_A_TIME, is_about_a_time
from service.reading.patterns import WordTable
from service.reading.quiet import read_whereabouts
from service.reading.time_words import LANGUAGES, in_plain_english
from service.reading.words import visible

_LONGEST_PLACE = 6  # words, as in "hora de Ciudad de México"
_WORD = re.compile(r"[\w+-](?:[\w+/:'’-]|\.(?=\w))*")  # "UTC+5:30" and "p.m" are one each


def take_zone(typed: str) -> tuple[str, str]:
    """The text without the place that it names, and that place's zone, which may be empty."""
    words = list(_WORD.finditer(typed))
    for index, first in enumerate(words):
        for last in reversed(words[index : index + _LONGEST_PLACE]):
            zone = _zone_named(visible(typed[first.start() : last.end()]))
            before, after = typed[: first.start()].rstrip(" ,("), typed[last.end() :].lstrip(" ,.)")
            if zone and _is_meant_as_a_place(before, last[0], after):
                return f"{before} {after}".strip(), zone
    return typed, ""


def _is_meant_as_a_place(before: str, last_word: str, after: str) -> bool:
    """A place must be beside the time: "with Sofia" is not Bulgaria, nor "la tarde" LA."""
    earlier, later = _WORD.findall(before), _WORD.findall(after)
    if later and any(lexicon.is_common(last_word) for lexicon in LEXICONS.values()):
        return False
    if not earlier:
        return not later or is_about_a_time(later[0])
    ends = (" ".join(earlier[-count:]) for count in (1, 3))  # "y media" needs its hour
    return any(END_OF_A_TIME.search(in_plain_english(end)) for end in ends)


def _zone_named(place: str) -> str:
    for name in (place, *(table.translate(lead.sub("", place)) for lead, table in _place_words())):
        # A word like "con" translates to a blank, and no place starts with one.
        if not name.startswith(" ") and (found := read_whereabouts(name)) and found.zone:
            return found.zone
    return ""


@cache
def _place_words() -> list[tuple[re.Pattern[str], WordTable]]:
    return [
        (re.compile(rf"^(?:{language.before_a_place}) ", re.IGNORECASE), LEXICONS[code].words)
        for code, language in zip(OTHER_CODES, LANGUAGES, strict=True)
    ]
