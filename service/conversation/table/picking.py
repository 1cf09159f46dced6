"""Picking the cards for a play by tapping them. We keep the picks, so no quick tap is lost."""

from service.conversation.handlers import handles
from service.conversation.prompts.seats import with_hand
from service.conversation.sender import Sender
from service.model.commands import Pick, Problem, Word
from service.model.records import Picked
from service.notices import play
from service.planned_texts import CARDS_TO_PICK, REDRAW, TOAST


@handles(Word.PICK)
def pick(sender: Sender, command: Pick) -> None:
    context, me = sender.context, sender.me
    group, view, card = context.group, context.group.view(me), command.card
    if not view.can_play:
        sender.explain(play.play_refused(Problem.OUT_OF_TURN))
        return
    if card is None:
        context.tell(me, *with_hand(sender.prompt()), kind=CARDS_TO_PICK)
        return
    picked, most = {*group.picked_by(me)} ^ {card}, view.play_sizes[-1]
    if len(picked) > most:
        context.tell(me, play.play_refused(Problem.WRONG_COUNT), kind=TOAST)
        return
    group.seats[me].picked = Picked(group.play_id(view.turns + 1), tuple(sorted(picked)))
    needs_a_claim = not view.only_claim and len(picked) == most
    context.tell(me, *([play.WHAT_DO_YOU_CALL_THEM] if needs_a_claim else []), kind=REDRAW)
