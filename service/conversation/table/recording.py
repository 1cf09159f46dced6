"""What a deal or a move adds to the journal and the score, and whom it asks to act."""

from engine.events import Drew, Event, Passed, Played, Playoff, PutDown, Skipped, TurnedOver, Won
from engine.protocol import View
from service.conversation.context import GroupContext
from service.conversation.table import late_answers
from service.conversation.talk import bot_remarks
from service.model import journal
from service.model.journal import Action, Chooser
from service.model.records import LastPlay
from service.model.results import Result


def record_move(
    context: GroupContext,
    before: View,
    events: list[Event],
    chooser: Chooser = Chooser.PLAYER,
    voided: int | None = None,
) -> None:
    """`voided` is the seat whose held play a call has cancelled."""
    group, table, after = context.group, context.group.running, context.group.view()
    to = [*before.playing, *(n for n in range(len(group.seats)) if context.follows(n))]
    # The chat is spared the moves of a game that only bots are still playing.
    is_for_chat = bool(after.winners) or not set(after.playing).isdisjoint(group.present)
    for event in events:
        match event:
            case PutDown(_, cards):
                put_down = cards
            case Played():
                table.last_play, pile = LastPlay(event), after.pile if after.window else None
                context.record(journal.PlayMade(event, put_down, pile, chooser), to, is_for_chat)
            case Passed(seat, cleared):
                context.record(journal.TurnPassed(seat, cleared, chooser), to, is_for_chat)
            case TurnedOver():
                table.last_play = LastPlay(event.play, event.lie)
                shown = journal.CardsShown(event, chooser, event.taker == after.turn, voided)
                context.record(shown, to, is_for_chat)
                bot_remarks.remark_on(context, event, is_for_chat)
                if event.lie and event.caller is not None:
                    group.seats[event.caller].catches += 1
            case Playoff(seats):
                context.record(journal.PlayoffBegan(seats), chat=is_for_chat)
            case Drew(seat, cards) if cards:
                context.record(journal.CardsDrawn(seat, cards), [seat], chat=False)
            case Skipped(seat):
                context.record(journal.Acted(seat, Action.SKIPPED), to, is_for_chat)
            case Won():
                _record_ending(context, event, after)
                return
    _ask(context, before, after, events)


def _ask(context: GroupContext, before: View, after: View, events: list[Event]) -> None:
    """Prompt whoever can now act. If a window closes uncalled, the next player has had theirs."""
    group = context.group
    is_quiet = before.window and not any(isinstance(e, Played | TurnedOver) for e in events)
    for number in group.present:
        can_act = number in (after.turn, after.on_deck, *group.may_call(after))
        may_cross = late_answers.may_cross_a_challenge(group.seats[number], context.world)
        if (can_act and number != before.on_deck) if is_quiet else (can_act or may_cross):
            group.ask(group.route_of(number))


def _record_ending(context: GroupContext, won: Won, view: View) -> None:
    group = context.group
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
    context.record_end(journal.GameWon(group.games, won.seats, won.at_limit))
