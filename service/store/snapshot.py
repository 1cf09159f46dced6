"""What was read for one input, kept so that its commit can check that nothing has changed."""

import logging
from dataclasses import dataclass, field

from service.model.addresses import PhoneKey
from service.model.inputs import Change, Listening
from service.model.records import Group, PageRequest, Player
from service.store import formats, keys
from service.store.errors import Damaged
from service.store.formats import HEAD_BYTES, Stored

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Snapshot:
    now: int
    mark: str  # a hash of the input's id, by which a repeat is known
    already_seen: bool
    spent: int
    phone: PhoneKey
    code: str
    send_reports: dict[str, list[bytes]] = field(default_factory=dict)  # by their group's code
    listening: Listening | None = None
    page_requests: dict[str, PageRequest] = field(default_factory=dict)
    player: Stored[Player] | None = None
    groups: dict[str, Stored[Group] | None] = field(default_factory=dict)
    damaged: set[str] = field(default_factory=set)
    heads: dict[str, str] = field(default_factory=dict)  # the start of each record, by its key

    def group(self, code: str) -> Group | None:
        stored = self.groups.get(code)
        return stored.record if stored else None

    @property
    def other_codes(self) -> list[str]:
        """The codes of the phone's other groups."""
        codes = self.player.record.codes if self.player else ()
        return [code for code in codes if code != self.code]

    @property
    def migration(self) -> Change | None:
        """What must be committed first, if a group of an older format was holding texts."""
        holding = [stored for stored in self.groups.values() if stored and stored.texts]
        if not holding:
            return None
        groups: dict[str, Group | None] = {each.record.code: each.record for each in holding}
        return Change(None, groups, [text for each in holding for text in each.texts], 0, (), False)

    def add_player(self, data: bytes) -> None:
        try:
            self.player = formats.decode_player(data) if data else None
        except Damaged:
            log.error("a phone's record is damaged, and will be started afresh")
        else:
            self.heads[keys.PLAYER + self.phone] = data[:HEAD_BYTES].decode()

    def add_group(self, code: str, data: bytes) -> None:
        try:
            self.groups[code] = formats.decode_group(data) if data else None
        except Damaged:
            log.error("group %s is damaged; DELETE /admin/groups/%s removes it", code, code)
            self.groups[code] = None
            self.damaged.add(code)
        else:
            self.heads[keys.GROUP + code] = data[:HEAD_BYTES].decode()

    def add_group_with_reports(
        self, code: str, page_requests: list[bytes], group: bytes, send_reports: list[bytes]
    ) -> None:
        self.page_requests |= formats.decode_page_requests(page_requests)
        self.send_reports[code] = send_reports
        self.add_group(code, group)
