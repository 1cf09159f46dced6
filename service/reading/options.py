"""The words that choose a game, its house rules, its pace and its bots, in any order."""

from engine.bots.levels import Level
from service.games import FULL, HOUSE_RULES, VOICES, options_named
from service.model.commands import Options, Pace
from service.reading.phrases import phrase_at, phrase_table
from service.reading.tokens import Words, word_set

LEVEL_WORDS: dict[str, Level] = {**{level: level for level in Level}, "medium": Level.NORMAL}
LEVEL_WORDS |= {"easier": Level.EASY, "harder": Level.HARD}
OPTION_WORDS: dict[str, str] = {
    **LEVEL_WORDS,
    **phrase_table({game: voice.names for game, voice in VOICES.items()}),
    **{word: word for word in (*HOUSE_RULES, *Pace)},
    **phrase_table({FULL: "full, classic, standard"}),
}
_MISTYPABLE = (*HOUSE_RULES, "matching", "classic")
_LONGEST_OPTION = 3  # words
_IGNORED = word_set(
    "a the game group of with and & + at to house rules rule pace speed mode bots level"
)


def read_options(words: Words) -> tuple[Options | None, list[int]]:
    """The options, or None if they contradict each other, and the places of the other words."""
    chosen: set[str] = set()
    others = []
    at = 0
    while at < len(words):
        option, end = phrase_at(words, at, OPTION_WORDS, _MISTYPABLE, _LONGEST_OPTION)
        if option:
            chosen.add(option)
        elif words[at] not in _IGNORED:
            others.append(at)
        at = end
    return options_named(chosen), others
