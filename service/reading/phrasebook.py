"""A language's `sentences.toml` and `talk.toml`, compiled."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from msgspec.structs import asdict

from engine.cards import RANKS
from service.games.house_rules import VARIANTS, off
from service.languages.folders import OTHER_CODES, description, sentence_words, talk_words
from service.model import join_codes
from service.reading.card_words import AND, ANY_CARDS, AS, CARD_WORDS
from service.reading.options import BEFORE_SWITCHING_OFF, OPTION_NAMES, VARIANT_NAMES
from service.reading.patterns import as_regex, lines_of
from service.reading.plain_form import PAUSES
from service.reading.words import SUIT_SIGNS

ANY_WORDS = "..."
_LINKS = AND | AS | {"of", "x"}  # words that join cards, and cannot start a play
_WORD = re.compile(f"[^ {PAUSES}]+")
_LONGEST_CUE = 6  # how many words a match may run on past its first possible end
_BETWEEN_WORDS = f"(?:(?<![^ {PAUSES}])|(?![^ {PAUSES}]))"


class Cue(NamedTuple):
    meaning: str  # a plain command in English, with its slots
    pattern: re.Pattern[str]
    is_open_before: bool  # any words may stand on that side of it
    is_open_after: bool


class Phrasebook:
    def __init__(self, code: str) -> None:
        self.code = code
        self.words, self.talk = words, talk = sentence_words(code), talk_words(code)
        # Each list at the top of either file is a part too.
        lists = {
            name: each
            for name, each in (asdict(words) | asdict(talk)).items()
            if isinstance(each, str)
        }
        self._parts = {**_given_parts(code), **lists, **words.parts, **talk.parts}

    @cache  # noqa: B019 - there is one phrasebook for each language, and it lasts
    def compile(self, pattern: str) -> re.Pattern[str]:
        """A pattern of this language, compiled to match whole words of a `plain_form`."""
        regex = as_regex(pattern, self._parts, blank=" ").replace("$", f"(?=[ {PAUSES}]*$)")
        return re.compile(_BETWEEN_WORDS + regex + _BETWEEN_WORDS, re.IGNORECASE)

    def has(self, pattern: str, plain: str) -> bool:
        return self.compile(pattern).search(plain) is not None

    def blanked(self, pattern: str, plain: str, blank: str = " ") -> str:
        """The text with the pattern's matches blanked out. Everything else keeps its place."""
        for start, end in self.spans(pattern, plain):
            plain = plain[:start] + re.sub(r"\w", blank, plain[start:end]) + plain[end:]
        return plain

    def spans(self, pattern: str, plain: str) -> Iterator[tuple[int, int]]:
        """Where the pattern matches, each match as long as it can be: "right away", not "right"."""
        compiled, end = self.compile(pattern), 0
        while end < len(plain) and (found := compiled.search(plain, end)):
            end = max(ends_of(found))
            yield found.start(), end

    @cached_property
    def cues(self) -> dict[str, list[Cue]]:
        """The cues, by the situation in which they apply, like "lobby" or "turn"."""
        return {
            when: [cue for meaning, lines in table.items() for cue in self._cues(meaning, lines)]
            for when, table in self.words.cues.items()
        }

    def respelt(self, plain: str) -> str:
        for spelling, pattern in self.words.spellings.items():
            plain = " ".join(self.compile(pattern).sub(spelling, plain).split())
        return re.sub(f" ?([{PAUSES}])[{PAUSES} ]*", r"\1", plain).lstrip(PAUSES)

    def _cues(self, meaning: str, lines: str) -> Iterator[Cue]:
        """Lines that are open on the same sides share one pattern."""
        by_sides: dict[tuple[bool, bool], list[str]] = {}
        for pattern in lines_of(lines):
            sides = pattern.startswith(ANY_WORDS), pattern.endswith(ANY_WORDS)
            by_sides.setdefault(sides, []).append(pattern.strip(". "))
        for sides, patterns in by_sides.items():
            yield Cue(meaning, self.compile("\n".join(patterns)), *sides)


@cache
def phrasebook(code: str) -> Phrasebook:
    return Phrasebook(code)


def ends_of(found: re.Match[str]) -> list[int]:
    """Where a match ends, and each later place where its pattern could have ended."""
    later = (word.end() for word in islice(_WORD.finditer(found.string, found.end()), _LONGEST_CUE))
    fits = (end for end in later if found.re.fullmatch(found.string, found.start(), end))
    return [found.end(), *fits]


def _given_parts(code: str) -> dict[str, str]:
    """The parts that the code gives to every pattern, like {card} and {player}."""
    data = description(code)
    own = data.cards or {word: re.escape(word) for word in CARD_WORDS}
    named = {
        word
        for word, token in CARD_WORDS.items()
        if token.rank or token.plural or (token.suit and token.spelled) or word in ANY_CARDS
    }
    cards = [pattern for word, pattern in own.items() if word in named and word not in ("a", "as")]
    cards += ["(10|[2-9jqk])[shdc]?|a[hdc]", "(?!jk)(10|[2-9jqk]){2,4}", "a"]
    options = data.words or {name: name for name in OPTION_NAMES}
    return {
        **{name: part for each in OTHER_CODES for name, part in description(each).parts.items()},
        "pause": f"[{PAUSES}]",
        "clause": f"(?<![^{PAUSES}])",
        "player": "(?-i:[A-Z][A-Z0-9]*)",
        "addressed": "{clause} ?({courtesy} )*{player}( {courtesy})* ?({pause}|$)",
        "name_like": "(?-i:[A-Z]{2})",
        "code": f"(?!https){join_codes.ISSUED_PATTERN}",
        "option": "\n".join(each for word, each in options.items() if word in OPTION_NAMES),
        "variant": _any_variant(data.words),
        "card_name": "\n".join([*cards, f"[{SUIT_SIGNS}]"]),
        "card": "(?!a ){card_name}",  # before a word, "a" is only a word
        "card_word": "\n".join([*own.values(), "{card}"]),
        "rank": _any_rank(),
        "card_link": "\n".join(each for word, each in own.items() if word in _LINKS),
        "cards": "(?!({card_link}|{down})[ ,])(?>({down}|{card_word})[ ,]){0,12}{card}",
    }


def _any_variant(translations: Mapping[str, str]) -> str:
    if translations:
        words = (*map(off, VARIANTS), *VARIANTS)
        return "\n".join(translations[word] for word in words if word in translations)
    # The longest come first, so that "higher or lower" is not taken for "higher".
    names = "|".join(sorted(VARIANT_NAMES, key=len, reverse=True))
    return f"(({'|'.join(BEFORE_SWITCHING_OFF)}) )?({names})( off)?"


def _any_rank() -> str:
    """A pattern for a rank in any language, since people mix them. It leaves out "a" and "as"."""
    words = [word for word, token in CARD_WORDS.items() if (token.rank or token.plural) in RANKS]
    translated = [description(code).cards.get(word) for code in OTHER_CODES for word in words]
    ranks = [*words, *filter(None, translated), r"(?=\d*[jqk])(10|[2-9jqk]){2,4}(?<![k\d]k)"]
    return f"(?!as?\\b)({'|'.join(ranks)})"
