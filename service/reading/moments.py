"""A moment that a player names: "Sunday 7pm", "in 2 hours" or "mañana a las 8 de la noche".

The text is put into plain English and cut into days, hours and parts of the day. Each of those
allows some moments, and they must agree. dateutil gets only the dates, one at a time: given a
whole text, it and its like guess at whatever is missing or contradictory.
"""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from dateutil.parser import parse
from dateutil.relativedelta import MO, relativedelta

from service.model.moments import Unclear
from service.model.quiet_hours import load_zone
from service.model.units import DAY, HOUR, MINUTE, SECOND
from service.reading.time_words import FILLER, NAMES, WEEKDAY, in_plain_english, whole_words

FURTHEST = 14 * DAY

_SUNDAY = NAMES.weekday("sunday")
_MONTH = "(?:" + "|".join(name.lower() for names in NAMES.MONTHS for name in names) + ")"
_DATE = r"(?:[12]\d|3[01]|0?[1-9])"
_NTH = "(?:st|nd|rd|th)"
# Hours from 24 are after midnight: "Friday night at 1" is on Saturday.
_PARTS_OF_DAY = {
    **{"am": [*range(12), *range(24, 28)], "pm": range(12, 24), "daytime": range(7, 18)},
    **{"morning": range(1, 12), "afternoon": range(12, 22), "evening": range(15, 24)},
    "night": range(17, 28),
}
_DAYS_AHEAD = {"yesterday": -1, "today": 0, "tomorrow": 1}
_WAIT = whole_words(
    r"""now|in (?=[\d.]+ (?:h|m))
    (?:(\d{1,4}(?:\.\d\d?)?) (?:h|hrs?|hours?)(?: (?:and )?(\d\d?)\b(?! [ap]m))?(?: min\w*)?
    |(\d{1,5}) (?:m|mins?|minutes?))"""
)
_DAY = whole_words(
    rf"""yesterday|today|tomorrow|in \d{{1,3}} (?:day|week)s?|{WEEKDAY} next week
    |20\d\d[-/]\d\d?[-/]\d\d?|{_DATE}/{_DATE}(?:/(?:20)?\d\d)?|{_DATE}-{_DATE}-20\d\d
    |(?<![:.])(?<!at ){_DATE}{_NTH}? (?:of )?{_MONTH}(?: 20\d\d)?
    |{_MONTH} {_DATE}{_NTH}?\b(?![:.]| [ap]m)(?: 20\d\d)?|{_DATE}{_NTH}"""
)
_DAY_OF_WEEK = whole_words(rf"(next )?({WEEKDAY})")
_ANY_PART = "|".join(_PARTS_OF_DAY)
_PART_OF_DAY = whole_words(rf"(?!(?<!\d )am (?:i|in|up|free)\b)(?:{_ANY_PART})")
_CLOCK = re.compile(
    rf"""(?<!\S)
    (?: at\ +                                   # Any number is an hour after "at",
      | (?=\d+(?:[:.]\d\d|\ h|\ [ap]m))         # or if it is written like one,
      | (?:^|(?<=\|\ )|(?<=night\ )|(?<=ning\ )|(?<=noon\ ))
        (?=(?:1[0-2]|[1-9]|\d{{3,4}})(?:$|\ (?:[|\d]|{_ANY_PART})))  # or alone: not "need 2 more"
    )
    (2[0-3]|[01]?\d) (?:(?:[:.]|\ h\ )?([0-5]\d)(?::00)?)? (?:\ (?:h|hrs?|hours))? (?!\S)""",
    re.VERBOSE,
)
END_OF_A_TIME = re.compile(rf"(?:\d{_NTH}?|day|tomorrow|\b(?:h|hrs|{_MONTH}|{_ANY_PART}))$")
_SURELY_A_TIME = whole_words(
    rf"""{WEEKDAY}|today|tomorrow|yesterday|(?:next|this) (?:week|month)|weekend|\d+ [ap]m
    |\d+:\d\d|in [\d.]+ (?:hour|min|day|week)\w*|\d+{_NTH}? {_MONTH}|{_MONTH} \d+{_NTH}?"""
)


class _Pieces(NamedTuple):
    waits: list[tuple[str, str, str]]  # hours, extra minutes, minutes alone; all empty for "now"
    days: list[str]
    weekdays: list[tuple[str, str]]  # "next " or nothing, and the name
    parts_of_day: list[str]
    clocks: list[tuple[str, str]]  # hour and minute
    unknown: set[str]


def read_moment(typed: str, zone: str, now: int) -> int | Unclear:
    """`now` and the result are in milliseconds. Only a day or an hour needs the zone."""
    said = _pieces(in_plain_english(typed))
    has_day_or_hour = bool(said.days or said.weekdays or said.clocks)
    if said.unknown or not (has_day_or_hour or said.waits):
        return Unclear.UNREADABLE
    if said.waits:
        return Unclear.UNREADABLE if has_day_or_hour else _after_waiting(said, now)

    local = load_zone(zone)
    today = datetime.fromtimestamp(now // SECOND, local).date()
    days, times = _days(said, today), _times_of_day(said)
    if not days or not times:
        return Unclear.UNREADABLE
    is_one_time = len(times) == 1
    if days == {today}:  # "tonight at 1", sent just after midnight
        times |= {each % timedelta(days=1) for each in times}
    # Adding to a local midnight goes by the wall clock, across any change of summer time.
    midnights = [datetime.combine(day, time(), local) for day in days]
    moments = [int((start + each).timestamp()) * SECOND for start in midnights for each in times]
    in_reach = [moment for moment in moments if now < moment <= now + FURTHEST]
    if not in_reach:
        nearest = min(moments, key=lambda moment: abs(moment - now))
        return Unclear.TOO_FAR if nearest > now else Unclear.PAST
    if not said.clocks:
        return Unclear.NO_HOUR
    return min(in_reach) if is_one_time else Unclear.NO_HALF


def is_about_a_time(typed: str) -> bool:
    """A word like "now" or "2" names a time only with no other subject: not "in the lead now"."""
    text = in_plain_english(typed)
    *found, unknown = _pieces(text)
    is_vague = bool(unknown) and unknown <= {"later", "soon"}
    return bool(_SURELY_A_TIME.search(text) or is_vague or (any(found) and not unknown))


def time_in(typed: str) -> str:
    """The words of a sentence that name a time, as they were typed. It is empty if none do."""
    if not is_about_a_time(typed):
        return ""
    words, wanted = typed.split(), _time_named(typed)
    while _time_named(" ".join(words[1:])) == wanted and len(words) > 1:
        words = words[1:]
    # A last word with a capital is kept, since it may be a city that gives the zone.
    while _time_named(" ".join(words[:-1])) == wanted and len(words) > 1:
        if words[-1].istitle() and words[-2][-1].isalnum():
            break
        words = words[:-1]
    return " ".join(words).strip(",.!? ")


def _time_named(typed: str) -> tuple[object, ...]:
    return _pieces(in_plain_english(typed))[:-1]


def _pieces(text: str) -> _Pieces:
    """Each piece leaves a bar in its place, so that the words on either side do not meet."""
    waits, text = _WAIT.findall(text), _WAIT.sub("|", text)
    days, text = _DAY.findall(text), _DAY.sub("|", text)
    weekdays, text = _DAY_OF_WEEK.findall(text), _DAY_OF_WEEK.sub("|", text)
    parts_of_day = _PART_OF_DAY.findall(text)
    clocks, text = _CLOCK.findall(text), _PART_OF_DAY.sub("|", _CLOCK.sub("|", text))
    unknown = set(text.replace("|", " ").split()) - FILLER
    return _Pieces(waits, days, weekdays, parts_of_day, clocks, unknown)


def _after_waiting(said: _Pieces, now: int) -> int | Unclear:
    waits = {
        round(float(hours or 0) * HOUR) + int(and_minutes or minutes or 0) * MINUTE
        for hours, and_minutes, minutes in said.waits
    }
    if len(waits) > 1:
        return Unclear.UNREADABLE
    return now + max(waits) if max(waits) <= FURTHEST else Unclear.TOO_FAR


def _days(said: _Pieces, today: date) -> set[date]:
    """The days that fit all that was said."""
    if said.days:
        days = set.intersection(*(_dates(phrase, today) for phrase in said.days))
    else:
        # Start from yesterday, since its night may not be over.
        first = 1 if any(is_next for is_next, _ in said.weekdays) else -1
        days = {today + timedelta(ahead) for ahead in range(first, 8)}
    for _, name in said.weekdays:
        days = {day for day in days if day.weekday() == NAMES.weekday(name)}
    return days


def _dates(phrase: str, today: date) -> set[date]:
    """The dates that a phrase can mean: two if its day and month can change places."""
    first, *rest = phrase.split()
    if first in _DAYS_AHEAD:
        return {today + timedelta(_DAYS_AHEAD[first])}
    if first == "in":
        return {today + timedelta(int(rest[0]) * (7 if "week" in phrase else 1))}
    if "next week" in phrase:
        weekday = NAMES.weekday(first)
        if _SUNDAY in (weekday, today.weekday()):  # people differ on which week that is in
            return set()
        return {today + relativedelta(days=1, weekday=MO) + relativedelta(weekday=weekday)}
    starts_with_year = phrase[:4].isdigit()
    orders = [False] if starts_with_year else [False, True]
    return {day for order in orders if (day := _nearest_date(phrase, today, is_day_first=order))}


def _nearest_date(phrase: str, today: date, is_day_first: bool) -> date | None:
    """dateutil takes a missing month or year from its default, so we try those around today."""
    dates = []
    for months in (-1, 0, 1):
        default = datetime.combine(today, time()) + relativedelta(months=months)
        with suppress(ValueError):
            dates.append(parse(phrase, default=default, dayfirst=is_day_first).date())
    middle_of_reach = today + timedelta(milliseconds=FURTHEST / 2)
    return min(dates, key=lambda day: abs(day - middle_of_reach), default=None)


def _times_of_day(said: _Pieces) -> set[timedelta]:
    """The times after midnight that fit all that was said."""
    hours = set(range(28 if "night" in said.parts_of_day else 24))
    for part in said.parts_of_day:
        hours.intersection_update(_PARTS_OF_DAY[part])
    for hour, _ in said.clocks:
        is_24_hour = not 1 <= int(hour) <= 12 or (hour[0] == "0" and not said.parts_of_day)
        period = 24 if is_24_hour else 12
        hours = {each for each in hours if each % period == int(hour) % period}
    # With no hour given, a day is not past until its last minute.
    minutes = {int(minute or 0) for _, minute in said.clocks} or {59}
    if len(minutes) > 1:
        return set()
    return {timedelta(hours=hour, minutes=minute) for hour in hours for minute in minutes}
