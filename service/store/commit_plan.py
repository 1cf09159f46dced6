"""The argument of commit.lua: the writes that make a change, and what must still hold."""

import msgspec
from msgspec.structs import replace

from service.model.addresses import PhoneKey, channel_of, phone_key
from service.model.inputs import Change
from service.model.messages import Text
from service.model.records import Group, Player
from service.model.text_ids import phone_of
from service.planned_texts import OPT_OUT
from service.store import formats, keys, ledger
from service.store.formats import Stored
from service.store.snapshot import Snapshot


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


class Plan(msgspec.Struct, omit_defaults=True):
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


def for_change(
    snapshot: Snapshot,
    change: Change,
    counts: dict[str, int],
    player_lifetime: int,
    group_lifetime: int,
) -> Plan:
    return Plan(
        snapshot.now,
        ledger.today(),
        snapshot.heads,
        mark=snapshot.mark,
        player=_player_write(snapshot, change.player, player_lifetime),
        groups=_group_writes(snapshot, change, group_lifetime),
        silence=snapshot.phone if change.silence_phone else "",
        void=[phone_key(address) for address in change.void_game_texts],
        voided_group=snapshot.code if change.void_game_texts else "",
        texts=list(map(_text_write, change.texts)),
        counts=counts,
    )


def for_erasure(code: str, now: int) -> Plan:
    return Plan(now, ledger.today(), {}, groups=[_GroupWrite(code, redraws_pages=True)])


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
