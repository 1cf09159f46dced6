"""The words that choose house rules, and what is said of each. The engine says what each does."""

from typing import NamedTuple

from engine import house_rules as engine
from engine.house_rules import CLOCKWISE, HOUSE_RULES, PARTY, QUICK, REVEAL, RIVALS
from service.languages import message


class Variant(NamedTuple):
    """A house rule that a group keeps, whatever the length of its next game."""

    label: str  # on its button
    names: str  # what people call it, with commas between
    sentence: str  # how the rule is explained
    plays_per_seat: int  # in a full game between normal bots
    slows_short_games: bool = False  # quick and party games then often reach their limit


VARIANTS = {
    engine.UPDOWN: Variant(
        message("Up or down"),
        """up or down, up and down, up down or same, up down or the same, one up or down,
        above or below, one above or below, one above or one below, higher or lower,
        one higher or lower, plus or minus one, british""",
        message(
            "Claim the last rank, or one above or below it. Any rank starts a pile."
            "|Claim the last rank, or one up or down."
        ),
        plays_per_seat=14,
    ),
    engine.HIGHER: Variant(
        message("Or higher"),
        "equal or higher, same or higher, the same or higher, or higher",
        message(
            "Claim the last rank or any higher one, with Aces low. Any rank starts a pile."
            "|Claim the last rank or higher."
        ),
        plays_per_seat=10,
    ),
    engine.ONERANK: Variant(
        message("One rank"),
        """one rank, 1 rank, same rank, single rank, one rank a round, one rank per round,
        one rank for a whole round, indian""",
        message(
            "The leader picks a rank, and the others claim it too or pass. If all pass, the pile "
            "is out and the last to play leads.|The leader picks a rank. Claim it too, or pass."
        ),
        plays_per_seat=12,
        slows_short_games=True,
    ),
    engine.PASSING: Variant(
        message("Passing"),
        "passes",
        message(
            "You may pass, but not on an empty pile, or once everyone has."
            "|You may pass, unless the pile is empty."
        ),
        plays_per_seat=25,
        slows_short_games=True,
    ),
    engine.JOKERS: Variant(
        message("Jokers"),
        "jokers wild, jokers are wild, wild cards, wilds",
        message("Each deck has two Jokers, which are true as any rank.|Jokers are wild."),
        plays_per_seat=15,
    ),
    engine.TWODECKS: Variant(
        message("Two decks"),
        "two decks, 2 decks, two deck, 2 deck, double deck, second deck, two packs, 2 packs",
        message("With two decks, a play is 1-8 cards.|Two decks: play 1-8 cards."),
        plays_per_seat=38,
        slows_short_games=True,
    ),
}

FULL = "full"  # switches off the rules that shorten a game
CLASSIC = "classic"  # switches off every rule
LENGTHS = (QUICK, PARTY, FULL)  # shortest first
# Naming any of these replaces the others.
_OF_LENGTH = (*LENGTHS, CLOCKWISE, REVEAL, CLASSIC)


def off(rule: str) -> str:
    """The word that switches a variant off."""
    return f"no{rule}"


RULE_WORDS = (FULL, CLASSIC, *HOUSE_RULES, *map(off, VARIANTS))


def changed_by(words: tuple[str, ...], rules: tuple[str, ...]) -> tuple[str, ...]:
    """A group's rules once its host has said these words. A new rule pushes its rivals out."""
    kept = set() if CLASSIC in words else set(rules)
    for rivals in (_OF_LENGTH, *RIVALS):
        if not set(words).isdisjoint(rivals):
            kept -= set(rivals)
    chosen = kept.union(words)
    return tuple(rule for rule in HOUSE_RULES if rule in chosen and off(rule) not in words)


def rivals_in(words: tuple[str, ...]) -> tuple[str, ...]:
    """The words that contradict each other, if any do."""
    return engine.rivals_among(words, (LENGTHS, *RIVALS))


def names_a_length(words: tuple[str, ...]) -> bool:
    return not set(words).isdisjoint(_OF_LENGTH)


def length_of(rules: tuple[str, ...]) -> str:
    return next((rule for rule in rules if rule in LENGTHS), FULL)


def variants_in(rules: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(rule for rule in rules if rule in VARIANTS)


def switch(variant: str, rules: tuple[str, ...]) -> str:
    """The word that turns a variant on if it is off, and off if it is on."""
    return off(variant) if variant in rules else variant
