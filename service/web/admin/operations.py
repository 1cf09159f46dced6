"""All that an operator can do to groups. The JSON routes and the console both come here."""

import logging

from msgspec import Struct
from werkzeug.exceptions import BadRequest, Conflict, NotFound

from service.model.inputs import Disband, Remove, Reset
from service.model.join_codes import has_code_length
from service.store.admin_queries import AdminQueries, Unreadable
from service.web.admin.groups import (
    GroupReport,
    GroupSummary,
    SeatReport,
    UnreadableGroup,
    report_on,
)
from service.wiring import Service

log = logging.getLogger(__name__)

PAGE_SIZE = 50
NO_GROUP = "No group has that code."
NO_PLAYER = "That player is in no group."
WHY_UNREADABLE = {
    Unreadable.DAMAGED: "is damaged",
    Unreadable.NEWER_FORMAT: "was saved by a newer release of Bluffline",
}


class Page(Struct, frozen=True):
    groups: list[GroupSummary | UnreadableGroup]
    next: str | None


class DisbandedAll(Struct, frozen=True):
    disbanded: int
    unreadable: list[str]  # left as they are


class Operations:
    def __init__(self, service: Service) -> None:
        self._processor = service.processor
        self._store = service.store
        self._queries = AdminQueries(service.redis)

    def page(self, cursor: str = "") -> Page:
        """Groups in the order of their codes, from just after the cursor."""
        if cursor and not has_code_length(cursor):
            raise BadRequest("The cursor must be the `next` of an earlier page.")
        codes = self._queries.codes_after(cursor.upper(), PAGE_SIZE + 1)
        reports = [report_on(*each) for each in self._queries.groups(codes[:PAGE_SIZE]).items()]
        return Page(
            [each.summary() if isinstance(each, GroupReport) else each for each in reports],
            next=codes[PAGE_SIZE - 1] if len(codes) > PAGE_SIZE else None,
        )

    def group(self, code: str) -> GroupReport | UnreadableGroup:
        for found in self._queries.groups([code.upper()] if has_code_length(code) else []).items():
            return report_on(*found)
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

    def reset(self, code: str) -> str:
        """Like the other changes, returns the group's code as we spell it."""
        code = self.readable_group(code).code
        if not self._processor.apply(Reset(), code=code).group(code):
            raise NotFound(NO_GROUP)
        log.info("the operator reset group %s", code)
        return code

    def disband(self, code: str) -> str:
        group = self.group(code)
        if isinstance(group, UnreadableGroup):
            self._store.erase_group(group.code)
        else:
            self._processor.apply(Disband(), code=group.code)
        log.info("the operator disbanded group %s", group.code)
        return group.code

    def remove(self, phone: str, code: str = "") -> str:
        """Take a player out of the group given, or else of whichever they are in."""
        code = (code or self._queries.code_of(phone)).upper()
        try:
            self.seat(code, phone)
        except NotFound:
            raise NotFound(NO_PLAYER) from None
        self._processor.apply(Remove(), phone=phone, code=code)
        log.info("the operator removed a player from group %s", code)
        return code

    def disband_all(self) -> DisbandedAll:
        disbanded, unreadable = 0, []
        cursor: str | None = ""
        while cursor is not None:
            page = self.page(cursor)
            for group in page.groups:
                if isinstance(group, UnreadableGroup):
                    unreadable.append(group.code)
                elif self._processor.apply(Disband(), code=group.code).group(group.code):
                    disbanded += 1
            cursor = page.next
        log.info("the operator disbanded all %d groups", disbanded)
        return DisbandedAll(disbanded, unreadable)
