"""Reading a text as its sender meant it, given where they sit."""

from msgspec.structs import replace

from service.conversation.lobby import naming
from service.conversation.permissions import may_send
from service.conversation.player import quiet
from service.conversation.sender import Sender
from service.model.commands import Command, Confirm, RollCallState, Situation, WhosIn, Word
from service.model.languages import ENGLISH_CODE
from service.model.messages import LONGEST_TEXT, Inbound
from service.model.names import spellings
from service.model.records import Seat
from service.model.units import HOUR, MINUTE
from service.reading import read
from service.reading.parse import read_button

CONFIRM_WITHIN = 2 * MINUTE  # after this, a "yes" is more likely meant for a friend


def read_text(inbound: Inbound, body: str, situation: Situation) -> Command:
    if len(inbound.body) > LONGEST_TEXT:
        return Word.UNREADABLE
    is_a_button = inbound.press or inbound.button_for
    if (is_a_button or inbound.page_link) and (command := read_button(body, situation)):
        return command
    return read(body, replace(situation, language=ENGLISH_CODE) if is_a_button else situation)


def situation_of(sender: Sender, me: int | None) -> Situation:
    asked = sender.player.question
    undecided = asked.command if asked and sender.world.now < asked.asked_at + HOUR else None
    if me is None:
        return Situation(
            undecided=undecided, roll_call=roll_call_state(sender), language=sender.language
        )
    group = sender.group
    seat, view = group.seats[me], group.view(me) if group.table else None
    return Situation(
        group.game,
        view if view and me in view.playing else None,
        spellings(tuple(group.names)),
        seat.habit,
        None if _has_lapsed(seat, sender.world.now) else seat.question,
        undecided,
        seat=me,
        has_company=group.has_company,
        has_answered=seat.answered,
        is_host=seat.address == group.host,
        may_deal=not view and may_send(Word.DEAL, group, me, sender.world),
        roll_call=roll_call_state(sender),
        needs_zone=quiet.needs_zone(group, seat),
        naming=naming.progress(sender, me),
        picked=group.picked_by(me),
        language=sender.language,
    )


def _has_lapsed(seat: Seat, now: int) -> bool:
    """Whether our question is too old to answer. Other kinds last until the game moves on."""
    if isinstance(seat.question, Confirm):
        return now > seat.question.asked_at + CONFIRM_WITHIN
    return isinstance(seat.question, WhosIn) and now > seat.active_at + HOUR


def roll_call_state(sender: Sender) -> RollCallState:
    if not (call := sender.roll_call):
        return RollCallState.NOT_ASKED
    seat = sender.group.seats[sender.me]
    is_open = seat.id in call.asked and not (seat.signed_up or seat.id in call.out)
    return RollCallState.ASKED if is_open and not seat.route.is_owed else RollCallState.MAY_ANSWER
