"""A table page's two requests: its seat's view, and a tap."""

import time
from hashlib import blake2s
from random import Random
from threading import Event

import msgspec
from msgspec.structs import replace
from redis import Redis

from service.conversation.page.presence import needs_a_tick
from service.conversation.page_view import page_view
from service.model.inputs import Tick, World
from service.model.messages import Inbound
from service.model.page_links import PageLink
from service.model.page_view import PageView
from service.model.records import Group
from service.model.records.pages import LAST_CHECK, SILENT_AFTER
from service.model.units import SECOND
from service.pipeline.processor import Processor
from service.store.changes import Changes
from service.store.commits import Store
from service.store.errors import UnknownLink

# A page asks again as soon as it is answered, and that shows that it is still open.
LONGEST_WAIT = SILENT_AFTER // 2
# Past these a request is answered at once, so that pages cannot take every socket from webhooks.
MOST_WAITING_FOR_A_GROUP, MOST_WAITING = 40, 600


class TapFailed(Exception):
    """A fault of ours stopped a tap. Sending it again would only hold up the later ones."""


class TablePages:
    """Each method notes a page request, and may raise `UnknownLink` or `TooManyPageRequests`."""

    def __init__(self, redis: Redis, store: Store, processor: Processor) -> None:
        self._store = store
        self._changes = Changes(redis)
        self._processor = processor
        self._world = World(
            0, Random(), processor.policy, lambda _: None, read_journal=store.read_journal
        )

    def view(self, link: PageLink, shown: int | None) -> PageView:
        now, group, page_requests = self._store.note_page_request(link, shown)
        if not needs_a_tick(group, _seat_of(group, link), page_requests):
            return self._view(group, link, now, shown)
        self._processor.apply(Tick(), code=link.code)
        return self._load_view(link, shown)

    def next_view(self, link: PageLink, shown: int | None, after: str) -> PageView | None:
        """Wait for a view whose version is not `after`. None if there is none for a while."""
        for_group, for_all = self._changes.watcher_counts(link.code)
        if for_group >= MOST_WAITING_FOR_A_GROUP or for_all >= MOST_WAITING:
            view = self.view(link, shown)
            return None if view.version == after else view
        with self._changes.watch(link.code) as changed:
            view = self.view(link, shown)
            give_up_at = time.monotonic() + _longest_wait(view) / SECOND
            while view.version == after:
                if not _wait_for_change(changed, give_up_at):
                    return None
                view = self._load_view(link, shown)
            return view

    def tap(
        self, link: PageLink, tap_id: str, text: str, play: str, shown: int | None = None
    ) -> PageView | None:
        """Returns the view after it, or None if the tap has ended the link, as LEAVE does."""
        _, group, _ = self._store.note_page_request(link, shown=0)
        address, message_id = group.seats[_seat_of(group, link)].address, f"{link.digest}:{tap_id}"
        tap = Inbound(message_id, address, text, button_for=play or None, page_link=link.digest)
        if not self._processor.receive(tap, link.code):
            raise TapFailed
        try:
            return self._load_view(link, shown)
        except UnknownLink:
            return None

    def _load_view(self, link: PageLink, shown: int | None) -> PageView:
        snapshot = self._store.load(code=link.code)
        if (group := snapshot.group(link.code)) is None:
            raise UnknownLink
        return self._view(group, link, snapshot.now, shown)

    def _view(self, group: Group, link: PageLink, now: int, shown: int | None) -> PageView:
        view = page_view(group, _seat_of(group, link), replace(self._world, now=now), shown)
        version = blake2s(msgspec.json.encode(replace(view, lines=())), digest_size=8).hexdigest()
        return replace(view, version=version, now=now)


def _seat_of(group: Group, link: PageLink) -> int:
    if (number := group.seat_with_link(link.digest)) is None:
        raise UnknownLink
    return number


def _longest_wait(view: PageView) -> int:
    """A page whose clock is about to run out is made to ask again, to show that it is there."""
    ends_at = view.countdown.ends_at if view.countdown and view.is_awaited else None
    if ends_at is None or view.now >= ends_at - LAST_CHECK:
        return LONGEST_WAIT
    return min(LONGEST_WAIT, ends_at - LAST_CHECK - view.now + SECOND // 2)


def _wait_for_change(changed: Event, by: float) -> bool:
    has_changed = changed.wait(by - time.monotonic())
    changed.clear()
    return has_changed
