"""What an operator is looking for: a player by their address, or groups by a search."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from flask import request
from werkzeug.exceptions import BadRequest

from service.channels import PROVIDERS
from service.model.addresses import PhoneKey, is_phone_key, phone_key
from service.model.join_codes import is_code
from service.model.records import Group, Seat
from service.reading.name_matching import name_key
from service.settings import Settings
from service.store.admin_queries import Unreadable
from service.web.admin.groups import GroupSummary, State, UnreadableGroup

FILTERS = ("stuck", "paused", "failing")
LONGEST_SEARCH = 200
WHOLE_NUMBER_DIGITS = 9  # fewer digits are matched against the end of each number
ADDRESS_HELP = (
    "Write an address like +15551230001, whatsapp:+15551230001 or telegram:42, or a seat's id."
)
# A whole number or its end, perhaps masked as the console shows it: `whatsapp:***0002`.
_NUMBER = re.compile(r"[a-z]*([0-9]{4,})")


@dataclass(frozen=True)
class Search:
    words: str = ""
    only: str = ""  # one of the filters
    phones: frozenset[PhoneKey] = frozenset()  # the phones whose whole address the words could be

    @classmethod
    def from_request(cls, settings: Settings) -> Self:
        words = request.args.get("q", "").strip()
        only = request.args.get("only", "").strip().lower()
        if len(words) > LONGEST_SEARCH:
            raise BadRequest(f"A search may have {LONGEST_SEARCH} characters at most.")
        if only and only not in FILTERS:
            raise BadRequest(f"`only` must be one of {', '.join(FILTERS)}.")
        return cls(words, only, frozenset(_phones_like(words, settings)))

    def matches_words(self, code: str, group: Group | Unreadable) -> bool:
        if not self.words or self.key == code.lower():
            return True
        return isinstance(group, Group) and any(map(self._matches_seat, group.seats))

    def matches_filter(self, group: GroupSummary | UnreadableGroup) -> bool:
        if not self.only:
            return True
        if isinstance(group, UnreadableGroup):
            return self.only == "stuck"
        is_paused = group.state is State.PAUSED
        return {"stuck": group.stuck, "paused": is_paused, "failing": group.failing}[self.only]

    @cached_property
    def key(self) -> str:
        """The words without case, accents, spaces or punctuation."""
        return name_key(self.words)

    @property
    def is_whole(self) -> bool:
        """Whether the words are a code or a whole address, which can be looked up with no scan."""
        return is_code(self.key) or bool(self.phones)

    def _matches_seat(self, seat: Seat) -> bool:
        if seat.bot or not self.key:
            return False
        number = _NUMBER.fullmatch(self.key)
        return (
            self.key in name_key(seat.name.plain)
            or bool(number and seat.address.endswith(number[1]))
            or phone_key(seat.address) in self.phones
        )


def parse_phone(typed: str, settings: Settings) -> PhoneKey:
    """The phone for an address, or a seat's id, as an operator types it."""
    if is_phone_key(typed):
        return typed
    prefix, _, rest = typed.rpartition(":")
    for provider in PROVIDERS:
        if address := provider.parse_address(prefix.strip().lower(), rest.strip(), settings):
            return phone_key(address)
    raise BadRequest(ADDRESS_HELP)


def _phones_like(typed: str, settings: Settings) -> Iterator[PhoneKey]:
    """The phones that a typed address could mean. A few digits give none: they may be its end."""
    number = _NUMBER.fullmatch(name_key(typed))
    is_marked_whole = typed.startswith("+") or (":" in typed and "*" not in typed)
    if number and len(number[1]) < WHOLE_NUMBER_DIGITS and not is_marked_whole:
        return
    if number:
        yield from (phone_key(a) for each in PROVIDERS for a in each.addresses_like(number[1]))
    with suppress(BadRequest):
        yield parse_phone(typed, settings)
