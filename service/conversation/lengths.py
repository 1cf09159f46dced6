"""The lengths of game that a host is offered, each with the time that it should take."""

from service.games import VOICES, lengths_on_offer
from service.model.inputs import Policy
from service.model.paces import time_for_a_play
from service.model.records import Group
from service.notices import shared_chat, waiting
from service.notices.base import Notice
from service.notices.waiting import GameLength


def how_to_deal(group: Group, policy: Policy) -> Notice:
    return waiting.how_to_deal(_lengths(group, policy))


def who_deals(group: Group, policy: Policy) -> Notice:
    """The same for a shared chat."""
    return shared_chat.who_deals(
        group.host_seat if group.present else None, _lengths(group, policy)
    )


def game_length(group: Group, rules: tuple[str, ...], policy: Policy) -> GameLength:
    people, fewest = len(group.members), group.engine.fewest_seats(rules)
    on_pages = group.are_on_pages(group.present)
    for_a_play = time_for_a_play(group.pace, group.times, policy.live, on_pages)
    plays = min(VOICES[group.game].expected_plays(max(people, fewest), rules), policy.max_plays)
    return GameLength(rules, plays * for_a_play, needs_a_bot=1 < people < fewest)


def _lengths(group: Group, policy: Policy) -> tuple[GameLength, ...]:
    on_offer = [group.house_rules] if group.house_rules else lengths_on_offer(group.game)
    return tuple(game_length(group, rules, policy) for rules in on_offer)
