"""QUIET, and the answer to where a player is: a time of day, a city or a zone."""

import re
from functools import cache
from zoneinfo import available_timezones

from service.model.commands import Quiet
from service.model.quiet_hours import MINUTES_A_DAY, fixed_zone
from service.reading.common_words import COMMON_WORDS
from service.reading.name_matching import name_key
from service.reading.words import words_of

_LONGEST_NIGHT = 16 * 60  # minutes
_LARGEST_OFFSET = 14 * 60
_TIME = r"(\d{1,2})(?:[:.h](\d\d))? ?(?:([ap])\.?m?\.?)?"
_KEYWORD = re.compile(r"\W*(?:set |no )?quiet(?: hours| time)?\b[\s:,]*")
_HOURS = re.compile(rf"(?:from )?{_TIME} ?(?:-|to|until|till?) ?{_TIME}")
_LOCAL_TIME = re.compile(
    rf"(?:(?:now|it'?s|it is|my time is|about|around|nearly) )*{_TIME}(?: here| now)*"
)
_OFFSET = re.compile(r"(?:utc|gmt) ?(?:([+-]) ?(\d{1,2})(?::?(\d\d))?)?")
_AROUND_A_PLACE = re.compile(r"^(?:i'?m |i am |i live )?(?:in |on |zone )?|(?: standard)? time$")
_CONTINENTS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Pacific")
_OTHER_NAMES = {
    "America/New_York": "eastern est edt et nyc boston miami washington atlanta",
    "America/Chicago": "central cst cdt ct texas dallas houston",
    "America/Denver": "mountain mst mdt mt",
    "America/Los_Angeles": "pacific pst pdt pt la california sanfrancisco seattle",
    "Europe/London": "uk bst england scotland wales britain",
    "Europe/Paris": "cet cest france germany italy spain",
    "Asia/Kolkata": "india delhi mumbai",
    "Asia/Tokyo": "japan jst",
}
_ALSO_ENGLISH = ("wake", "easter", "center")  # zones whose names are more often plain words
_TIMES_IN_WORDS = {
    **{"in the morning": "am", "in the afternoon": "pm", "in the evening": "pm", "at night": "pm"},
    **{"midnight": "12am", "noon": "12pm"},
}
_SWITCHES = {"on": True, "off": False, "none": False, "never": False, "end": False}


def read_quiet(typed: str) -> Quiet | None:
    """Unknown words after QUIET make the command unclear, unless they are talk: "quiet, you"."""
    text = _tidy(typed)
    if not (keyword := _KEYWORD.match(text)):
        return None
    rest = text[keyword.end() :]
    if rest in _SWITCHES or (not rest and "no " in keyword[0]):
        return Quiet(is_on=_SWITCHES.get(rest, False))
    if hours := _HOURS.fullmatch(rest):
        night = _night(hours)
        return Quiet(hours=night, is_unclear=night is None)
    if not rest[:1].isdigit() and (place := read_whereabouts(rest)):
        return place
    is_sentence = not COMMON_WORDS.isdisjoint(words_of(rest)) and not re.search(r"\d", rest)
    return None if is_sentence else Quiet(is_unclear=bool(rest))


def read_whereabouts(typed: str) -> Quiet | None:
    text = _tidy(typed)
    if found := _LOCAL_TIME.fullmatch(text):
        hour, minute, half = found.groups()
        # "3" and "3:15" could be morning or afternoon.
        is_plain = half or (minute and (int(hour) > 12 or hour.startswith("0")))
        time = _minutes(hour, minute, half) if is_plain else None
        return Quiet(local_time=time) if time is not None or minute else None
    if found := _OFFSET.fullmatch(text):
        offset = int(found[2] or 0) * 60 + int(found[3] or 0)
        zone = fixed_zone(-offset if found[1] == "-" else offset)
        return Quiet(zone=zone) if offset <= _LARGEST_OFFSET else None
    place = _zones().get(name_key(_AROUND_A_PLACE.sub("", text)))
    return Quiet(zone=place) if place else None


def _tidy(typed: str) -> str:
    text = " ".join(typed.lower().split()).strip(".!").removesuffix(" please")
    for words, time in _TIMES_IN_WORDS.items():
        text = text.replace(words, time)
    return text


def _night(found: re.Match[str]) -> tuple[int, int] | None:
    """The start and end in minutes. "10-7" starts at 10pm, since no night lasts 21 hours."""
    start, end = _minutes(*found.groups()[:3]), _minutes(*found.groups()[3:])
    if start is None or end is None:
        return None
    if not found[3] and start <= 12 * 60 and (end - start) % MINUTES_A_DAY > _LONGEST_NIGHT:
        start = (start + 12 * 60) % MINUTES_A_DAY
    return (start, end) if 0 < (end - start) % MINUTES_A_DAY <= _LONGEST_NIGHT else None


def _minutes(hour: str, minute: str | None, half: str | None) -> int | None:
    hours, minutes = int(hour), int(minute or 0)
    if minutes > 59 or hours > (12 if half else 24):
        return None
    return (hours % 12 + 12 * (half == "p") if half else hours % 24) * 60 + minutes


@cache
def _zones() -> dict[str, str]:
    zones = sorted(zone for zone in available_timezones() if zone.startswith(_CONTINENTS))
    names = {name_key(name): zone for zone in zones for name in (zone, zone.rpartition("/")[2])}
    names |= {name: zone for zone, others in _OTHER_NAMES.items() for name in others.split()}
    return {name: zone for name, zone in names.items() if name not in _ALSO_ENGLISH}
