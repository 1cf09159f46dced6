"""A table page's request: one round trip checks its link, notes the visit and reads its group."""

from typing import NamedTuple

from service.model.page_links import PageLink
from service.model.records import Group, Visit
from service.store import formats
from service.store.errors import Damaged, TooManyVisits, UnknownLink
from service.store.scripts import Scripts

VISITS_A_SECOND = 100


class Visited(NamedTuple):
    now: int
    group: Group
    visits: dict[str, Visit]


def visit(scripts: Scripts, link: PageLink, shown: int | None) -> Visited:
    """`shown` is as in `Visit`. None stands for all that there is."""
    reply = scripts.run("visit", *link, "" if shown is None else shown, VISITS_A_SECOND)
    if reply is None:
        raise UnknownLink
    if reply == 0:
        raise TooManyVisits
    now, group, visits = reply
    try:
        return Visited(now, formats.decode_group(group).record, formats.decode_visits(visits))
    except Damaged:
        raise UnknownLink from None
