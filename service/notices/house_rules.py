"""Notices about choosing house rules."""

from service.games.house_rules import FULL, VARIANTS, length_of, switch, variants_in
from service.games.nouns import OR, listed
from service.languages import Phrases, by_count, message
from service.model.commands import Options, Set
from service.notices.base import Is, notice
from service.notices.recipient import Recipient


def _choosing(word: str) -> Set:
    return Set(Options(house_rules=(word,)))


@notice(Is.PUBLIC)
def in_force(to: Recipient) -> Phrases:
    return [to.say(VARIANTS[name].sentence) for name in variants_in(to.house_rules)]


@notice(Is.PUBLIC)
def limit_is_likely(to: Recipient) -> Phrases:
    is_slowed = any(VARIANTS[name].slows_short_games for name in variants_in(to.house_rules))
    if length_of(to.house_rules) == FULL or not is_slowed:
        return []
    often = message(
        "With these rules it often runs to its limit of {most} turns, and the fewest cards wins."
        "|It often runs all {most} turns; fewest cards wins."
    )
    return [to.say(often, most=to.view.max_plays)]


@notice(Is.PUBLIC, commands=lambda rules: [_choosing(switch(name, rules)) for name in VARIANTS])
def menu(to: Recipient, rules: tuple[str, ...]) -> Phrases:
    return [to.say("Tap a house rule to switch it on or off.")]


@notice(Is.PUBLIC | Is.QUESTION, commands=lambda rivals: list(map(_choosing, rivals)))
def which_rule(to: Recipient, rivals: tuple[str, ...]) -> Phrases:
    words = [word.upper() for word in to.keywords(rivals)]
    return [
        to.say("{rules} don't go together. Which do you want?", rules=listed(words, to.language)),
        to.say_if_typing("Text {rules}.", rules=listed(words, to.language, OR)),
    ]


@notice(Is.PUBLIC)
def no_such_rule(to: Recipient, game: str, house_rules: list[str]) -> Phrases:
    lacks = by_count(
        "{title} has no {rules} rule. Send that again without it.",
        "{title} has no {rules} rules. Send that again without them.",
    )
    names = listed(to.keywords(house_rules), to.language)
    return [to.say(lacks, title=to.title_of(game), rules=names, count=len(house_rules))]
