"""The lengths of game that a host is offered, each with the time that it should take."""

from msgspec.structs import replace

from service.games import VOICES, lengths_on_offer
from service.games.house_rules import changed_by, names_a_length
from service.model.commands import Deal, Options
from service.model.inputs import Policy
from service.model.next_steps import NextStep
from service.model.paces import time_for_a_play
from service.model.records import Group
from service.model.units import DAY, HOUR
from service.notices import between_games, group_chat
from service.notices.base import Notice
from service.notices.between_games import GameLength

LONGEST_ON_OFFER = 7 * DAY  # a longer game can still be asked for
WORTH_A_WARNING = HOUR


def how_to_deal(group: Group, policy: Policy) -> Notice:
    """Tell the host how to deal each length of game."""
    return between_games.how_to_deal(_lengths(group, policy))


def who_deals(group: Group, policy: Policy) -> Notice:
    """Tell a group chat who deals, and the lengths on offer."""
    return group_chat.who_deals(group.host_seat if group.present else None, _lengths(group, policy))


def deals(group: Group, policy: Policy) -> list[Deal]:
    """A DEAL command for each length on offer."""
    return [Deal(Options(None, length.words)) for length in _lengths(group, policy)]


def with_warnings(next_steps: list[NextStep], group: Group, policy: Policy) -> list[NextStep]:
    """Make each button that starts a long game say how long it takes."""

    def warned(step: NextStep, words: tuple[str, ...]) -> NextStep:
        takes_ms = game_length(group, words, policy).expected_ms
        return replace(step, takes_ms=takes_ms) if takes_ms > WORTH_A_WARNING else step

    return [
        warned(each, each.command.options.house_rules) if isinstance(each.command, Deal) else each
        for each in next_steps
    ]


def game_length(group: Group, words: tuple[str, ...], policy: Policy) -> GameLength:
    """The length of the game that DEAL would start, with these words after it."""
    rules = changed_by(words, group.house_rules)
    people, fewest = len(group.members), group.engine.fewest_seats(rules)
    on_pages = group.are_on_pages(group.present)
    for_a_play = time_for_a_play(group.pace, group.times, policy.live, on_pages)
    plays = min(VOICES[group.game].expected_plays(max(people, fewest), rules), policy.max_plays)
    return GameLength(words, plays * for_a_play, needs_a_bot=1 < people < fewest)


def _lengths(group: Group, policy: Policy) -> tuple[GameLength, ...]:
    if names_a_length(group.house_rules):
        return (game_length(group, (), policy),)
    on_offer = lengths_on_offer(group.game)
    shortest, *longer = (game_length(group, (word,), policy) for word in on_offer)
    return shortest, *(each for each in longer if each.expected_ms <= LONGEST_ON_OFFER)
