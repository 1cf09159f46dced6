"""Reading the records that an input needs, and committing its change."""

from collections.abc import Sequence
from hashlib import blake2s
from itertools import compress

import msgspec
from redis import ConnectionError, Redis, TimeoutError

from service.model.addresses import PhoneKey, phone_key
from service.model.inputs import Change, Listening
from service.model.journal import Entry
from service.model.messages import Inbound
from service.model.page_links import PageLink
from service.model.records import Group, PageRequest
from service.model.units import SECOND
from service.store import commit_plan, formats, keys, ledger
from service.store.errors import Damaged, TooManyPageRequests, Unconfirmed, UnknownLink
from service.store.formats import HEAD_BYTES, Stored
from service.store.scripts import Scripts
from service.store.snapshot import Snapshot
from service.store.trace import Trace

DEADLINE_LEASE = 3 * SECOND
PAGE_REQUESTS_A_SECOND = 100


class Store:
    def __init__(self, redis: Redis, group_lifetime: int = keys.GROUP_LIFETIME) -> None:
        self.group_lifetime = group_lifetime
        self.player_lifetime = max(keys.PLAYER_LIFETIME, group_lifetime)
        self.trace = Trace(redis)
        self._redis = redis
        self._scripts = Scripts(redis)

    def load(self, *, phone: PhoneKey = "", code: str = "", message_id: str = "") -> Snapshot:
        """A phone and the groups that it points to, or a group alone. Raises `NewerFormat`."""
        mark = _mark(message_id) if message_id else ""
        reply = self._scripts.run("load", phone, code, mark, *ledger.month_counters())
        now, seen, spent, player, found_code, listening, *group = reply
        snapshot = Snapshot(now, mark, bool(seen), spent, phone, found_code.decode())
        if listening:
            since, beat_lasts = listening
            last_beat = now + beat_lasts - keys.LISTENING_LIFETIME if beat_lasts > 0 else None
            snapshot.listening = Listening(since, last_beat)
        if phone:
            snapshot.add_player(player)
        if snapshot.code:
            snapshot.add_group_with_reports(snapshot.code, *group)
        for other in snapshot.other_codes:
            snapshot.add_group_with_reports(other, *self._load_group(other))
        return snapshot

    def also_load(self, snapshot: Snapshot, code: str) -> Group | None:
        if code not in snapshot.groups:
            _page_requests, group, _send_reports = self._load_group(code)
            snapshot.add_group(code, group)
        return snapshot.group(code)

    def also_load_for_chat(self, snapshot: Snapshot, address: str) -> Group | None:
        """The group that last played in a group chat. The commit checks that it still does."""
        key = keys.CHAT + phone_key(address)
        if key not in snapshot.heads:
            snapshot.heads[key] = (self._scripts.run("call", "GET", key) or b"").decode()
        return self.also_load(snapshot, snapshot.heads[key]) if snapshot.heads[key] else None

    def unseen(self, texts: Sequence[Inbound]) -> list[Inbound]:
        """The texts that have not been applied, found in one round trip."""
        marks = [part for text in texts for part in (phone_key(text.address), _mark(text.id))]
        return list(compress(texts, self._scripts.run("unseen", *marks))) if texts else []

    def read_journal(self, group: Group, after: int) -> list[Entry]:
        """The group's entries after a number, as far as this copy of its record knows."""
        stored = formats.decode_entries(self._scripts.run("read_journal", group.code, after))
        entries = (
            e for e in (*stored, *group.new_entries) if after < e.number <= group.last_number
        )
        return sorted(entries, key=lambda entry: entry.number)

    def note_page_request(
        self, link: PageLink, shown: int | None
    ) -> tuple[int, Stored[Group], dict[str, PageRequest]]:
        """Check a page's link and note its request. Returns the time, the group and its requests.

        `shown` is as in `PageRequest`. With None, the page is taken to have shown everything.
        """
        reply = self._scripts.run(
            "page_request", *link, "" if shown is None else shown, PAGE_REQUESTS_A_SECOND
        )
        if reply is None:
            raise UnknownLink
        if reply == 0:
            raise TooManyPageRequests
        now, group, page_requests = reply
        try:
            return (
                now,
                formats.decode_group(group),
                formats.decode_page_requests(page_requests),
            )
        except Damaged:
            raise UnknownLink from None

    def commit(self, snapshot: Snapshot, change: Change, counts: dict[str, int]) -> bool:
        """False if something that was read has changed since, in which case nothing is written."""
        plan = commit_plan.for_change(
            snapshot, change, counts, self.player_lifetime, self.group_lifetime
        )
        try:
            return bool(self._scripts.run("commit", msgspec.json.encode(plan), HEAD_BYTES))
        except (ConnectionError, TimeoutError) as error:
            raise Unconfirmed from error

    def claim_due_groups(self, limit: int) -> tuple[list[str], int | None]:
        """Returns their codes, and the milliseconds until another is due, if there is one."""
        codes, wait = self._scripts.run("claim_deadlines", limit, DEADLINE_LEASE)
        return [code.decode() for code in codes], None if wait < 0 else wait

    def postpone(self, code: str, milliseconds: int) -> None:
        """Leave a group that cannot be handled now, without losing its deadline."""
        self._redis.zadd(keys.DEADLINES, {code: milliseconds}, xx=True, incr=True)

    def erase_group(self, code: str) -> None:
        """Delete a group without reading it, for when it cannot be read."""
        plan = commit_plan.for_erasure(code, self.load().now)
        self._scripts.run("commit", msgspec.json.encode(plan), HEAD_BYTES)

    def _load_group(self, code: str) -> tuple[list[bytes], bytes, list[bytes]]:
        *_, page_requests, group, send_reports = self._scripts.run("load", "", code, "", "", "")
        return page_requests, group, send_reports


def _mark(message_id: str) -> str:
    """A 64-bit hash. A set of them takes 8 bytes for each id, where a key would take 100."""
    return str(int.from_bytes(blake2s(message_id.encode(), digest_size=8).digest(), signed=True))
