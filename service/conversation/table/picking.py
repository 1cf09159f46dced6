"""Picking the cards for a play by tapping them. We keep the picks, so no quick tap is lost."""

from service import drafts
from service.conversation.context import GroupContext
from service.conversation.next_step import next_step, with_hand
from service.model.commands import Pick, Problem
from service.model.records import Picked
from service.notices import play


def pick(context: GroupContext, me: int, command: Pick) -> None:
    group, view, card = context.group, context.group.view(me), command.card
    if not view.can_play:
        step = next_step(group, me, context.world)
        context.tell(me, play.PlayRefused(Problem.OUT_OF_TURN), *step)
        return
    if card is None:
        step = next_step(group, me, context.world)
        context.tell(me, *with_hand(step), kind=drafts.CARDS_TO_PICK)
        return
    picked, most = {*group.picked_by(me)} ^ {card}, group.engine.play_sizes[-1]
    if len(picked) > most:
        context.tell(me, play.PlayRefused(Problem.WRONG_COUNT), kind=drafts.TOAST)
        return
    group.seats[me].picked = Picked(group.play_id(view.plays + 1), tuple(sorted(picked)))
    needs_a_claim = view.due is None and len(picked) == most
    context.tell(me, *([play.WHAT_DO_YOU_CALL_THEM] if needs_a_claim else []), kind=drafts.REDRAW)
