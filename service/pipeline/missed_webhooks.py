"""Reading a provider's lists, for the texts and failures whose webhooks never came."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import TypeVar

from msgspec.structs import replace
from redis import RedisError

from service.channels.base import Channel, ListsTexts
from service.model.addresses import phone_key
from service.model.inputs import CLOCKS_DIFFER_BY
from service.model.messages import Inbound, Listed, SendError
from service.model.units import HOUR, MINUTE, SECOND
from service.pipeline.deliveries import Deliveries
from service.pipeline.processor import Processor
from service.store.commits import Store
from service.store.errors import Unavailable
from service.store.list_checks import ListChecks, Progress

log = logging.getLogger(__name__)
T = TypeVar("T")

OLDEST_ACTED_ON = HOUR
# A younger text's webhook may be on its way, and that says more than the list does.
YOUNGEST_ACTED_ON = 2 * SECOND
OVERLAP = 5 * MINUTE  # with the check before, since a list and the statuses in it can lag
MOST_RECEIVED, MOST_SENT = 10_000, 1_000  # in one check of one number's lists


class MissedWebhooks:
    def __init__(
        self,
        channels: Mapping[str, Channel],
        list_checks: ListChecks,
        store: Store,
        processor: Processor,
        deliveries: Deliveries,
    ) -> None:
        self.lists = {
            phone_key(name + channel.contact()): channel
            for name, channel in channels.items()
            if isinstance(channel, ListsTexts)
        }
        self._list_checks = list_checks
        self._store = store
        self._processor = processor
        self._deliveries = deliveries
        self._checked: dict[str, set[str]] = {}  # for each list, the ids that its last check saw

    def begin(self) -> None:
        """On a first start, record the time from which the lists are to be read."""
        for number in self.lists:
            self._list_checks.progress(number)

    def recover(self) -> None:
        failure = ""
        for number, channel in self.lists.items():
            try:
                self._check(number, channel)
            except SendError as error:
                log.warning("could not read a list of texts: %s", error)
                failure = f"{error.reason} ({error.code})"
            except RedisError:
                raise
            except Exception as error:
                failure = type(error).__name__  # its message may quote a player
                log.error("could not act on a list of texts: %s", failure)
        self._list_checks.note_failure(failure)

    def _check(self, number: str, channel: ListsTexts) -> None:
        progress = self._list_checks.progress(number)
        received = list(islice(channel.received(progress.since), MOST_RECEIVED))
        sent = list(islice(channel.sent(progress.since), MOST_SENT))
        if len(received) == MOST_RECEIVED:
            log.warning("only the latest %d texts were looked at", MOST_RECEIVED)

        answered_until = _answered_until(sent, progress)
        too_old = max(progress.now - OLDEST_ACTED_ON, answered_until)
        too_young, checked = progress.now - YOUNGEST_ACTED_ON, self._checked.get(number, set())
        ripe = [text for text in _without_repeats(received) if text.sent_at < too_young]
        missed = self._store.unseen([text for text in ripe if text.id not in checked])
        if missed:
            log.warning("found %d texts whose webhooks never came", len(missed))
        if any(text.sent_at <= answered_until for text in missed):
            log.warning("this Redis seems to be a restored backup, so the earlier ones are too old")

        texts = [replace(text, is_too_old=text.sent_at <= too_old) for text in reversed(missed)]
        reports = [listed for listed in reversed(sent) if listed.taken_at > too_old]
        left = _for_each(self._processor.receive, texts)
        left += _for_each(self._deliveries.report_listed, reports)
        if left:
            raise Unavailable  # so the next check covers the same time again
        self._checked[number] = {text.id for text in ripe}
        self._list_checks.advance(number, max(progress.since, progress.now - OVERLAP))


def _for_each(handle: Callable[[T], object], items: Sequence[T]) -> int:
    """One group's trouble must hold up no other. Returns how many have to wait."""
    left = 0
    for item in items:
        try:
            handle(item)
        except Unavailable:
            left += 1
    return left


def _answered_until(sent: Sequence[Listed], progress: Progress) -> int:
    """If texts were sent while no worker used this Redis, it has been restored from a backup.

    What came in before the last of them was dealt with at the time, although we have no mark of it.
    """
    idle = range(progress.idle.start + CLOCKS_DIFFER_BY, progress.idle.stop - CLOCKS_DIFFER_BY)
    return max((listed.taken_at for listed in sent if listed.taken_at in idle), default=0)


def _without_repeats(newest_first: Sequence[Inbound]) -> Iterator[Inbound]:
    """Somebody who gets no answer sends the same again, and means it once."""
    next_words: dict[str, list[str]] = {}
    for text in newest_first:
        words = text.body.casefold().split()
        if words != next_words.get(text.address):
            yield text
        next_words[text.address] = words
