"""A game's end: keeping its result, and telling it."""

from engine.events import Won
from service.conversation.context import GroupContext
from service.drafts import NEWS_TAIL
from service.model.journal import GameWon
from service.model.results import Result
from service.notices import arrivals, ending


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
    )
    context.record(GameWon(group.games, won.seats, won.at_limit))
    for number in group.present_and_watching:
        is_watcher = group.seats[number].only_watches
        then = arrivals.join_to_play(group.code) if is_watcher else ending.again_or_recap()
        context.tell(number, ending.game_won(group.result), then, kind=NEWS_TAIL)
    context.tell_chat(ending.game_won(group.result), kind=NEWS_TAIL)
