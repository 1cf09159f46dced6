"""A player's name: choosing it, remembering it and changing it."""

from service.conversation import seating
from service.conversation.handlers import handles
from service.conversation.sender import Sender
from service.model.commands import Naming, Rename, Word
from service.model.names import Name, NameProblem
from service.notices import arrivals
from service.notices.base import Notice
from service.reading.names import name_from_profile, read_name


@handles(Word.NAME)
def rename(sender: Sender, command: Rename) -> None:
    name = _checked(sender, read_name(command.name, sender.language))
    if isinstance(name, Notice):
        sender.reply(name, arrivals.TRY_ANOTHER_NAME)
        return
    sender.player.name = name
    if (me := sender.seat) is not None:
        group, seat = sender.group, sender.group.seats[me]
        if (old := seat.name) != name:
            group.rename(seat, name)
            sender.context.announce(
                seating.who_needs_to_know(group, me), arrivals.renamed(old, name)
            )
    sender.explain(arrivals.you_are(name))


def take_name(sender: Sender, me: int, typed: str | None) -> list[Notice]:
    """Name the sender's seat. If it has to keep the name that it had, returns what to tell them."""
    profile, language = sender.inbound.profile_name or "", sender.language
    if typed:
        wanted: Name | NameProblem | None = read_name(typed, language)
    else:
        wanted = sender.player.name or name_from_profile(profile, language)
    name = _checked(sender, wanted) if wanted else None
    if isinstance(name, Name):
        sender.player.name = sender.group.seats[me].name = name
        return []
    return [name, arrivals.ASK_NAME] if name else [arrivals.ASK_NAME]


def progress(sender: Sender, me: int) -> Naming:
    if sender.player.name == sender.group.seats[me].name:
        return Naming.NAMED
    return Naming.ASKED if sender.player.was_asked_name else Naming.UNNAMED


def note_if_asked(sender: Sender) -> None:
    """A name alone is read as one only straight after we have asked for it."""
    sender.player.was_asked_name = any(
        arrivals.ASK_NAME in draft.notices or arrivals.TRY_ANOTHER_NAME in draft.notices
        for draft in sender.drafts
    )


def _checked(sender: Sender, name: Name | NameProblem) -> Name | Notice:
    """The name, or why the sender cannot have it."""
    if isinstance(name, NameProblem):
        return arrivals.name_refused(name)
    if (me := sender.seat) is not None:
        for spelling in (name.plain, name.shown):
            if seating.seat_named(sender.group, spelling) not in (None, me):
                return arrivals.name_taken(name)
    return name
