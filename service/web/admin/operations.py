"""The operator's changes to groups, shared by the JSON routes and the console."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from secrets import token_hex

from msgspec import Struct
from redis import RedisError
from werkzeug.exceptions import Conflict, NotFound

from service.model.addresses import phone_key
from service.model.inputs import Disband, Input, Remove, Reset
from service.model.join_codes import has_code_length
from service.model.messages import Fault
from service.model.records import Group
from service.store.admin_queries import AdminQueries
from service.store.errors import Unconfirmed
from service.store.snapshot import Snapshot
from service.web.admin.directory import NO_GROUP, Directory
from service.web.admin.effects import Effects, effects_of
from service.web.admin.groups import UnreadableGroup, stage_of
from service.web.admin.search import Search
from service.wiring import Service

log = logging.getLogger(__name__)

NO_PLAYER = "That player is in no group."
NO_SEAT = "That player is not in that group."
STAGE_CHANGED = (
    "A game has been dealt or has ended since that page was opened, so nothing was changed."
)
NOW_LAST_PLAYER = "That is now the last player, and the group would end, so nothing was changed."


@dataclass(frozen=True)
class Confirmation:
    """One confirmed change. It is applied once, however often its form is sent."""

    id: str = field(default_factory=lambda: token_hex(8))
    stage: str = ""  # if set, the change is refused once the group has left this stage
    may_end_group: bool = True  # whether the change may remove the group's last player

    def message_id(self, event: Input, code: str) -> str:
        """The id by which the store recognises a repeat."""
        return f"{self.id} {type(event).__name__} {code}"


class DisbandedAll(Struct, frozen=True):
    disbanded: int
    unreadable: list[str]  # left as they are


class Operations:
    def __init__(self, service: Service) -> None:
        self._processor = service.processor
        self._store = service.store
        self._ledger = service.ledger
        self._directory = Directory(service)
        self._queries = AdminQueries(service.redis)

    def effects(self, event: Input, code: str, phone: str = "") -> Effects:
        """Runs the change without committing it, so the preview matches what will be sent."""
        if (before := self._store.load(code=code).group(code)) is None:
            raise NotFound(NO_GROUP)
        change = self._processor.preview(event, phone=phone, code=code)
        failing = self._ledger.failing_channels().items()
        down = [channel for channel, failure in failing if failure.fault is not Fault.REJECTED]
        return effects_of(before, change, down)

    def reset(self, code: str, confirmation: Confirmation) -> bool:
        """Returns False if this confirmation had been applied already."""
        code = self._directory.readable_group(code).code
        if is_new := self._apply_once(confirmation, Reset(), code):
            log.info("the operator reset group %s", code)
        return is_new

    def disband(self, code: str, confirmation: Confirmation) -> None:
        code = code.upper()
        if isinstance(self._directory.find(code), UnreadableGroup):
            with _not_atomic():
                self._mark_done(confirmation.message_id(Disband(), code))
                self._store.erase_group(code)
        elif not self._apply_once(confirmation, Disband(), code):
            return
        log.info("the operator disbanded group %s", code)

    def remove(self, phone: str, confirmation: Confirmation, code: str) -> None:
        code = code.upper()
        if self._directory.find(code):
            self._directory.readable_group(code)  # raises `Conflict` if it is unreadable
        if self._apply_once(confirmation, Remove(), code, phone):
            log.info("the operator removed a player from group %s", code)

    def remove_everywhere(self, phone: str) -> list[str]:
        """Returns the codes of the groups that the player was in."""
        codes = self._queries.codes_of([phone])
        for code in filter(self._directory.find, codes):
            self._directory.readable_group(code)  # raises any `Conflict` before the first change
        removed_from: list[str] = []
        for code in codes:
            # A code is only a hint: its group may have ended, or have no seat for this phone.
            with suppress(NotFound), _not_atomic():
                self.remove(phone, Confirmation(), code)
                removed_from.append(code)
        if not removed_from:
            raise NotFound(NO_PLAYER)
        return removed_from

    def disband_all(self, confirmation: Confirmation) -> DisbandedAll:
        message_id = confirmation.message_id(Disband(), "all")
        disbanded, unreadable = 0, list[str]()
        if self._store.load(message_id=message_id).already_seen:
            return DisbandedAll(disbanded, unreadable)
        with _not_atomic():
            for group in self._directory.matching(Search()):
                if isinstance(group, UnreadableGroup):
                    unreadable.append(group.code)
                elif self._processor.apply(Disband(), code=group.code).group(group.code):
                    disbanded += 1
            self._mark_done(message_id)  # last, so that an interrupted run can be repeated
        log.info("the operator disbanded all %d groups", disbanded)
        return DisbandedAll(disbanded, unreadable)

    def _apply_once(
        self, confirmation: Confirmation, event: Input, code: str, phone: str = ""
    ) -> bool:
        missing = NotFound(NO_SEAT if phone else NO_GROUP)

        def check(snapshot: Snapshot) -> None:
            group = snapshot.group(code)
            if group is None or (phone and group.seat_of(phone) is None):
                raise missing
            if confirmation.stage and confirmation.stage != stage_of(group):
                raise Conflict(STAGE_CHANGED)
            if not confirmation.may_end_group and _is_last_player(phone, group):
                raise Conflict(NOW_LAST_PLAYER)

        if not has_code_length(code):
            raise missing
        message_id = confirmation.message_id(event, code)
        found = self._processor.apply(
            event, phone=phone, code=code, message_id=message_id, check=check
        )
        return not found.already_seen

    def _mark_done(self, message_id: str) -> None:
        """Store the id as seen. An input that names no group changes nothing else."""
        self._processor.apply(Disband(), message_id=message_id)


@contextmanager
def _not_atomic() -> Iterator[None]:
    """Wraps a change of several commits, part of which may have been made when Redis fails."""
    try:
        yield
    except RedisError as error:
        raise Unconfirmed from error


def _is_last_player(phone: str, group: Group) -> bool:
    players = [seat for seat in group.seats if seat.address and not seat.only_watches]
    return [phone_key(seat.address) for seat in players] == [phone]
