"""FORGET ME. A group's history outlasts a player's seat and name, so we note where to look."""

from msgspec.structs import replace

from service import drafts
from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.handlers import handles
from service.conversation.page import lines
from service.conversation.sender import Sender
from service.conversation.talk import listening
from service.model.commands import Word
from service.model.history import Departure, PlayerActed
from service.model.languages import UNDECIDED
from service.model.names import SOMEBODY
from service.model.records import Appearance, Player
from service.notices import arrivals, general

APPEARANCES_KEPT = 8


def note_appearance(sender: Sender) -> None:
    """Remember the sender's group and their name in it. To make room, erase the oldest now."""
    if (seat := sender.seat) is None:
        return
    group, player = sender.group, sender.player
    latest = Appearance(group.code, group.seats[seat].name.plain)
    if player.appearances[-1:] == (latest,):
        return
    earlier = [each for each in player.appearances if each != latest]
    if len(earlier) >= APPEARANCES_KEPT:
        _erase(sender, earlier.pop(0))
    player.appearances = (*earlier, latest)


@handles(Word.FORGET_ME)
def forget(sender: Sender, _: Word) -> None:
    if (seat := sender.seat) is not None:
        context = sender.context
        seating.step_away(context, seat, Departure.LEFT, for_good=True)
        context.history = [entry for entry in context.history if not isinstance(entry, PlayerActed)]
    for appearance in sender.player.appearances:
        _erase(sender, appearance)
    if not sender.player.opted_out:
        sender.reply(general.FORGOTTEN, kind=drafts.GOODBYE)
    player = sender.player
    sender.player = Player(opted_out=player.opted_out, usage=player.usage, language=UNDECIDED)
    sender.erase_texts = True


def _erase(sender: Sender, appearance: Appearance) -> None:
    if context := sender.open(appearance.code):
        group = context.group
        history = group.history_lines()
        group.rewrite_history([line for line in history if appearance.name not in line.text])
        if result := group.result:
            for name in {*result.names, *dict(result.score)}:
                if name.plain == appearance.name:
                    group.result = result = result.renamed(name, SOMEBODY)
        seating.take_kept_score(group, sender.world.phone)
        # A kick stays, and so does who pays for a running game, or FORGET ME would undo them.
        group.payer = group.payer if group.table else None
        group.kicked = tuple(
            replace(each, name=SOMEBODY) if each.phone == sender.world.phone else each
            for each in group.kicked
        )
        listening.forget(group, appearance.name)
        lines.forget(group)
        _rename_stand_in(context, appearance.name)


def _rename_stand_in(context: GroupContext, name: str) -> None:
    for seat in context.group.seats:
        if seat.name.plain == name and not (seat.address or seat.bot):
            old, seat.name = seat.name, seating.spare_name(context.group, seating.BOT_NAMES)
            context.tell_everyone(arrivals.renamed(old, seat.name), kind=drafts.TAIL)
