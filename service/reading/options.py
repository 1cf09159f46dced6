"""The words that choose a game, its house rules, its pace and its bots, in any order."""

from engine.bots.levels import Level
from engine.house_rules import HOUSE_RULES, TWODECKS
from service.games import VOICES, options_named
from service.games.house_rules import CLASSIC, RULE_WORDS, VARIANTS, off
from service.model.commands import Options, Pace
from service.reading.bare_commands import phrase_at
from service.reading.words import Words, word_set

LEVEL_WORDS: dict[str, Level] = {**{level: level for level in Level}, "medium": Level.NORMAL}
LEVEL_WORDS |= {"easier": Level.EASY, "harder": Level.HARD}
BEFORE_SWITCHING_OFF = ("no", "no more", "without", "remove", "turn off", "switch off")


def _with_names(names: dict[str, str]) -> dict[str, str]:
    """Maps each of an option's names, which are listed with commas, to that option."""
    return {" ".join(name.split()): option for option in names for name in names[option].split(",")}


VARIANT_NAMES = _with_names({name: f"{name}, {each.names}" for name, each in VARIANTS.items()})
OPTION_NAMES: dict[str, str] = {
    **LEVEL_WORDS,
    **_with_names({game: voice.names for game, voice in VOICES.items()}),
    **{word: word for word in (*RULE_WORDS, *Pace)},
    **_with_names({CLASSIC: "standard, plain, no house rules", off(TWODECKS): "one deck, 1 deck"}),
}
_SWITCHING_OFF = {
    phrase: off(rule)
    for name, rule in VARIANT_NAMES.items()
    for phrase in (*(f"{before} {name}" for before in BEFORE_SWITCHING_OFF), f"{name} off")
}
_PHRASES = OPTION_NAMES | VARIANT_NAMES | _SWITCHING_OFF
OPTION_WORDS = {phrase.replace(" ", ""): option for phrase, option in _PHRASES.items()}
_MISTYPABLE = (*HOUSE_RULES, "matching", CLASSIC)
_LONGEST_OPTION = max(len(phrase.split()) for phrase in _PHRASES)
_IGNORED = word_set(
    """a the game group of with and & + at to house rules rule pace speed mode bots level allow
    allowed on style"""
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
