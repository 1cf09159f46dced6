"""A player's name: choosing it, remembering it and changing it."""

from itertools import chain, count

from service.conversation import seating
from service.conversation.handlers import handles
from service.conversation.sender import Sender
from service.conversation.spare_names import is_made_up
from service.model.commands import Naming, Rename, Word
from service.model.names import Name, NameProblem
from service.notices import arrivals
from service.notices.base import Notice
from service.reading.names import names_from_profile, read_name


@handles(Word.NAME)
def rename(sender: Sender, command: Rename) -> None:
    """A taken name gets a number, unless the sender has a name already, which they then keep."""
    wanted, me = read_name(command.name, sender.language), sender.seat
    if isinstance(wanted, NameProblem):
        sender.reply(arrivals.name_refused(wanted), arrivals.TRY_ANOTHER_NAME)
        return
    if me is not None and _is_taken(sender, wanted) and progress(sender, me) is Naming.NAMED:
        sender.reply(arrivals.name_taken(wanted), arrivals.TRY_ANOTHER_NAME)
        return
    sender.player.name, name = wanted, _first_free(sender, [wanted])
    if me is not None:
        group, seat = sender.group, sender.group.seats[me]
        if (old := seat.name) != name:
            group.rename(seat, name)
            sender.context.announce(
                seating.who_needs_to_know(group, me), arrivals.renamed(old, name)
            )
    sender.explain(arrivals.you_are(name))


def take_name(sender: Sender, me: int, typed: str | None) -> list[Notice]:
    """Name the sender's seat. If there is no usable name, returns the notices that ask for one."""
    group, profile, language = sender.group, sender.inbound.profile_name or "", sender.language
    wanted = names_from_profile(profile, language)
    if given := read_name(typed, language) if typed else sender.player.name:
        if isinstance(given, NameProblem):
            return [arrivals.name_refused(given), arrivals.ASK_NAME]
        wanted = [given, *(name for name in wanted if name.plain.startswith(f"{given.plain} "))]
    if not wanted:
        return [arrivals.ASK_NAME]
    sender.player.name, group.seats[me].name = wanted[0], _first_free(sender, wanted)
    return []


def progress(sender: Sender, me: int) -> Naming:
    seat = sender.group.seats[me]
    if sender.player.name == seat.name or not is_made_up(seat.name):
        return Naming.NAMED
    return Naming.ASKED if sender.player.was_asked_name else Naming.UNNAMED


def note_if_asked(sender: Sender) -> None:
    """A bare word is read as a name only straight after we have asked for one."""
    sender.player.was_asked_name = any(
        arrivals.ASK_NAME in planned.notices or arrivals.TRY_ANOTHER_NAME in planned.notices
        for planned in sender.planned_texts
    )


def _first_free(sender: Sender, wanted: list[Name]) -> Name:
    choices = chain(wanted, map(wanted[0].numbered, count(2)))
    return next(name for name in choices if not _is_taken(sender, name))


def _is_taken(sender: Sender, name: Name) -> bool:
    if (me := sender.seat) is None:
        return False
    holders = (seating.seat_named(sender.group, spelling) for spelling in (name.plain, name.shown))
    return any(holder not in (None, me) for holder in holders)
