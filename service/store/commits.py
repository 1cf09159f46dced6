"""Reading the records that an input needs, and committing its change."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import blake2s
from itertools import compress

import msgspec
from msgspec.structs import replace
from redis import ConnectionError, Redis, TimeoutError

from service.model.addresses import PhoneKey, channel_of, phone_key
from service.model.inputs import Change, Listening
from service.model.journal import Entry
from service.model.messages import Inbound, Text
from service.model.page_links import PageLink
from service.model.records import Group, PageRequest, Player
from service.model.text_ids import phone_of
from service.model.units import SECOND
from service.planned_texts import OPT_OUT
from service.store import formats, keys, ledger
from service.store.errors import Damaged, TooManyPageRequests, Unconfirmed, UnknownLink
from service.store.formats import HEAD_BYTES, Stored
from service.store.scripts import Scripts
from service.store.trace import Trace

log = logging.getLogger(__name__)

DEADLINE_LEASE = 3 * SECOND
PAGE_REQUESTS_A_SECOND = 100


@dataclass(slots=True)
class Snapshot:
    """What was read for one input, so that its commit can check that nothing has changed."""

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


class _PlayerWrite(msgspec.Struct, omit_defaults=True):
    phone: PhoneKey
    json: str
    lifetime: int | None = None


class _GroupWrite(msgspec.Struct, omit_defaults=True):
    code: str
    json: str | None = None  # None deletes
    lifetime: int = 0
    keeps_expiry: bool = False
    due_at: int | None = None
    is_new: bool = False
    reports_read: int = 0
    redraws_pages: bool = False
    chat: PhoneKey = ""
    news: list[str] = []  # entries for its journal
    news_kept: int = 0
    talk: list[str] = []
    erased: list[int] = []


class _TextWrite(msgspec.Struct):
    channel: str
    phone: PhoneKey
    json: str
    confirms_opt_out: bool
    not_before: int


class _Plan(msgspec.Struct, omit_defaults=True):
    """The argument of commit.lua."""

    now: int
    today: str
    expect: dict[str, str]
    mark: str = ""
    player: _PlayerWrite | None = None
    groups: list[_GroupWrite] = []
    silence: str = ""
    void: list[str] = []
    voided_group: str = ""
    texts: list[_TextWrite] = []
    counts: dict[str, int] = {}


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
            _read_player(snapshot, player)
        if snapshot.code:
            _read_with_reports(snapshot, snapshot.code, *group)
        for other in snapshot.other_codes:
            _read_with_reports(snapshot, other, *self._load_group(other))
        return snapshot

    def also_load(self, snapshot: Snapshot, code: str) -> Group | None:
        if code not in snapshot.groups:
            _page_requests, group, _send_reports = self._load_group(code)
            _read_group(snapshot, code, group)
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
        plan = _Plan(
            snapshot.now,
            ledger.today(),
            snapshot.heads,
            mark=snapshot.mark,
            player=_player_write(snapshot, change.player, self.player_lifetime),
            groups=_group_writes(snapshot, change, self.group_lifetime),
            silence=snapshot.phone if change.silence_phone else "",
            void=[phone_key(address) for address in change.void_game_texts],
            voided_group=snapshot.code if change.void_game_texts else "",
            texts=list(map(_text_write, change.texts)),
            counts=counts,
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
        erasure = _GroupWrite(code, redraws_pages=True)
        plan = _Plan(self.load().now, ledger.today(), {}, groups=[erasure])
        self._scripts.run("commit", msgspec.json.encode(plan), HEAD_BYTES)

    def _load_group(self, code: str) -> tuple[list[bytes], bytes, list[bytes]]:
        *_, page_requests, group, send_reports = self._scripts.run("load", "", code, "", "", "")
        return page_requests, group, send_reports


def _mark(message_id: str) -> str:
    """A 64-bit hash. A set of them takes 8 bytes for each id, where a key would take 100."""
    return str(int.from_bytes(blake2s(message_id.encode(), digest_size=8).digest(), signed=True))


def _read_player(snapshot: Snapshot, data: bytes) -> None:
    try:
        snapshot.player = formats.decode_player(data) if data else None
    except Damaged:
        log.error("a phone's record is damaged, and will be started afresh")
    else:
        snapshot.heads[keys.PLAYER + snapshot.phone] = data[:HEAD_BYTES].decode()


def _read_with_reports(
    snapshot: Snapshot,
    code: str,
    page_requests: list[bytes],
    group: bytes,
    send_reports: list[bytes],
) -> None:
    snapshot.page_requests |= formats.decode_page_requests(page_requests)
    snapshot.send_reports[code] = send_reports
    _read_group(snapshot, code, group)


def _read_group(snapshot: Snapshot, code: str, data: bytes) -> None:
    try:
        snapshot.groups[code] = formats.decode_group(data) if data else None
    except Damaged:
        log.error("group %s is damaged; DELETE /admin/groups/%s removes it", code, code)
        snapshot.groups[code] = None
        snapshot.damaged.add(code)
    else:
        snapshot.heads[keys.GROUP + code] = data[:HEAD_BYTES].decode()


def _player_write(snapshot: Snapshot, player: Player | None, kept_for: int) -> _PlayerWrite | None:
    if player is None:
        return None
    json = formats.encode(player, snapshot.player.revision + 1 if snapshot.player else 1)
    if player.opted_out:
        return _PlayerWrite(snapshot.phone, json)
    is_known = player.introduced or player.code
    lifetime = kept_for if is_known else keys.FORGOTTEN_LIFETIME
    return _PlayerWrite(snapshot.phone, json, lifetime)


def _text_write(text: Text) -> _TextWrite:
    channel, phone = channel_of(text.to), phone_of(text.id)
    confirms_opt_out = text.topic == OPT_OUT.topic
    return _TextWrite(channel, phone, formats.encode(text), confirms_opt_out, text.not_before)


def _group_writes(snapshot: Snapshot, change: Change, kept_for: int) -> list[_GroupWrite]:
    writes = []
    code = snapshot.code
    if code and code not in change.groups and code not in snapshot.damaged and not snapshot.phone:
        writes.append(_GroupWrite(code))  # it has expired, and only its index entries are left
    for code, group in change.groups.items():
        stored, erased = snapshot.groups.get(code), list(change.erased.get(code, ()))
        reports_read = len(snapshot.send_reports.get(code, ()))
        had_pages = stored is not None and any(seat.page for seat in stored.record.seats)
        is_unchanged = (
            stored and group == stored.record and not (reports_read or erased or stored.texts)
        )
        if group is None:
            writes.append(_GroupWrite(code, redraws_pages=had_pages))
        # A group's own wake-up always writes, to turn its lease back into its deadline.
        elif not (is_unchanged and snapshot.phone):
            write = _group_write(group, stored, snapshot.now, kept_for)
            write.reports_read, write.redraws_pages, write.erased = reports_read, had_pages, erased
            write.keeps_expiry = stored is not None and code in change.keeps_expiry
            writes.append(write)
    return writes


def _group_write(
    group: Group, stored: Stored[Group] | None, now: int, kept_for: int
) -> _GroupWrite:
    # A group that is waiting for next month's cap, or for its next game, is not idle until then.
    capped_until = group.table.capped_until if group.table else 0
    next_game_at = group.roll_call.starts_at if group.roll_call else 0
    lifetime = kept_for + max(now, capped_until, next_game_at) - now
    behind = max((group.last_number - s.route.told for s in group.seats if s.address), default=0)
    return _GroupWrite(
        group.code,
        formats.encode(replace(group, new_entries=()), stored.revision + 1 if stored else 1),
        lifetime,
        due_at=group.due_at,
        is_new=stored is None,
        chat=phone_key(group.chat.address) if group.chat else "",
        news=[formats.encode_entry(entry) for entry in group.new_entries if not entry.is_talk],
        news_kept=min(max(behind, keys.JOURNAL_KEPT), keys.MOST_JOURNAL_KEPT),
        talk=[formats.encode_entry(entry) for entry in group.new_entries if entry.is_talk],
    )
