"""Choosing a group's game, house rules and pace."""

from engine.games import GAMES
from service.model.commands import Options
from service.model.notices import Notice, lobby
from service.model.records import Group


def apply_options(group: Group, options: Options) -> Notice | None:
    """Apply all of the options. If one cannot be had, apply none and return why."""
    game = options.game or group.game
    rules = options.house_rules
    if rules is None:
        rules = group.house_rules if game == group.game else ()
    if unknown := [rule for rule in rules if rule not in GAMES[game].house_rules]:
        return lobby.NoSuchRule(game, unknown)
    if refusal := too_many_for(group, game):
        return refusal
    group.game, group.house_rules, group.pace = game, rules, options.pace or group.pace
    return None


def too_many_for(group: Group, game: str) -> Notice | None:
    if group.fits(game):
        return None
    return lobby.TooManyForGame(game, GAMES[game].seat_range[-1], len(group.members))
