"""Starting a game: the host's DEAL, and everyone's AGAIN."""

from engine.bots import Level
from engine.protocol import Setup
from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.handlers import handles
from service.conversation.limits import budget
from service.conversation.lobby import roll_call
from service.conversation.lobby.hosting import tell_quiet_host
from service.conversation.lobby.options import apply_options, too_many_for
from service.conversation.permissions import acting_host
from service.conversation.player import quiet
from service.conversation.sender import Sender
from service.conversation.table import flow, recording
from service.games import lengths_on_offer
from service.games.house_rules import changed_by, variants_in
from service.model.commands import Deal, Word
from service.model.inputs import World
from service.model.journal import Departure, GameDealt
from service.model.records import Group, Seat, Spending, Table
from service.model.units import DAY
from service.notices import between_games, general, group_chat, limits, lobby
from service.notices.base import Notice
from service.notices.roll_call import ASKED_BEFORE_DEALING
from service.planned_texts import ROSTER, TAIL

EXAMPLE_PROMPTS = 2
# A seat must expire before its phone's record does, since FORGET ME finds it by that record.
SEAT_KEPT_FOR = 60 * DAY


@handles(Word.DEAL)
def deal(sender: Sender, command: Deal) -> None:
    context, group, me = sender.context, sender.group, sender.me
    wanted = group.copy()  # so that a refused deal leaves the group as it was
    roll_call.leave_out_absent(wanted, me)
    refusal = apply_options(wanted, command.options)
    if objections := [refusal] if refusal else _objections(sender.world, wanted):
        context.tell(me, *objections)
        return
    apply_options(group, command.options)
    if call := group.roll_call:
        if not roll_call.is_too_early_to_deal(sender, call):
            host = group.host
            roll_call.leave_out_absent(group, me)
            start_game(context)
            if group.host != host:
                context.tell(sender.me, lobby.new_host(sender.me), kind=TAIL)
    elif not _asks_first(sender):
        tell_quiet_host(context, me, Word.DEAL)
        start_game(context)


@handles(Word.AGAIN)
def again(sender: Sender, _: Word) -> None:
    context, group, me = sender.context, sender.group, sender.me
    if group.roll_call:
        roll_call.say_in(sender, group.roll_call)
        return
    if group.is_gathering or not group.games:
        sender.explain(lobby.NO_GAME_YET)
        return
    if _asks_first(sender):
        return
    is_news = not group.seats[me].signed_up
    group.rematch = group.seats[me].signed_up = True
    if awaited := group.holdouts:
        context.tell(me, between_games.signed_up(awaited, acting_host(group, me, context.world)))
        if is_news:
            last = awaited if len(awaited) == 1 else []
            signed_up = group_chat.in_for_rematch(me, awaited)
            context.tell_chat(signed_up, kind=ROSTER, mention=last)


def deal_if_all_signed_up(context: GroupContext) -> None:
    group = context.group
    if not group.rematch:
        return
    if holdouts := group.holdouts:
        _tell_last_holdout(context, holdouts)
        return
    group.rematch = False
    before = context.before
    if any(group.has_dispersed(group.seats[n], context.world.now) for n in group.present):
        return  # the last player to hold out has left, long after the others signed up
    if len(group.members) == 1 and before and len(before.members) > 1:
        return  # they asked to play a friend, who has left instead
    if objections := _objections(context.world, group):
        context.tell_everyone(*objections)
    else:
        start_game(context)


def start_game(context: GroupContext, is_untimed: bool = False) -> None:
    group, rng = context.group, context.world.rng
    seating.free_seats(group, [s for s in group.seats if _is_gone_for_good(s, context.world.now)])
    # Those who are dealt in sit first, in the order in which they first came.
    onlookers = [seat for seat in group.seats if seat.away or seat.only_watches]
    group.seats = sorted((s for s in group.seats if s not in onlookers), key=lambda seat: seat.id)
    missing = group.fewest_seats - len(group.seats)
    added_bots = [
        seating.add_bot(group, group.level or Level.NORMAL, filler=True) for _ in range(missing)
    ]
    last_score = dict(group.result.score) if group.result else {}
    for bot in (group.seats[number] for number in added_bots):
        bot.wins = last_score.get(bot.name, 0)  # to the players it is the same bot as last time
    size = len(group.seats)
    group.seats += onlookers
    group.dealer = (group.dealer + 1) % size if group.games else rng.randrange(size)
    group.games, group.rematch, group.is_gathering = group.games + 1, False, False
    setup = Setup(size, group.dealer, group.house_rules, context.world.policy.max_plays)
    state, events = group.engine.deal(setup, rng)
    group.table, group.spending = Table(state, size, is_untimed=is_untimed), Spending()
    flow.update_bot_memories(group, events)
    for number in group.present:
        group.seats[number].signed_up, group.seats[number].watching = False, None
        teach(context, number)
        quiet.explain_if_slow(context, number)
    context.record(GameDealt(group.games, group.house_rules, added_bots))
    recording.record_move(context, group.view(), events)


def teach(context: GroupContext, number: int) -> None:
    """Explain the group's game to a player who has not met it. A new house rule gets examples."""
    seat, game = context.group.seats[number], context.group.game
    if seat.learn(game):
        seat.examples = EXAMPLE_PROMPTS
        context.tell(number, general.game_summary(), kind=TAIL)
    for name in variants_in(context.group.house_rules):
        if seat.learn(name):
            seat.examples = EXAMPLE_PROMPTS


def _asks_first(sender: Sender) -> bool:
    """Start a roll call if a deal would include friends who are long gone. True if it did."""
    group, now = sender.group, sender.world.now
    is_stale = group.games > 0 and group.has_dispersed(group.seats[sender.me], now)
    if group.is_gathering or not is_stale:
        return False
    roll_call.start(sender, now, why=ASKED_BEFORE_DEALING)
    return True


def _is_gone_for_good(seat: Seat, now: int) -> bool:
    is_long_gone = seat.away is not None and now > seat.phone_wrote_at + SEAT_KEPT_FOR
    return is_long_gone or seat.away in (Departure.LEFT, Departure.UNREACHABLE)


def _tell_last_holdout(context: GroupContext, holdouts: list[int]) -> None:
    """Tell a player, once, that the rematch is waiting for them alone."""
    group, before = context.group, context.before
    was_told = before and before.rematch and len(before.holdouts) == 1
    others = [number for number in group.present if number not in holdouts]
    if len(holdouts) == 1 and others and not was_told:
        context.tell(
            holdouts[0], between_games.others_are_waiting(others), between_games.AGAIN_OR_SIT_OUT
        )


def _objections(world: World, group: Group) -> list[Notice]:
    """Why the group's game cannot be dealt, and a shorter game that could be. Empty if it can."""
    if too_many := too_many_for(group, group.game):
        return [too_many]
    addresses = [group.seats[number].address for number in group.present]
    seats = max(len(group.members), group.fewest_seats)
    if not budget.is_too_dear(world, group, addresses, seats):
        return []
    shorter = group.copy()
    shortest = lengths_on_offer(group.game)[0]
    shorter.house_rules = changed_by((shortest,), group.house_rules)
    if budget.is_too_dear(world, shorter, addresses, seats):
        return [limits.GAME_TOO_DEAR]
    return [limits.GAME_TOO_DEAR, limits.try_shorter_game(shortest)]
