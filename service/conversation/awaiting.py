"""Whether a group is waiting for a command from the sender, as far as they could know."""

from enum import Enum, auto

from msgspec.structs import replace

from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.lobby import naming
from service.conversation.permissions import listed_for, may_send
from service.conversation.sender import Sender
from service.conversation.situations import roll_call_state
from service.model.command_table import On
from service.model.commands import (
    Call,
    Choose,
    Command,
    HandOver,
    Kick,
    Naming,
    Problem,
    Refusal,
    RollCallState,
    Skip,
    Word,
    word_of,
)
from service.model.records import Group, Seat
from service.model.records.elsewhere import Lapse
from service.model.units import MINUTE, SECOND

# How long after a game has moved on without a player their answer may still come.
ON_ITS_WAY_FOR = 30 * SECOND
UNNOTICED_FOR = 10 * MINUTE  # the same, if it is their latest group and they have not written since


class Move(Enum):
    CALL = auto()
    PLAY = auto()


def is_waiting_for(sender: Sender, command: Command, is_latest: bool) -> bool:
    """`is_latest` says that this is the group that the phone last wrote to or heard from."""
    group, word, me = sender.group, word_of(command), sender.seat
    if word is Word.BACK:
        return not sender.is_present and (me is not None or sender.has_kept_score)
    if me is None or command == Refusal(Problem.NO_QUESTION):
        return False
    if isinstance(command, Kick | Skip | HandOver) and command.name:
        return seating.seat_called(group, command.name) is not None
    if word in (Word.BS, Word.OK, Word.YES) or command == Choose((Call(),)):
        may_change_mind = is_latest and word is Word.BS and _can_make(sender, Move.CALL)
        return may_change_mind or _may_be_asked(sender, Move.CALL, is_latest)
    match word:
        case Word.PLAY | Word.PASS | Word.PICK | Word.REFUSAL | Word.QUESTION:
            may_change_mind = is_latest and _can_make(sender, Move.PLAY)
            return may_change_mind or _may_be_asked(sender, Move.PLAY, is_latest)
        case Word.UNDO | Word.RESUME | Word.SKIP | Word.TAKE_OVER:
            return word in listed_for(On.HELP, group, me, sender.world)
        case Word.IN | Word.OUT:
            return roll_call_state(sender) is RollCallState.ASKED
        case Word.DEAL | Word.AGAIN:
            return may_send(word, group, me, sender.world) and _is_about_to_play(sender, word)
        case Word.NAME:
            return naming.progress(sender, me) is Naming.ASKED
    return False


def note_lapses(context: GroupContext) -> None:
    """Note when the game stops waiting for a player, whose answer may still be on its way."""
    for seat in (seat for seat in context.group.seats if seat.elsewhere.codes):
        lapse = Lapse(context.world.now, was_answered=seat.address == context.writer)
        lapsed = _moves_asked(context.before, seat) - _moves_asked(context.group, seat)
        if Move.CALL in lapsed:
            seat.elsewhere = replace(seat.elsewhere, call=lapse)
        if Move.PLAY in lapsed:
            seat.elsewhere = replace(seat.elsewhere, play=lapse)


def _can_make(sender: Sender, move: Move) -> bool:
    """A player can call after their OK, and replace a play that is being held."""
    if not sender.is_in_game:
        return False
    view = sender.group.view(sender.me)
    return view.can_call if move is Move.CALL else view.can_play


def _may_be_asked(sender: Sender, move: Move, is_latest: bool) -> bool:
    group, seat = sender.group, sender.group.seats[sender.me]
    if move in _moves_asked(group, seat):
        route = group.route_of(sender.me)
        is_unseen = route.told < route.prompt_number and not route.trouble
        return not (is_unseen and group.morning_for(seat, sender.world.now))
    lapse = seat.elsewhere.call if move is Move.CALL else seat.elsewhere.play
    if lapse.was_answered:  # only a repeat of that answer can follow
        return sender.sent_at < lapse.at + sender.world.policy.late_ms
    is_unnoticed = is_latest and seat.active_at <= lapse.at
    return sender.sent_at < lapse.at + (UNNOTICED_FOR if is_unnoticed else ON_ITS_WAY_FOR)


def _moves_asked(group: Group | None, seat: Seat) -> set[Move]:
    ids = [each.id if each.present else None for each in group.seats] if group else []
    if not (group and group.table and seat.id in ids) or group.table.paused:
        return set()
    view = group.view(number := ids.index(seat.id))
    asked = {
        Move.CALL: view.can_call and number in group.awaited(view),
        Move.PLAY: view.can_play and not group.held_by(number),
    }
    return {move for move, is_asked in asked.items() if is_asked}


def _is_about_to_play(sender: Sender, word: Word) -> bool:
    """A group that last met a week ago is not waiting for anything."""
    group, seat, now = sender.group, sender.group.seats[sender.me], sender.world.now
    if call := group.roll_call:
        return word is Word.DEAL and seat.signed_up and call.is_at_hand(now)
    has_a_use = word is Word.DEAL or (group.games > 0 and not seat.signed_up)
    return has_a_use and not group.has_dispersed(seat, now)
