"""Starting a game: the host's DEAL, and everyone's AGAIN."""

from engine.bots import Level
from engine.protocol import Setup
from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.limits import budget
from service.conversation.lobby.hosting import require_host_between_games
from service.conversation.lobby.options import apply_options, too_many_for
from service.conversation.sender import Sender
from service.conversation.table import flow, notify
from service.games import VOICES
from service.model import drafts
from service.model.commands import Deal
from service.model.history import GameStarted
from service.model.notices import Notice, general, lobby, news
from service.model.records import Group, Spending, Table

EXAMPLE_PROMPTS = 2


def deal(sender: Sender, me: int, command: Deal) -> None:
    context, group = sender.context, sender.context.group
    if not require_host_between_games(context, me):
        return
    wanted = group.copy()  # so that a refused deal leaves the options as they were
    refusal = apply_options(wanted, command.options)
    if objections := [refusal] if refusal else _objections(sender, wanted):
        context.tell(me, *objections)
    else:
        apply_options(group, command.options)
        start_game(context)


def again(context: GroupContext, me: int) -> None:
    group = context.group
    if not group.games:
        context.explain(me, lobby.NoGameYet())
        return
    group.rematch = group.seats[me].signed_up = True
    if awaited := [number for number in group.present if not group.seats[number].signed_up]:
        context.tell(me, lobby.SignedUp(awaited, group.host_seat))


def deal_if_all_signed_up(sender: Sender, context: GroupContext) -> None:
    group = context.group
    if not (group.rematch and all(group.seats[number].signed_up for number in group.present)):
        return
    group.rematch = False
    if objections := _objections(sender, group):
        context.tell_everyone(*objections)
    else:
        start_game(context)


def start_game(context: GroupContext, is_untimed: bool = False) -> None:
    group, rng = context.group, context.world.rng
    group.seats = [seat for seat in group.seats if not seat.away]
    missing = group.engine.seat_range[0] - len(group.seats)
    added_bots = [seating.add_bot(group, Level.NORMAL, filler=True) for _ in range(missing)]
    size = len(group.seats)
    group.dealer = (group.dealer + 1) % size if group.games else rng.randrange(size)
    group.games, group.rematch = group.games + 1, False
    setup = Setup(size, group.dealer, group.house_rules, context.world.policy.max_plays)
    state, events = group.engine.deal(setup, rng)
    group.table, group.spending = Table(state, size, is_untimed=is_untimed), Spending()
    group.winners = ()
    flow.update_bot_memories(group, events)
    context.history.append(GameStarted(group.games, group.game, group.house_rules))
    for number in group.present:
        group.seats[number].signed_up = False
        teach(context, number)
    notify.tell_news(context, group.view(), events, opening=news.GameDealt(added_bots))


def teach(context: GroupContext, number: int) -> None:
    """Explain the group's game to a player who has not met it."""
    seat, game = context.group.seats[number], context.group.game
    if game not in seat.knows:
        seat.knows, seat.examples = (*seat.knows, game), EXAMPLE_PROMPTS
        context.tell(number, general.GameSummary(), kind=drafts.TAIL)


def _objections(sender: Sender, group: Group) -> list[Notice]:
    """Why the group's game cannot be dealt, and a shorter game that could be. Empty if it can."""
    if too_many := too_many_for(group, group.game):
        return [too_many]
    addresses = [group.seats[number].address for number in group.present]
    seats = max(len(group.members), group.engine.seat_range[0])
    objection = budget.objection(sender, group, addresses, seats)
    if objection is None:
        return []
    shorter = group.copy()
    shorter.house_rules = VOICES[group.game].solo_rules
    if budget.objection(sender, shorter, addresses, seats):
        return [objection]
    return [objection, general.TryShorterGame(shorter.house_rules)]
