"""How a roll call stands, as a prompt. `lobby.roll_call` changes it."""

from service.model.commands import Deal, Word
from service.model.inputs import Policy
from service.model.moments import Moment
from service.model.next_steps import AnyCommand
from service.model.records import Group, RollCall, Seat
from service.notices import roll_call
from service.notices.base import Notice


def prompt_of(
    group: Group, call: RollCall, seat: Seat, policy: Policy
) -> tuple[list[Notice], list[AnyCommand]]:
    if seat.id in call.out:
        return [roll_call.you_are_out()], [Word.IN]
    if not seat.signed_up:
        return [question(group, call, seat)], [Word.IN, Word.OUT]
    how_it_stands = standing(group, call, seat)
    if call.is_due:
        return [how_it_stands, roll_call.HOW_TO_START], [Deal(), Word.OUT]
    traits = policy.traits_of(seat.address)
    is_shut = traits.reply_ms and call.starts_at >= seat.phone_wrote_at + traits.reply_ms
    reminder = (
        roll_call.CANNOT_REMIND if is_shut and not traits.can_nudge else roll_call.WILL_REMIND
    )
    return [how_it_stands, reminder], [Word.OUT, *([Word.CALL_OFF] if seat.id == call.by else [])]


def in_full(group: Group, call: RollCall, seat: Seat, prompt: list[Notice]) -> list[Notice]:
    """The seat's prompt with the tally, which only those who are in have already."""
    return prompt if seat.signed_up else [*prompt, roll_call.standing(None, tally(group, call))]


def question(group: Group, call: RollCall, reader: Seat | None) -> Notice:
    return roll_call.whos_in(group.name_of(call.by), time_for(call, reader))


def standing(group: Group, call: RollCall, reader: Seat | None) -> Notice:
    return roll_call.standing(None if call.is_due else time_for(call, reader), tally(group, call))


def time_for(call: RollCall, reader: Seat | None) -> Moment | None:
    """The game's time, in the reader's zone if we know it. None reads for the group chat."""
    own_zone = reader.zone if reader else ""
    return Moment(call.starts_at, own_zone or call.zone) if call.zone else None


def tally(group: Group, call: RollCall) -> roll_call.Answers:
    players = {n: s for n, s in enumerate(group.seats) if s.is_a_member and not s.only_watches}
    are_in = [number for number, seat in players.items() if seat.signed_up]
    are_out = [number for number, seat in players.items() if seat.id in call.out]
    return roll_call.Answers(are_in, are_out, [n for n in players if n not in are_in + are_out])
