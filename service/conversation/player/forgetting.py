"""FORGET ME. A group keeps a name after its seat has gone, so we note where each name was used."""

import re

from msgspec.structs import replace

from service.conversation import seating
from service.conversation.context import GroupContext
from service.conversation.handlers import handles
from service.conversation.sender import Sender
from service.model.command_table import Subject
from service.model.commands import Word
from service.model.journal import Departure, HistoryLine, Message, Said
from service.model.languages import UNDECIDED
from service.model.names import SHORT_NAME, SOMEBODY
from service.model.records import Appearance, Player
from service.notices import arrivals, general
from service.planned_texts import GOODBYE, TAIL
from service.reading.name_matching import name_key

APPEARANCES_KEPT = 8  # more than the groups that a phone can be in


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
        current = [Appearance(each.group.code, theirs.name.plain) for each, theirs in sender.seats]
        past = [each for each in earlier if each not in current]
        # Erasing a name erases its score too, so we prefer one whose group has ended.
        oldest = min(past, key=lambda each: sender.world.find_group(each.code) is not None)
        earlier.remove(oldest)
        _erase(sender, oldest)
    player.appearances = (*earlier, latest)


@handles(Word.FORGET_ME)
def forget(sender: Sender, _: Word) -> None:
    for context, seat in sender.seats:
        seating.step_away(context, context.group.seats.index(seat), Departure.LEFT, for_good=True)
    for appearance in sender.player.appearances:
        _erase(sender, appearance)
    if not sender.player.opted_out:
        sender.reply(general.FORGOTTEN, kind=GOODBYE)
    player = sender.player
    sender.player = Player(opted_out=player.opted_out, usage=player.usage, language=UNDECIDED)
    sender.player.consent_at = player.consent_at
    sender.player.acted_at = dict.fromkeys(Subject, sender.sent_at)
    sender.erase_texts = True


def _erase(sender: Sender, appearance: Appearance) -> None:
    if (found := sender.world.find_group(appearance.code)) is None:
        return
    context = sender.context_for(found)
    group = context.group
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
    _erase_from_journal(context, appearance.name)
    _rename_stand_in(context, appearance.name)


def _erase_from_journal(context: GroupContext, name: str) -> None:
    """Erase their talk, and any entry already in words that is for them or names them."""
    group = context.group
    stand_ins = {seat.id: seat.name for seat in group.seats if not (seat.address or seat.bot)}
    theirs = {id_ for id_, each in (group.former_names | stand_ins).items() if each.plain == name}
    group.former_names = {
        id_: each for id_, each in group.former_names.items() if id_ not in theirs
    }
    for entry in context.entries_after(0):
        match entry.fact:
            case Said(seat):
                is_theirs = entry.seats[seat] in theirs
            case Message(on_page, by_text):
                readers = {entry.seats[place] for place in entry.audience if place is not None}
                words = f"{on_page.text if on_page else ''} {by_text}"
                is_theirs = bool(readers & theirs) or _names(words, name)
            case HistoryLine(words):
                is_theirs = _names(words, name)
            case _:
                is_theirs = False
        if is_theirs:
            context.erased.append(entry.number)


def _names(words: str, name: str) -> bool:
    """Whether the words hold the name's first word, in any spelling, even if cut short."""
    first = name.split()[0]
    # The first way keeps "O'Neil" whole, and the second finds Sam in "Ann,Sam's".
    pieces = [*words.replace("'s", "").split(), *re.findall(r"\w+", words)]
    found = set(map(name_key, pieces))
    return not found.isdisjoint(map(name_key, (first, first[:SHORT_NAME])))


def _rename_stand_in(context: GroupContext, name: str) -> None:
    for seat in context.group.seats:
        if seat.name.plain == name and not (seat.address or seat.bot):
            old, seat.name = seat.name, seating.spare_name(context.group, seating.BOT_NAMES)
            # This is kept out of the journal, where it would preserve the old name.
            kind = replace(TAIL, traceless=True)
            context.tell_everyone(arrivals.renamed(old, seat.name), kind=kind)
