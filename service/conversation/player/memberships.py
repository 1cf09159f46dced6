"""The groups that a phone is in: keeping track of them, making room for another, and GAMES."""

from msgspec.structs import replace

from service.conversation import seating
from service.conversation.handlers import handles
from service.conversation.sender import Sender
from service.model.commands import WhichGroup, Word
from service.model.journal import Departure
from service.model.records import Group, Seat
from service.model.records.elsewhere import MOST_GROUPS
from service.notices import several_groups
from service.notices.several_groups import Summary
from service.planned_texts import OF_THE_PHONE


@handles(Word.GAMES)
def list_groups(sender: Sender, _: Word) -> None:
    if summaries := _summaries(sender):
        sender.reply(several_groups.your_groups(summaries), kind=OF_THE_PHONE)
    else:
        sender.explain()


@handles(Word.WHICH_GROUP)
def ask_which(sender: Sender, question: WhichGroup) -> None:
    summaries = [
        _summary(c.group, sender) for c in sender.contexts if c.group.code in question.codes
    ]
    sender.reply(several_groups.which_group(summaries), kind=OF_THE_PHONE)


def has_room(sender: Sender) -> bool:
    """Whether the phone may be in one more group."""
    kept = [seat for context, seat in sender.seats if not _is_spent(context.group, seat)]
    return len(kept) < MOST_GROUPS


def give_up_spent_seats(sender: Sender) -> None:
    """When a phone enters another group, free the seats that it has no more use for."""
    for context, seat in sender.seats:
        if _is_spent(context.group, seat):
            number = context.group.seats.index(seat)
            seating.step_away(context, number, Departure.LEFT, for_good=True)


def keep_track(sender: Sender) -> None:
    """List the phone's groups in its record, and on each of its seats list the others."""
    player, seats = sender.player, sender.seats
    codes = [context.group.code for context, _ in seats]
    for context, seat in seats:
        others = tuple(sorted(set(codes) - {context.group.code}))
        seat.elsewhere, seat.calls_ignored = replace(seat.elsewhere, codes=others), 0
    # BACK can still lead to the group that they have just left, or to any if they have left all.
    for context in sender.contexts[-1:] if seats else sender.contexts:
        if context.group.has_kept_score(sender.world.phone):
            codes.append(context.group.code)
    if codes:
        player.code = codes.pop()
    if sender.contexts:
        player.other_codes = tuple(codes)


def _is_spent(group: Group, seat: Seat) -> bool:
    """Whether its player has left, or the group is only what remains of a game against bots."""
    has_others = any(each.address for each in group.seats if each is not seat)
    is_alone = not (group.chat or group.kept_scores or has_others)
    return not seat.is_a_member or (is_alone and group.games > 0 and not group.table)


def _summaries(sender: Sender) -> list[Summary]:
    return [_summary(c.group, sender) for c, seat in reversed(sender.seats) if seat.is_a_member]


def _summary(group: Group, sender: Sender) -> Summary:
    others = [seat for seat in group.seats if seat.address != sender.address]
    friends = [seat for seat in others if seat.is_a_member] or [seat for seat in others if seat.bot]
    state = _state(group, group.seat_of(sender.world.phone))
    return Summary(group.code, group.game, [seat.name for seat in friends], state)


def _state(group: Group, me: int | None) -> str:
    if me is None or not group.seats[me].present:
        return several_groups.WATCHING if me in group.watchers else several_groups.AWAY
    if not group.table:
        return several_groups.BETWEEN_GAMES
    if group.table.paused:
        return several_groups.PAUSED
    if me in group.awaited():
        return several_groups.YOUR_CALL if group.view().window else several_groups.YOUR_MOVE
    return several_groups.PLAYING
