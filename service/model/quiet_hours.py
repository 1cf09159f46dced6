"""A player's night, in which a slow game sends them nothing and their clocks stop."""

from datetime import datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo

import phonenumbers
from msgspec import Struct
from phonenumbers import timezone as number_zones

from service.model.units import MINUTE, SECOND

MINUTES_A_DAY = 24 * 60
_FIXED_OFFSET = "UTC"  # starts the name of a zone that is an offset in minutes, like "UTC-300"
_OFFSET_STEP = 15  # minutes
_AHEAD_OF_EVERY_CITY = 14 * 60  # minutes; a clock that seems this far ahead is a day behind
_WINTER_AND_SUMMER = (datetime(2026, 1, 15), datetime(2026, 7, 15))


class QuietHours(Struct, frozen=True, omit_defaults=True):
    """Times of day are in minutes after midnight."""

    zone: str = ""  # like "Europe/London" or "UTC-300"; empty to guess from the phone number
    start: int = 21 * 60
    end: int = 8 * 60
    is_on: bool = True


class Nights:
    """One player's quiet hours, in a known zone."""

    def __init__(self, hours: QuietHours, zone: str) -> None:
        self._hours = hours
        self._zone = load_zone(zone)

    def local_time(self, now: int) -> int:
        local = datetime.fromtimestamp(now // SECOND, self._zone)
        return local.hour * 60 + local.minute

    def morning(self, now: int) -> int | None:
        """When their night ends. None if it is not night."""
        start, end = self._next(now)
        return end if start <= now else None

    def after_waking(self, at: int, length: int) -> int:
        """When a clock that starts at `at`, and stops each night, will have run for `length`."""
        while True:
            start, end = self._next(at)
            if at + length <= start:
                return at + length
            at, length = end, length - max(0, start - at)

    def _next(self, now: int) -> tuple[int, int]:
        """The start and end of the first night that is not yet over."""
        today = datetime.fromtimestamp(now // SECOND, self._zone).date()
        start, end = self._hours.start, self._hours.end
        end += MINUTES_A_DAY * (end < start)

        def at(days: int, minutes: int) -> int:
            midnight = datetime.combine(today, time(), self._zone)
            return int((midnight + timedelta(days, minutes=minutes)).timestamp()) * SECOND

        days = next(days for days in (-1, 0, 1) if now < at(days, end))
        return at(days, start), at(days, end)


def nights_of(hours: QuietHours, address: str) -> Nights | None:
    """None if they have turned quiet hours off, or we do not know where they are."""
    zone = hours.zone or zone_of(address)
    return Nights(hours, zone) if zone and hours.is_on else None


@lru_cache(maxsize=4096)
def zone_of(address: str) -> str:
    """Empty unless the address is a number whose possible zones all keep the same time."""
    number = address.rpartition(":")[2]
    if not number.startswith("+"):
        return ""
    try:
        parsed = phonenumbers.parse(number)
    except phonenumbers.NumberParseException:
        return ""
    zones = number_zones.time_zones_for_number(parsed)
    if number_zones.UNKNOWN_TIMEZONE in zones:  # fall back on the number's country
        zones = number_zones.time_zones_for_geographical_number(parsed)
    if number_zones.UNKNOWN_TIMEZONE in zones:
        return ""
    offsets = {tuple(map(load_zone(zone).utcoffset, _WINTER_AND_SUMMER)) for zone in zones}
    return zones[0] if len(offsets) == 1 else ""


def fixed_zone(offset_minutes: int) -> str:
    return f"{_FIXED_OFFSET}{offset_minutes:+}"


def zone_where_it_is(local_time: int, now: int) -> str:
    ahead = round((local_time - now // MINUTE) % MINUTES_A_DAY / _OFFSET_STEP) * _OFFSET_STEP
    return fixed_zone(ahead - MINUTES_A_DAY * (ahead >= _AHEAD_OF_EVERY_CITY))


def offset_of(zone: str) -> str:
    """Like "UTC+5:30". Empty for a named zone, like "Europe/London"."""
    if not zone.startswith(_FIXED_OFFSET):
        return ""
    ahead = int(zone.removeprefix(_FIXED_OFFSET))
    hours, minutes = divmod(abs(ahead), 60)
    return f"{_FIXED_OFFSET}{'-' if ahead < 0 else '+'}{hours}:{minutes:02}".removesuffix(":00")


def load_zone(zone: str) -> tzinfo:
    if zone.startswith(_FIXED_OFFSET):
        return timezone(timedelta(minutes=int(zone.removeprefix(_FIXED_OFFSET))))
    return ZoneInfo(zone)
