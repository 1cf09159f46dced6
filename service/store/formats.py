"""Records as versioned JSON: `{"format": 3, "revision": 7, "record": {...}}`.

An older record is migrated as it is read, and is written back in this format when it next changes.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Generic, TypeVar

import msgspec

from engine.games import GAMES
from service.model.inputs import SendReport
from service.model.journal import Entry
from service.model.messages import Text
from service.model.records import Group, PageRequest, Player
from service.store import migrations
from service.store.errors import Damaged, NewerFormat

FORMAT = 3
# A commit compares this much of a stored record, which holds its revision, with what was read.
HEAD_BYTES = 40

Record = TypeVar("Record")


class _Stamp(msgspec.Struct):
    format: int


class _GameOnly(msgspec.Struct):
    game: str
    house_rules: tuple[str, ...] = ()


class Stored(msgspec.Struct, Generic[Record], omit_defaults=True):
    format: int
    revision: int
    record: Record
    texts: list[Text] = []  # that a migration has taken out of it, for the outbox


_OUR_STAMP = b'{"format":%d,' % FORMAT
_encoder = msgspec.json.Encoder()
_stamps = msgspec.json.Decoder(_Stamp)
_games = msgspec.json.Decoder(Stored[_GameOnly])
_groups = msgspec.json.Decoder(Stored[Group])
_players = msgspec.json.Decoder(Stored[Player])
_texts = msgspec.json.Decoder(Stored[Text])
_entries = msgspec.json.Decoder(tuple[int, Entry])
_page_requests = msgspec.json.Decoder(PageRequest)
_send_reports = msgspec.json.Decoder(SendReport)


def encode(record: object, revision: int = 1) -> str:
    return _encoder.encode(Stored(FORMAT, revision, record)).decode()


def encode_entry(entry: Entry) -> str:
    """A group has hundreds, so each is a short array: `[3, [number, ...]]`."""
    return _encoder.encode((FORMAT, entry)).decode()


def decode_entries(stored: list[bytes]) -> list[Entry]:
    return [entry for _, entry in _readable(_entries, stored)]


def decode_player(data: bytes) -> Stored[Player]:
    return _decode(_players, data)


def decode_text(data: bytes) -> Text:
    return _decode(_texts, data, migrations.migrate_text).record


def decode_group(data: bytes) -> Stored[Group]:
    try:
        stored = _decode(_groups, data, migrations.migrate_group)
    except Damaged:
        # A later release's game may have plays or questions that we cannot read.
        _refuse_unknown_game(_decode(_games, data).record)
        raise
    group = stored.record
    _refuse_unknown_game(group)
    if group.table:
        try:
            group.table.state = msgspec.convert(group.table.state, group.engine.state_type)
        except msgspec.ValidationError:
            raise Damaged from None
    return stored


def decode_send_reports(stored: list[bytes]) -> list[SendReport]:
    """Reports are read within moments, so they carry no format. Only ever add fields to them."""
    return list(_readable(_send_reports, stored))


def decode_page_requests(pairs: list[bytes]) -> dict[str, PageRequest]:
    """Like send reports, these carry no format."""
    return {
        link.decode(errors="replace"): request
        for link, stored in zip(pairs[::2], pairs[1::2], strict=True)
        for request in _readable(_page_requests, [stored])
    }


def _readable(decoder: msgspec.json.Decoder[Record], stored: list[bytes]) -> Iterator[Record]:
    """What is damaged is passed over, so that the game goes on."""
    for data in stored:
        with suppress(ValueError):
            yield decoder.decode(data)


def _refuse_unknown_game(group: Group | _GameOnly) -> None:
    game = GAMES.get(group.game)
    if game is None or any(rule not in game.house_rules for rule in group.house_rules):
        raise NewerFormat


def _decode(
    decoder: msgspec.json.Decoder[Stored[Record]],
    data: bytes,
    migrate: Callable[[migrations.Json, int], None] | None = None,
) -> Stored[Record]:
    # msgspec's messages can quote a record, so they are kept out of tracebacks.
    try:
        if not data.startswith(_OUR_STAMP):
            if (format_ := _stamps.decode(data).format) > FORMAT:
                raise NewerFormat
            if migrate:
                stored = msgspec.json.decode(data)
                migrate(stored, format_)
                data = _encoder.encode(stored)
        return decoder.decode(data)
    except (ValueError, LookupError, TypeError, AttributeError):  # a migration trusts the shape
        raise Damaged from None
