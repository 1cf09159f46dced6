"""A table page's two requests: its seat's view, and a tap."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import blake2s
from random import Random
from threading import Event, Lock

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
from service.store.connections import REDIS_TIMEOUT_SECONDS
from service.store.errors import Unavailable, UnknownLink
from service.store.formats import Stored

# A page asks again as soon as it is answered, and that shows that it is still open.
LONGEST_WAIT = SILENT_AFTER // 2
# Past these a request is answered at once, so that pages cannot take every socket from webhooks.
MOST_WAITING_FOR_A_GROUP, MOST_WAITING = 40, 600
VIEW_LASTS = SECOND  # a view can also change with time alone, as when a host has gone quiet


class TapFailed(Exception):
    """A fault of ours stopped a tap. Sending it again would only hold up the later ones."""


class TablePages:
    """Each method notes a page request, and may raise `UnknownLink` or `TooManyPageRequests`."""

    def __init__(self, redis: Redis, store: Store, processor: Processor) -> None:
        self._store = store
        self._changes = Changes(redis)
        self._processor = processor
        self._turn = Lock()
        self._last_views: dict[PageLink, tuple[int, PageView]] = {}  # with their groups' revisions
        self._world = World(
            0, Random(), processor.policy, lambda _: None, read_journal=store.read_journal
        )

    def view(self, link: PageLink, shown: int | None, after: str = "") -> PageView:
        """`after` is the version that the page has, if it would wait for another."""
        now, stored, page_requests = self._store.note_page_request(link, shown)
        if needs_a_tick(stored.record, _seat_of(stored.record, link), page_requests):
            self._processor.apply(Tick(), code=link.code)
            return self._load_view(link, shown)
        # A page asks again as soon as it is answered, so its view has seldom changed.
        revision, last = self._last_views.pop(link, (0, None))
        is_current = last and revision == stored.revision and now < last.now + VIEW_LASTS
        if last and is_current and last.version == after:
            return replace(last, now=now)
        return self._view(stored, link, now, shown)

    def next_view(self, link: PageLink, shown: int | None, after: str) -> PageView | None:
        """Wait for a view whose version is not `after`. None if there is none for a while."""
        for_group, for_all = self._changes.watcher_counts(link.code)
        if for_group >= MOST_WAITING_FOR_A_GROUP or for_all >= MOST_WAITING:
            view = self.view(link, shown, after)
            return None if view.version == after else view
        with self._changes.watch(link.code) as changed:
            with self._taking_turns():
                view = self.view(link, shown, after)
            give_up_at = time.monotonic() + _longest_wait(view) / SECOND
            while view.version == after:
                if not _wait_for_change(changed, give_up_at):
                    return None
                with self._taking_turns():
                    view = self._load_view(link, shown)
            return view

    def tap(
        self, link: PageLink, tap_id: str, text: str, play: str, shown: int | None = None
    ) -> PageView | None:
        """Returns the view after it, or None if the tap has ended the link, as LEAVE does."""
        group = self._store.note_page_request(link, shown=0)[1].record
        address, message_id = group.seats[_seat_of(group, link)].address, f"{link.digest}:{tap_id}"
        tap = Inbound(message_id, address, text, button_for=play or None, page_link=link.digest)
        if not self._processor.receive(tap, link.code):
            raise TapFailed
        try:
            return self._load_view(link, shown)
        except UnknownLink:
            return None

    @contextmanager
    def _taking_turns(self) -> Iterator[None]:
        """A change wakes many pages at once. They take turns, so a move waits for only one."""
        if not self._turn.acquire(timeout=REDIS_TIMEOUT_SECONDS):
            raise Unavailable
        try:
            yield
        finally:
            self._turn.release()

    def _load_view(self, link: PageLink, shown: int | None) -> PageView:
        snapshot = self._store.load(code=link.code)
        if (stored := snapshot.groups.get(link.code)) is None:
            raise UnknownLink
        return self._view(stored, link, snapshot.now, shown)

    def _view(self, stored: Stored[Group], link: PageLink, now: int, shown: int | None) -> PageView:
        group = stored.record
        view = page_view(group, _seat_of(group, link), replace(self._world, now=now), shown)
        version = blake2s(msgspec.json.encode(replace(view, lines=())), digest_size=8).hexdigest()
        view = replace(view, version=version, now=now)
        if len(self._last_views) > MOST_WAITING:
            self._last_views.clear()  # of pages that have gone
        self._last_views[link] = stored.revision, view
        return view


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
