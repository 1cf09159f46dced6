"""Twilio's list of the texts that a number has sent and received."""

from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import takewhile

from twilio.rest import Client
from twilio.rest.api.v2010.account.message import MessageInstance

from service.channels.twilio import errors
from service.channels.twilio.client import as_send_errors
from service.model.messages import Inbound, Listed, Text
from service.model.units import SECOND

PAGE_SIZE = 200


class _Listed(Listed, frozen=True):
    def matches(self, text: Text) -> bool:
        """A nudge is listed with its template's words or with none, so it is matched by time."""
        if text.is_nudge:
            return self.to == text.to and self.taken_at >= text.queued_at
        return super().matches(text)


def received(client: Client, ours: str, since: int) -> Iterator[Inbound]:
    # Twilio may round this filter down to the day, so `_newest_first` checks each time too.
    after = datetime.fromtimestamp(since // SECOND, UTC)
    for each in _newest_first(client, since, "inbound", to=ours, date_sent_after=after):
        has_media, sent_at = each.num_media not in (None, "0"), _time(each.date_sent)
        yield Inbound(each.sid, each.from_, each.body or "", has_media=has_media, sent_at=sent_at)


def sent(client: Client, ours: str, since: int, to: str) -> Iterator[Listed]:
    """Does not filter by date, since a text that is still in Twilio's queue has no date sent."""
    whose = {"from_": ours, "to": to} if to else {"from_": ours}
    for each in _newest_first(client, since, "outbound-api", **whose):
        error = errors.in_report(each.sid, each.status, each.error_code)
        taken_at = _time(each.date_created or each.date_sent)
        yield _Listed(each.to, each.body or "", taken_at, each.status in errors.DELIVERED, error)


def _newest_first(
    client: Client, since: int, direction: str, **filters: object
) -> Iterator[MessageInstance]:
    with as_send_errors():
        messages = client.messages.stream(page_size=PAGE_SIZE, **filters)
        recent = takewhile(lambda m: _time(m.date_sent or m.date_created) >= since, messages)
        yield from (message for message in recent if message.direction == direction)


def _time(date: datetime) -> int:
    """Twilio gives whole seconds, so take the last millisecond of that second."""
    return int(date.timestamp() + 1) * SECOND - 1
