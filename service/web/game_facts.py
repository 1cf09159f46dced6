"""The figures on the rules page. They come from the engine and the settings, so they stay true."""

from random import Random
from typing import NamedTuple

from engine.games import CHEAT, GAMES
from engine.house_rules import PARTY, QUICK, RIVALS
from engine.matching import HAND_SIZE, PENALTY, QUICK_ROUNDS
from engine.protocol import Setup, seats_allowed
from service.conversation.lobby.opening import SOLO_BOTS, SOLO_PACE
from service.games import VOICES
from service.games.house_rules import VARIANTS
from service.games.nouns import OR, listed, plural, time_of_day
from service.languages import Language
from service.model.commands import Pace, Times
from service.model.inputs import Policy
from service.model.paces import SHORTEST_SILENCE, lengths_of
from service.model.quiet_hours import QuietHours


class Deck(NamedTuple):
    seats: int
    top_rank: str
    each: int  # cards for each seat; in a quick game the first seats get one more
    unseen: int
    max_plays: int


def game_facts(policy: Policy, language: Language) -> dict[str, object]:
    night, price = QuietHours(), max(traits.price_out for traits in policy.traits.values())

    def decks(rule: str) -> list[Deck]:
        allowed = seats_allowed(GAMES[CHEAT], (rule,))
        return [_deal(seats, (rule,), policy, language) for seats in allowed]

    return {
        "paces": {language.keyword(pace): lengths_of(pace, Times(), policy.live) for pace in Pace},
        "max_plays": policy.max_plays,
        "quick": decks(QUICK),
        "party": decks(PARTY),
        "variants": {
            language.keyword(name): language.text(each.sentence) for name, each in VARIANTS.items()
        },
        "rivals": listed([language.keyword(name) for name in RIVALS[-1]], language, OR),
        "solo": _deal(1 + len(SOLO_BOTS), VOICES[CHEAT].solo_rules, policy, language),
        "solo_pace": language.keyword(SOLO_PACE),
        "matching": {"hand": HAND_SIZE, "penalty": PENALTY, "quick_rounds": QUICK_ROUNDS},
        "night": (time_of_day(night.start, language), time_of_day(night.end, language)),
        "host_is_quiet_after": SHORTEST_SILENCE,
        "texts_for_a_game": price and round(policy.game_cap // price, -1),
        "has_monthly_budget": bool(price and policy.monthly_cap),
    }


def _deal(seats: int, house_rules: tuple[str, ...], policy: Policy, language: Language) -> Deck:
    cheat = GAMES[CHEAT]
    state, _ = cheat.deal(Setup(seats, 0, house_rules, policy.max_plays), Random(0))
    view = cheat.view(state, None)
    top_rank = plural(view.deck.ranks[-1], language)
    return Deck(seats, top_rank, min(view.counts), view.deck.unseen, view.max_plays)
