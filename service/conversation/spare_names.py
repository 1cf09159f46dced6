"""The names that we make up for players who have given none."""

from collections.abc import Sequence

from service.languages import CODES, language_for
from service.model.names import Name
from service.model.records import Group, Seat

# There are more of these than a group can have seats, counting those who wait, watch or are away.
PLAYER_NAMES = (
    *("Otter", "Fox", "Panda", "Koala", "Lynx", "Owl", "Gecko", "Moose", "Wren"),
    *("Yak", "Heron", "Bison", "Lemur", "Newt", "Puffin", "Zebra", "Tapir"),
    *("Badger", "Falcon", "Marmot", "Ocelot", "Quail", "Stoat", "Toucan", "Walrus"),
)


def player_names(language: str) -> Sequence[str]:
    return (*language_for(language).description.spare_names.split(), *PLAYER_NAMES)


def is_made_up(name: Name) -> bool:
    """Also true of a player who happens to have chosen one of our names."""
    return any(name.plain in player_names(code) for code in CODES)


def is_nameless(seat: Seat | None, group: Group) -> bool:
    """With only bots for company, a player need never see the name that we made up for them."""
    return seat is not None and not group.has_company and is_made_up(seat.name)
