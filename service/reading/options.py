"""The words that choose a game, its house rules and its pace, in any order."""

from engine.games import GAMES
from service.games import GRAMMARS, LENGTH_RULES
from service.model.commands import Options, Pace
from service.reading.phrases import phrase_at, phrase_table
from service.reading.tokens import Words, word_set

_FULL = "full"
_HOUSE_RULES = tuple(dict.fromkeys(rule for game in GAMES.values() for rule in game.house_rules))
OPTION_WORDS: dict[str, str] = {
    **phrase_table({game: grammar.names for game, grammar in GRAMMARS.items()}),
    **{word: word for word in (*_HOUSE_RULES, *Pace)},
    **phrase_table({_FULL: "full, classic, standard"}),
}
_MISTYPABLE = (*_HOUSE_RULES, "matching", "classic")
_LONGEST_OPTION = 3  # words
_IGNORED = word_set("a the game group of with and & + at to house rules rule pace speed mode")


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
    games = [game for game in GRAMMARS if game in chosen]
    paces = [pace for pace in Pace if pace in chosen]
    rules = tuple(rule for rule in _HOUSE_RULES if rule in chosen)
    if len(games) > 1 or len(paces) > 1 or len(chosen & {_FULL, *LENGTH_RULES}) > 1:
        return None, others
    house_rules = rules if rules or _FULL in chosen else None
    return Options(games[0] if games else None, house_rules, paces[0] if paces else None), others
