"""A game's end: keeping its result, and telling it now or to those who come back."""

from msgspec.structs import replace

from engine.events import Won
from service.conversation.context import GroupContext
from service.drafts import NEWS_TAIL
from service.model.records import Group
from service.model.results import Result
from service.notices import arrivals, ending
from service.notices.base import Notice


def announce(context: GroupContext, won: Won) -> None:
    """Call it while the table still stands."""
    group, view = context.group, context.group.view()
    players = group.seats[: group.running.size]
    for number in won.seats:
        players[number].wins += 1
    group.result = Result(
        group.games,
        group.game,
        group.house_rules,
        view.plays,
        won,
        names=tuple(seat.name for seat in players),
        score=tuple((seat.name, seat.wins) for seat in group.seats if seat.wins),
        cards_left={number: view.counts[number] for number in sorted(view.playing)},
        untold=tuple(seat.name for seat in players if seat.away and seat.address),
    )
    for number in group.present_and_watching:
        is_watcher = group.seats[number].only_watches
        then = arrivals.join_to_play(group.code) if is_watcher else ending.again_or_recap()
        context.tell(number, ending.game_won(group.result), then, kind=NEWS_TAIL)
    context.tell_chat(ending.game_won(group.result), kind=NEWS_TAIL)


def take_missed(group: Group, number: int) -> list[Notice]:
    """The ending, for a player who was away at it and has not heard it since."""
    result, name = group.result, group.seats[number].name
    if result is None or name not in result.untold:
        return []
    group.result = replace(result, untold=tuple(each for each in result.untold if each != name))
    return [ending.WHILE_YOU_WERE_AWAY, ending.game_won(result)]
