"""WATCH: following a group's games without cards."""

from service.conversation import seating
from service.conversation.handlers import handles
from service.conversation.lobby import joining
from service.conversation.player import quiet
from service.conversation.prompts.seats import offer_link
from service.conversation.sender import Sender
from service.model.commands import Watch, Word
from service.model.journal import Acted, Action
from service.model.records import Watching
from service.notices import arrivals, in_game, lobby
from service.notices.base import Notice

MOST_WATCHERS = 8


@handles(Word.WATCH)
def watch(sender: Sender, command: Watch) -> None:
    if (command.code is None or sender.turn_to_code(command.code)) and sender.seat is not None:
        _watch_own_group(sender, sender.me)
    elif found := joining.find_group(sender, command.code):
        if len(found.watchers) >= MOST_WATCHERS:
            sender.reply(arrivals.NO_ROOM_TO_WATCH)
        else:
            _welcome(sender, *joining.take_seat(sender, found, command.name, Watching.ONLY))


def _watch_own_group(sender: Sender, me: int) -> None:
    """A latecomer to a running game keeps their place in the next. Between games, they sit out."""
    context, group, seat = sender.context, sender.group, sender.group.seats[me]
    if seat.watching or group.has_cards(me) or (not group.table and set(group.present) <= {me}):
        sender.explain(lobby.ALREADY_HERE)
    elif not group.table and len(group.watchers) >= MOST_WATCHERS:
        sender.reply(arrivals.NO_ROOM_TO_WATCH)
    else:
        seat.watching = Watching.UNTIL_NEXT_GAME if group.table else Watching.ONLY
        seat.away, seat.signed_up = None, group.table is not None
        context.record(Acted(me, Action.WATCHED), to=group.present)
        if seating.keep_a_host(group):
            context.restate(group.host_seat, lobby.new_host(group.host_seat))
        _welcome(sender, me, [])


def _welcome(sender: Sender, me: int, about_name: list[Notice]) -> None:
    context, group = sender.context, sender.group
    if group.has_cards(me):
        sender.reply(lobby.WELCOME_BACK, *about_name)
        return
    follows = context.follows(me)
    state = [in_game.hand_sizes()] if group.table and follows else []
    link = offer_link(sender.world.policy)
    sender.reply(arrivals.you_are_watching(group.code, not follows), *state, *link, *about_name)
    quiet.explain_if_slow(context, me)
