"""The host's BOT, SET, HOST and FINISH."""

from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.handlers import handles
from service.conversation.lobby.options import apply_options
from service.conversation.permissions import between_games_only
from service.conversation.prompts.lengths import who_deals
from service.conversation.sender import Sender
from service.conversation.table import clocks, flow
from service.games import variants_on_offer
from service.games.house_rules import names_a_length
from service.model.commands import AddBot, HandOver, Options, Set, Times, Word
from service.model.journal import Acted, Action
from service.model.units import SECOND
from service.notices import hosts, house_rules
from service.planned_texts import ROSTER

DOUBLE_TAP = 3 * SECOND


@handles(Word.BOT)
def add_bot(sender: Sender, command: AddBot) -> None:
    context, me = sender.context, sender.me
    if context.group.is_full:
        context.tell(me, hosts.NO_ROOM_FOR_BOT)
    else:
        seating.record_arrival(context, seating.add_bot(context.group, command.level))


@handles(Word.SET)
def set_options(sender: Sender, command: Set) -> None:
    """Only the times may change during a game, since that is when a host finds them wrong."""
    context, group, me, options = sender.context, sender.group, sender.me, command.options
    only_times = options.times != Times() and options == Options(times=options.times)
    if group.table and not only_times:
        sender.explain(*between_games_only(group, me, sender.world))
    elif refusal := apply_options(group, options):
        context.tell(me, refusal)
    elif group.table:
        clocks.start_afresh(group.table)
        context.tell_everyone(hosts.times_changed(me, options.times))
    else:
        _say_how_it_stands(sender, options)
        if options != Options():
            _tell_other_pages(sender)


def _say_how_it_stands(sender: Sender, asked: Options) -> None:
    """The menu of house rules stays up while the host is choosing from it."""
    context, group, is_bare = sender.context, sender.group, asked == Options()
    said = [hosts.current_options(group.pace, group.times, group.level)]
    if is_bare or (asked.house_rules and not names_a_length(asked.house_rules)):
        said.append(house_rules.in_force())
        if sender.traits.has_keyboards and variants_on_offer(group.game):
            said.append(house_rules.menu(group.house_rules))
    if is_bare and not sender.has_pressed:
        context.tell(sender.me, *said, hosts.how_to_set())
    else:
        sender.explain(*said)
        context.tell_chat(*said, who_deals(group, context.world.policy), kind=ROSTER)


def _tell_other_pages(sender: Sender) -> None:
    """Pages cost nothing, so they are told at once. Phones hear of the change with the deal."""
    group, me = sender.group, sender.me
    chosen = hosts.game_changed(me), hosts.current_options(group.pace, group.times, group.level)
    for number, seat in enumerate(group.seats):
        if seat.open_page and number != me:
            sender.context.tell(number, *chosen, kind=ROSTER)


@handles(Word.HOST)
def hand_over(sender: Sender, command: HandOver) -> None:
    group, me = sender.group, sender.me
    others = [number for number in group.present if number != me]
    if (heir := seating.seat_called(group, command.name)) is None or heir not in others:
        sender.reply(hosts.whom_to_make_host(tuple(group.seats[n].name for n in others)))
    else:
        group.host = group.seats[heir].address
        sender.context.record(Acted(heir, Action.BECAME_HOST), to=[me, heir])


@handles(Word.FINISH)
def finish(sender: Sender, _: Word) -> None:
    """A player's first FINISH starts a last round, so nobody ends a game just because they lead."""
    context, group, me = sender.context, sender.group, sender.me
    if _is_the_same_finish(sender):
        return
    tell_quiet_host(context, me, Word.FINISH)
    if (seat := group.seats[me]).has_sent_finish:
        flow.clear_table(context)
        group.result = None
        context.record_end(Acted(group.seats.index(seat), Action.ABANDONED))
        return
    seat.has_sent_finish = True
    group.start_last_round()
    context.record(Acted(me, Action.FINISHED))


def tell_quiet_host(context: GroupContext, me: int, word: Word) -> None:
    group = context.group
    if me != group.host_seat:
        context.tell(group.host_seat, hosts.acted_for_you(group.seats[me].name, word))


def _is_the_same_finish(sender: Sender) -> bool:
    """Whether this is a double tap, or was sent before the first FINISH could be answered."""
    finished, gap = Acted(sender.me, Action.FINISHED), DOUBLE_TAP if sender.has_pressed else 0
    times = (entry.at for entry in sender.context.entries_after(0) if entry.fact == finished)
    has_finished = sender.group.seats[sender.me].has_sent_finish
    return has_finished and any(sender.sent_at < at + gap for at in times)
