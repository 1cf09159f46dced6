"""The times in a SET: "window 20s", "10 min turns" and "no timer"."""

import re

from service.model.commands import Times
from service.model.units import DAY, HOUR, MINUTE, SECOND

_UNIT = "s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?"
_LENGTH = rf"(\d{{1,6}}(?:\.\d{{1,3}})?)[\s-]*({_UNIT})?"
_UNITS = {"s": SECOND, "m": MINUTE, "h": HOUR, "d": DAY}
_TIMER = "(?:timers?|time ?limits?|clocks?)"
_WINDOW, _TURN = "(?:windows?|calls?|challenges?)", "turns?"
_NO_TIMER = re.compile(rf"\b(?:no {_TIMER}|{_TIMER} off|untimed)\b")


def read_times(typed: str) -> tuple[Times, str]:
    """Returns the times, and the rest of the text."""
    rest = " ".join(typed.lower().split())
    window, rest = _take(_WINDOW, rest)
    turn, rest = _take(_TURN, rest)
    rest, untimed = _NO_TIMER.subn(" ", rest)
    if untimed:
        return Times(window or 0, turn or 0), rest
    return Times(window, turn), rest


def _take(what: str, text: str) -> tuple[int | None, str]:
    """The time given for a window or a turn, and the rest. A number with no unit is seconds."""
    named = rf"{what}(?: {_TIMER}| time| length)?"
    if off := re.search(rf"\b(?:no {named}|{named} off)\b", text):
        return 0, text.replace(off[0], " ", 1)
    for pattern in (rf"\b{named}(?: to| of| at|:)? ?{_LENGTH}\b", rf"\b{_LENGTH} {named}\b"):
        if found := re.search(pattern, text):
            length = round(float(found[1]) * _UNITS[(found[2] or "s")[0]])
            return length or 1, text.replace(found[0], " ", 1)  # "0s" is too short, not untimed
    return None, text
