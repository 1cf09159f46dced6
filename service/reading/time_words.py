"""The many ways to write a time, in any language, rewritten as the few that `moments` reads."""

import re
from collections.abc import Callable
from functools import cache

from anyascii import anyascii
from dateutil.parser import parserinfo

from service.languages.folders import OTHER_CODES, moment_words
from service.reading.common_words import ADDRESS_WORDS, GRAMMAR_WORDS
from service.reading.words import visible, word_set

_Replacement = str | Callable[[re.Match[str]], str]

LANGUAGES = [moment_words(code) for code in OTHER_CODES]
NAMES = parserinfo()
WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_NUMBERS = {
    **{"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9},
    **{"ten": 10, "eleven": 11, "twelve": 12, "fifteen": 15, "twenty": 20, "thirty": 30},
    "forty": 40,
}
_MINUTES = {"five": 5, "ten": 10, "quarter": 15, "twenty": 20}  # to the hour
_CHATTER = word_set(
    """game games round rematch play playing cards cheat bluff bluffline another quick anyone
    anybody fancy keen free ready want wants wanna lets say maybe please pls plz thanks ok okay hey
    hi yo yeah lol haha sorry actually mean meant sharp start starting time local good works suit
    go come coming join make lads gang team tho though instead"""
).union(*(word_set(language.filler) for language in LANGUAGES))
_CHANGES_A_TIME = word_set("no not dont doesnt didnt cant or but than other your his her their may")
# Any other word may be a day or a zone that we do not know, so it makes the time unreadable.
FILLER = (GRAMMAR_WORDS | ADDRESS_WORDS | _CHATTER) - _CHANGES_A_TIME

_SPACING = {
    r"\bat (?!\w*day)[a-z]+'s\b|'": "",  # "at Bo's" is a place
    r"(?<![a-z])([ap])\. ?m\b|(?<=\d)(p)\b": r"\1\2m",
    r"(?<=\d)t(?=\d\d:)": " ",  # 2027-01-03T19:00
    r"(?<=\d)(?=[ap]m|h|min|m\b|ish|oclock)|(?<=\dh)(?=\d)": " ",
    r"[^a-z\d:./-]|(?<!\d)[:./-]|[:./-](?!\d)": " ",  # punctuation, except inside a number
}
# These apply in order, after the rewrites in each language's `moments.toml`.
_REWRITES: dict[str, _Replacement] = {
    r"i am|good (morning|afternoon|evening|night)|(games?|cards?) night": "",
    r"(at )?(my|our) (place|house)|at (mine|ours)": "",
    r"(after|before) (dinner|tea|lunch|work|school|class)|on|the|this coming|coming(?= \w+day)": "",
    r"(mon|tue|wed|thu|fri|sat|sun)(s|rs?)?": lambda found: _weekday_name(found[1]),
    r"tmrw?|tmw|tomm?orr?ow|tomoz|tomo|2morr?ow?|2moro": "tomorrow",
    r"toni(ght|te)|2ni(ght|te)": "today night",
    r"nite": "night",
    r"eve(?<=day eve)|eve(?<=tomorrow eve)": "evening",
    r"this (morning|afternoon|evening)": r"today \1",
    r"(in|at) (morning|afternoon|evening|night)": r"\2",
    r"later (?=today)|this(?! week)|ish": "",
    r"o ?clock": "h",
    r"day after tomorrow": "in 2 days",
    rf"last (night|{WEEKDAY})": "yesterday",
    rf"next week ({WEEKDAY})": r"\1 next week",
    r"right (now|away)|asap": "now",
    r"(around|about|say)(?= \d)": "at",
    r"(?<=in )(at|about|around|like)": "",
    r"half (an )?hour": "30 min",
    r"(an|1|one) hour and a half": "90 min",
    r"(a )?couple( of)?(?= (hour|min|day))": "2",
    r"(an?|one)(?= (hour|hr|min|minute|day|week)\b)": "1",
    r"(?<!in )(a )?(quarter|five|ten|twenty) to": lambda found: f"less {_MINUTES[found[2]]}",
    "|".join(_NUMBERS): lambda found: str(_NUMBERS[found[0]]),
    r"(^|at |past |half |day |night |less \d\d? )one|one(?= (am|pm|h|30)\b)": r"\g<1>1",
    r"([2-5])0 5": r"\g<1>5",
    r"less (\d\d?) (?!12 [ap]m)(\d\d?)": lambda found: (
        f"{int(found[2]) - 1 or 12}:{60 - int(found[1])}"
    ),
    r"half (past )?(\d\d?)": r"\2:30",
    r"(a )?quarter (past|after) (\d\d?)": r"\3:15",
    r"(5|10|20|25) past (\d\d?)": lambda found: f"{found[2]}:{found[1]:0>2}",
    # Not "7 10 pm", which may be an hour and then another.
    r"(?<![:/])(1[0-2]|[1-9]) (00|15|30|45)(?![:./]| (h|of|[a-z]+ \d))": r"\1:\2",
    r"(12 )?(noon|midday)": "at 12 pm",
    r"(12 )?midnight": "at 12 night",
    r"(\d+) (hours? and a half|and a half hours?)": r"\1.5 hours",
    r"^(?=\d+ min|\d(\.\d)? hour)(\d)(\d*)": r"in \2\3",  # "who's in 20 min"
    r"from now": "",
}


def whole_words(pattern: str) -> re.Pattern[str]:
    """Compiles a pattern that matches whole words. Its line breaks and indents are ignored."""
    unwrapped = "".join(line.strip() for line in pattern.splitlines())
    return re.compile(rf"\b(?:{unwrapped})\b")


def in_plain_english(typed: str) -> str:
    text = anyascii(visible(typed)).lower().replace("@", " at ")
    for pattern, replacement in _SPACING.items():
        text = re.sub(pattern, replacement, text)
    for rewrite, english in _rewrites():
        text = rewrite.sub(english, " ".join(text.split()))
    return " ".join(text.split())


@cache
def _rewrites() -> list[tuple[re.Pattern[str], _Replacement]]:
    rewrites: list[tuple[str, _Replacement]] = [
        (pattern.format_map(language.parts), english)
        for language in LANGUAGES
        for pattern, english in language.rewrites.items()
    ]
    return [(whole_words(pattern), english) for pattern, english in [*rewrites, *_REWRITES.items()]]


def _weekday_name(short: str) -> str:
    return next(full.lower() for start, full in NAMES.WEEKDAYS if start.lower() == short)
