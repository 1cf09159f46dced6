"""Each phone's waiting texts. One sender at a time holds an outbox, under a lease."""

import secrets
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from typing import cast

import msgspec
from msgspec.structs import replace
from redis import Redis

from service.model.addresses import PhoneKey, channel_of, phone_key
from service.model.inputs import SendReport
from service.model.messages import Form, Text, Traits
from service.model.text_ids import NO_CURSOR, cursor_of, phone_of
from service.model.units import SECOND
from service.store import formats, keys, ledger
from service.store.errors import Damaged, NewerFormat
from service.store.scripts import Scripts

LEASE = 2 * SECOND
# When a lease lapses, its holder may have sent the text. A callback gets this long to say so.
LAPSED_WAIT = 5 * SECOND // 4
PACE_SLACK = 50  # a sender who wakes up to this late keeps its place in the channel's pace


class Lease(msgspec.Struct, frozen=True):
    """The right to send the first text of an outbox. One made for a callback has no token."""

    channel: str
    phone: PhoneKey
    stored: bytes
    token: str = ""
    tries: int = 0  # before this one
    behind: list[bytes] = []  # the outbox's later texts
    at: int = 0  # when it was claimed
    pace_per_segment: float = 0
    phone_gap: int = 0
    billed_tries: int = 0  # earlier tries that may have been delivered
    rested_at: int = 0  # when the phone will have its whole burst again

    @property
    def text(self) -> Text:
        """Raises `Damaged` or `NewerFormat`."""
        return formats.decode_text(self.stored)

    @property
    def is_hurried(self) -> bool:
        """Whether the texts before this one have used much of the phone's burst."""
        return self.rested_at - self.at > 2 * self.phone_gap

    @property
    def later_texts(self) -> list[Text]:
        return readable(self.behind)


class _Outcome(msgspec.Struct, omit_defaults=True):
    """How a try ended, for settle.lua."""

    delay: int = 0  # before the next try; with none, the text is gone
    billed: bool = False  # this try was, or may have been, delivered
    was_taken: bool = False  # by the provider, which is therefore not failing
    keep: bool = False  # among the recent texts
    report: SendReport | None = None  # the script sets its time
    code: str = ""  # who gets the report, if not the phone's present group
    unused_pace: float = 0
    unused_gap: int = 0


class Outbox:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._scripts = Scripts(redis)

    def claim(
        self, channel: str, per_second: float, limit: int, traits: Traits | None = None
    ) -> tuple[list[Lease], int | None]:
        """Returns leases, and the milliseconds until more may be claimed, if any are waiting."""
        token, per_segment = secrets.token_hex(8), SECOND / per_second if per_second else 0
        traits = traits if traits and per_second else Traits()
        paces = per_segment, traits.phone_gap_ms, traits.phone_burst
        waits, chats = (LEASE, LAPSED_WAIT, PACE_SLACK), (traits.chat_gap_ms, traits.chat_burst)
        now, wait, claimed = self._scripts.run(
            "claim_texts", channel, token, ledger.today(), limit, *paces, *waits, *chats
        )
        leases = [
            Lease(channel, phone.decode(), first, token, tries, rest, now, per_segment, *counts)
            for phone, tries, *counts, (first, *rest) in claimed
        ]
        return leases, None if wait < 0 else wait

    def renew(self, leases: Iterable[Lease]) -> None:
        held = [part for lease in leases for part in (lease.channel, lease.phone, lease.token)]
        self._scripts.run("renew", LEASE, *held)

    def find_waiting(self, channel: str, text_ids: Collection[str]) -> Iterator[Lease]:
        """Those of these texts that are still first in their outboxes, which few will be."""
        phones = list({phone_of(text_id) for text_id in text_ids})
        due_times = self._redis.zmscore(keys.WAITING + channel, phones)
        for phone, due_at in zip(phones, due_times, strict=True):
            first = self._read(keys.OUTBOX + phone)[:1] if due_at is not None else []
            if any(text.id in text_ids for text in readable(first)):
                yield Lease(channel, phone, first[0])

    def find_sent(self, phone: PhoneKey, is_it: Callable[[Text], bool]) -> Lease | None:
        """A text that was sent lately. Any that were sent or queued since are behind it."""
        recent = self._read(keys.RECENT + phone)
        for age, stored in enumerate(recent):
            for text in filter(is_it, readable([stored])):
                behind = recent[:age] + self._read(keys.OUTBOX + phone)
                return Lease(channel_of(text.to), phone, stored, behind=behind)
        return None

    def sent(self, leases: Iterable[Lease]) -> None:
        self._end_all([(lease, _was_sent(lease, lease.text)) for lease in leases])

    def was_sent_before(self, lease: Lease, text: Text) -> None:
        """An earlier try, which has been paid for, turns out to have worked."""
        self._end(lease, replace(_was_sent(lease, text), billed=False))

    def drop(self, lease: Lease) -> None:
        self._end(lease, _Outcome())

    def skip(self, lease: Lease, text: Text) -> None:
        """Drop a text that a later one has replaced, so that no clock goes on waiting for it."""
        report = (
            SendReport(lease.phone, at=0, prompt_number=text.prompt_number, untried=True)
            if text.prompt_number
            else None
        )
        self._end(lease, replace(_untried(lease, text), code=text.code, report=report))

    def retry(self, lease: Lease, delay: int, text: Text | None, billed: bool = False) -> None:
        """Try again after the delay, and tell the text's group that sends are failing."""
        report = SendReport(
            lease.phone, at=0, stalled=True, told=cursor_of(text.id) if text else NO_CURSOR
        )
        code = text.code if text else ""
        self._end(lease, _Outcome(delay=delay, billed=billed, report=report, code=code))

    def give_up(self, lease: Lease, text: Text) -> None:
        """Drop the text, and tell its group that the phone may have missed it."""
        report = SendReport(lease.phone, at=0, stalled=True, told=cursor_of(text.id), given_up=True)
        self._end(lease, replace(_untried(lease, text), report=report, code=text.code))

    def resend(self, sent: Lease, again: Text, delay: int) -> None:
        """Queue a sent text again, and tell its group that sends are failing."""
        report = SendReport(sent.phone, at=0, stalled=True, told=cursor_of(again.id))
        texts, how = (sent.stored, formats.encode(again)), (delay, ledger.today())
        self._scripts.run(
            "resend", sent.channel, sent.phone, *texts, *how, msgspec.json.encode(report)
        )

    def _read(self, key: str) -> list[bytes]:
        return list(self._scripts.run("call", "LRANGE", key, 0, -1))

    def _end(self, lease: Lease, outcome: _Outcome) -> None:
        self._end_all([(lease, outcome)])

    def _end_all(self, tries: list[tuple[Lease, _Outcome]]) -> None:
        parts: list[str | bytes] = []
        for lease, outcome in tries:
            parts += lease.channel, lease.phone, lease.token, lease.stored
            parts.append(msgspec.json.encode(outcome))
        if parts:
            self._scripts.run("settle", ledger.today(), *parts)


def text_being_sent(redis: Redis, address: str) -> Text | None:
    """A text stays first in its outbox until the provider has answered."""
    first = cast(list[bytes], redis.lrange(keys.OUTBOX + phone_key(address), 0, 0))
    return next(iter(readable(first)), None)


def _was_sent(lease: Lease, text: Text) -> _Outcome:
    # After a failed try even a text with no prompt is news: the phone can be reached again.
    is_news = text.prompt_number or text.resends or lease.tries or not lease.token
    return _Outcome(
        billed=True,
        was_taken=text.form is not Form.REDRAW,
        keep=not text.traceless,
        report=SendReport(lease.phone, at=0, prompt_number=text.prompt_number) if is_news else None,
        code=text.code,
    )


def _untried(lease: Lease, text: Text) -> _Outcome:
    return _Outcome(unused_pace=text.segments * lease.pace_per_segment, unused_gap=lease.phone_gap)


def readable(stored: Iterable[bytes]) -> list[Text]:
    texts = []
    for entry in stored:
        with suppress(Damaged, NewerFormat):
            texts.append(formats.decode_text(entry))
    return texts
