"""Finding groups, for the JSON routes and the console alike."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from msgspec import Struct
from werkzeug.exceptions import BadRequest, Conflict, NotFound

from service.model.join_codes import has_code_length
from service.store.admin_queries import AdminQueries, Unreadable
from service.web.admin.groups import (
    GroupReport,
    GroupSummary,
    SeatReport,
    UnreadableGroup,
    full_report,
    report_or_unreadable,
    summarise,
)
from service.web.admin.search import Search
from service.wiring import Service

PAGE_SIZE = 50
NO_GROUP = "No group has that code."
WHY_UNREADABLE = {
    Unreadable.DAMAGED: "is damaged",
    Unreadable.NEWER_FORMAT: "was saved by a newer release of Bluffline",
}


class Page(Struct, frozen=True):
    groups: list[GroupSummary | UnreadableGroup]
    next: str | None


class Directory:
    def __init__(self, service: Service) -> None:
        self._queries = AdminQueries(service.redis)
        self._store = service.store

    def page(self, search: Search, cursor: str = "") -> Page:
        if cursor and not has_code_length(cursor):
            raise BadRequest("The cursor must be the `next` of an earlier page.")
        found = list(islice(self.matching(search, cursor.upper()), PAGE_SIZE + 1))
        groups = found[:PAGE_SIZE]
        return Page(groups, next=groups[-1].code if found[PAGE_SIZE:] else None)

    def matching(self, search: Search, after: str = "") -> Iterator[GroupSummary | UnreadableGroup]:
        """Yields groups by code. Reading in batches keeps a long search from blocking webhooks."""
        now = self._queries.now()
        while codes := self._codes_to_try(search, after):
            for code, group in self._queries.groups(codes).items():
                if search.matches_words(code, group):
                    summary = report_or_unreadable(code, group, now, summarise)
                    if search.matches_filter(summary):
                        yield summary
            after = codes[-1]

    def find(self, code: str) -> GroupReport | UnreadableGroup | None:
        if not has_code_length(code):
            return None
        code = code.upper()
        if (group := self._queries.groups([code]).get(code)) is None:
            return None
        journal = [] if isinstance(group, Unreadable) else self._store.read_journal(group, after=0)
        report = partial(full_report, journal=journal)
        return report_or_unreadable(code, group, self._queries.now(), report)

    def group(self, code: str) -> GroupReport | UnreadableGroup:
        if group := self.find(code):
            return group
        raise NotFound(NO_GROUP)

    def readable_group(self, code: str) -> GroupReport:
        group = self.group(code)
        if isinstance(group, UnreadableGroup):
            why = WHY_UNREADABLE[group.state]
            raise Conflict(f"Group {group.code} {why}, so it can only be deleted.")
        return group

    def seat(self, code: str, phone: str) -> SeatReport:
        for seat in self.readable_group(code).seats:
            if seat.id == phone:
                return seat
        raise NotFound(f"That player is not in group {code.upper()}.")

    def _codes_to_try(self, search: Search, after: str) -> list[str]:
        if not search.is_whole:
            return self._queries.codes_after(after, PAGE_SIZE + 1)
        codes = self._queries.codes_of(search.phones) if search.phones else [search.key.upper()]
        return sorted(code for code in codes if code > after)
