"""Ranks, suits, times and lists, in words."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from engine.cards import Claim, Rank, Suit
from service.languages import ENGLISH, Language, Message, by_count, message
from service.model.units import DAY, HOUR, MINUTE, SECOND

AND, OR = message("{others} and {last}"), message("{others} or {last}")
_ENDS_IN_A_DIGIT = re.compile(r"\d\W?$")  # an invisible direction mark may follow a name

_NAMES: dict[Claim, Message] = {
    Rank.ACE: by_count("Ace", "Aces"),
    Rank.TWO: by_count("Two", "Twos"),
    Rank.THREE: by_count("Three", "Threes"),
    Rank.FOUR: by_count("Four", "Fours"),
    Rank.FIVE: by_count("Five", "Fives"),
    Rank.SIX: by_count("Six", "Sixes"),
    Rank.SEVEN: by_count("Seven", "Sevens"),
    Rank.EIGHT: by_count("Eight", "Eights"),
    Rank.NINE: by_count("Nine", "Nines"),
    Rank.TEN: by_count("Ten", "Tens"),
    Rank.JACK: by_count("Jack", "Jacks"),
    Rank.QUEEN: by_count("Queen", "Queens"),
    Rank.KING: by_count("King", "Kings"),
    Suit.SPADES: by_count("Spade", "Spades"),
    Suit.HEARTS: by_count("Heart", "Hearts"),
    Suit.DIAMONDS: by_count("Diamond", "Diamonds"),
    Suit.CLUBS: by_count("Club", "Clubs"),
}
_HOURS = by_count("{count} hour", "{count} hours")
_DAYS = by_count("{count} day", "{count} days")
BRIEF_UNITS: dict[int, Message] = {HOUR: _HOURS, MINUTE: message("{count} min")}
FULL_UNITS: dict[int, Message] = {
    DAY: _DAYS,
    HOUR: _HOURS,
    MINUTE: by_count("{count} minute", "{count} minutes"),
    SECOND: by_count("{count} second", "{count} seconds"),
}


def claim_name(claim: Claim, count: int, language: Language) -> str:
    return language.text(_NAMES[claim], count=count)


@cache
def plural(claim: Claim, language: Language = ENGLISH) -> str:
    """Like "Kings". English also has the short "5s"."""
    is_short = language.code == ENGLISH.code and isinstance(claim, Rank) and claim.symbol.isdigit()
    return f"{claim:d}s" if is_short else claim_name(claim, 2, language)


@cache
def claimed(count: int, claim: Claim, language: Language = ENGLISH) -> str:
    """Like "2 Kings". The rank is spelled out, since "1 2" would read as two cards."""
    return language.text("{count} {claim}", count=count, claim=claim_name(claim, count, language))


def cards_counted(count: int, language: Language) -> str:
    return language.text(by_count("{count} card", "{count} cards"), count=count)


def duration(milliseconds: int, language: Language) -> str:
    if milliseconds < 2 * MINUTE:
        return language.text("{count}s", count=max(1, milliseconds // SECOND))
    if milliseconds < 2 * HOUR:
        return language.text("{count} min", count=milliseconds // MINUTE)
    return language.text(_HOURS, count=milliseconds // HOUR)


def exact_duration(
    milliseconds: int, language: Language = ENGLISH, units: Mapping[int, Message] = BRIEF_UNITS
) -> str:
    """A length of time in the largest unit that divides it: 150s, where `duration` says 2 min."""
    for size, unit in units.items():
        count, rest = divmod(milliseconds, size)
        if not rest and (count > 1 or size != DAY):  # one day is "24 hours"
            return language.text(unit, count=count)
    seconds = f"{milliseconds / SECOND:g}"
    return language.text("{count}s", count=seconds)


def rough_duration(milliseconds: int, language: Language) -> str:
    minutes = max(1, round(milliseconds / MINUTE))
    if minutes <= 90:
        rounded = minutes if minutes < 10 else round(minutes / 5) * 5
        return language.text("{count} min", count=rounded)
    if milliseconds < 2 * DAY:
        return language.text(_HOURS, count=round(milliseconds / HOUR))
    return language.text(_DAYS, count=round(milliseconds / DAY))


def time_of_day(minutes: int, language: Language) -> str:
    hour, minute = divmod(minutes, 60)
    if language.description.has_24_hour_clock:
        return f"{hour}:{minute:02}"
    return f"{hour % 12 or 12}{f':{minute:02}' if minute else ''}{'am' if hour < 12 else 'pm'}"


def listed(names: Sequence[str], language: Language, joint: str = AND) -> str:
    if len(names) < 2:
        return "".join(names)
    words = language.text(joint, others=", ".join(names[:-1]), last=names[-1])
    for pattern, respelt in language.description.list_respellings.items():
        words = re.sub(pattern, respelt, words)
    return words


def with_figures(rows: Iterable[tuple[str, object]]) -> str:
    """Like "Ann 0, Bo 3". A colon keeps a figure from running on from a name like "Alex 2"."""
    return ", ".join(
        f"{name}{':' if _ENDS_IN_A_DIGIT.search(name) else ''} {figure}" for name, figure in rows
    )


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]
