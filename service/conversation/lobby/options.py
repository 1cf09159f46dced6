"""Choosing a group's game, house rules, pace, times and bots."""

from msgspec.structs import replace

from engine.games import GAMES
from service.games import DEFAULT_GAME
from service.games.house_rules import CLASSIC, changed_by, variants_in
from service.model.commands import Options, Times
from service.model.paces import LONGEST, SHORTEST
from service.model.records import Group
from service.notices import hosts, house_rules
from service.notices.base import Notice


def apply_options(group: Group, options: Options) -> Notice | None:
    """Apply all of the options. If one cannot be had, apply none and return why."""
    game = options.game or group.game
    rules = changed_by(options.house_rules, group.house_rules if game == group.game else ())
    if unknown := [rule for rule in rules if rule not in GAMES[game].house_rules]:
        return house_rules.no_such_rule(game, unknown)
    if refusal := too_many_for(group, game):
        return refusal
    if not all(map(_is_in_range, (options.times.window_ms, options.times.turn_ms), SHORTEST)):
        return hosts.times_out_of_range()
    group.game, group.house_rules, group.pace = game, rules, options.pace or group.pace
    if options.level:
        group.level = options.level
        for seat in group.seats:
            seat.bot = seat.bot and options.level
    before, chosen = Times() if options.pace else group.times, options.times
    group.times = Times(
        before.window_ms if chosen.window_ms is None else chosen.window_ms,
        before.turn_ms if chosen.turn_ms is None else chosen.turn_ms,
    )
    return None


def start_afresh(options: Options, group: Group | None) -> Options:
    """The options for a NEW. Of earlier house rules, only the same game's variants carry over."""
    game = options.game or DEFAULT_GAME
    remembered = variants_in(group.house_rules) if group and group.game == game else ()
    rules = changed_by(options.house_rules, remembered)
    return replace(options, game=game, house_rules=(CLASSIC, *rules))


def too_many_for(group: Group, game: str) -> Notice | None:
    if group.fits(game):
        return None
    return hosts.too_many_for_game(game, GAMES[game].seat_range[-1], len(group.members))


def _is_in_range(milliseconds: int | None, shortest: int) -> bool:
    return not milliseconds or shortest <= milliseconds <= LONGEST
