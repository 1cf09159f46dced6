"""The real table page, served from the fake conversation, whose clock and cards a test can set."""

import time
from contextlib import contextmanager
from hashlib import blake2s
from threading import Condition, Thread

import msgspec
from flask import Flask
from msgspec.structs import replace
from werkzeug.serving import WSGIRequestHandler, make_server

from service.model.messages import Inbound
from service.store.errors import UnknownLink
from service.web import html, table
from tests.support.fake_pages import TOKEN, FakePages

LONGEST_WAIT = 5


class ServedPages(FakePages):
    """It stands in for `TablePages`. Time passes only in `wait`."""

    def __init__(self, seed=1, **policy):
        super().__init__(seed, **policy)
        self.changed = Condition()

    def address_of_page(self, who):
        self.open(who)
        return f"/table#{TOKEN.findall(' '.join(self.inbox[who]))[-1]}"

    def apply(self, event, who=None, code="", send_reports=()):
        with self.changed:
            super().apply(event, who, code, send_reports)
            self.changed.notify_all()

    def answer(self, link, shown):
        who = self._owner_of(link)
        if (view := self.view(who, shown)) is None:
            raise UnknownLink
        version = blake2s(msgspec.json.encode(replace(view, lines=()))).hexdigest()[:16]
        return replace(view, version=version, now=self.now)

    def receive(self, link, text, play):
        who = self._owner_of(link)
        tap = Inbound("id", self.address(who), text, button_for=play or None, page_link=link.digest)
        self.lines.append(f"{who:<3} * {text}")
        self.apply(tap, who=who, code=link.code)

    def _owner_of(self, link):
        owners = {each: who for who, each in self.links.items()}
        if link not in owners:
            raise UnknownLink
        return owners[link]


class _Requests:
    def __init__(self, server):
        self._server = server

    def view(self, link, shown):
        with (pages := self._server.pages).changed:
            return pages.answer(link, shown)

    def next_view(self, link, shown, after):
        pages, give_up_at = self._server.pages, time.monotonic() + LONGEST_WAIT
        with pages.changed:
            while (view := pages.answer(link, shown)).version == after:
                if not pages.changed.wait(give_up_at - time.monotonic()):
                    return None
            return view

    def tap(self, link, _id, text, play, shown):
        with (pages := self._server.pages).changed:
            pages.receive(link, text, play)
            return pages.answer(link, shown)


class _Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


class PageServer:
    """Serves whichever conversation is its `pages`."""

    def __init__(self):
        self.pages = ServedPages()
        app = Flask("service.web.app")
        html.set_up_templates(app)
        app.register_blueprint(table.routes(_Requests(self), self.pages.policy))
        self._server = make_server("127.0.0.1", 0, app, threaded=True, request_handler=_Quiet)
        self.url = f"http://127.0.0.1:{self._server.port}"

    @contextmanager
    def running(self):
        Thread(target=self._server.serve_forever, daemon=True).start()
        yield self
        self._server.shutdown()
