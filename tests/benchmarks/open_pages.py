"""Hundreds of table pages in one process. They ask and tap as the real page does."""

import asyncio
import json
import time
from contextlib import contextmanager, suppress
from itertools import cycle
from multiprocessing import get_context
from random import Random
from secrets import token_hex

from tests.support.fake_pages import next_tap

RETRY_SECONDS, NEVER_SECONDS = 1, 15


class OpenPage:
    def __init__(self, port, token, table):
        self.port, self.token, self.table = port, token, table
        self.view = None

    async def keep_asking(self):
        link = await asyncio.open_connection("127.0.0.1", self.port)
        while True:
            query = "shown={shown}&after={version}".format(**self.view) if self.view else "shown=0"
            if view := await self._ask(link, f"GET /table/state?{query}"):
                async with self.table.changed:
                    self.view = view
                    self.table.changed.notify_all()

    async def tap(self, text, play=""):
        link = await asyncio.open_connection("127.0.0.1", self.port)
        body = json.dumps({"id": token_hex(8), "text": text, "play": play})
        await self._ask(link, f"POST /table/texts?shown={self.view['shown']}", body)
        link[1].close()

    async def _ask(self, link, request, body=""):
        reader, writer = link
        writer.write(
            f"{request} HTTP/1.1\r\nHost: games.example.com\r\nContent-Length: {len(body)}\r\n"
            f"Authorization: Bearer {self.token}\r\n\r\n{body}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        if head.startswith(b"http/1.1 204"):
            return None
        answer = await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        if head.startswith(b"http/1.1 503"):  # the service is overloaded, which makes it late
            await asyncio.sleep(RETRY_SECONDS)
            return await self._ask(link, request, body)
        assert head.startswith(b"http/1.1 200"), f"a page was answered {head[:40]}"
        return json.loads(answer)


class Table:
    """Its pages are shared between the web processes."""

    def __init__(self, ports, tokens):
        self.changed, self.rng = asyncio.Condition(), Random(tokens[0])
        self.pages = [OpenPage(port, token, self) for port, token in zip(cycle(ports), tokens)]

    async def until(self, condition):
        async with self.changed:
            await self.changed.wait_for(condition)

    async def play(self, thinking_seconds, delays):
        """To the end. `delays` gets the seconds from each tap to each other page's new view."""
        await self.until(lambda: all(page.view and page.view["is_playing"] for page in self.pages))
        while self.pages[0].view["is_playing"]:
            await asyncio.sleep(self.rng.uniform(0, 2 * thinking_seconds))
            await self.until(lambda: len(set(map(_what_all_can_see, self.pages))) == 1)
            taps = [(page, tap) for page in self.pages if (tap := next_tap(page.view, self.rng))]
            if taps:
                page, tap = self.rng.choice(taps)
                others = [
                    self._time_change(each, delays) for each in self.pages if each is not page
                ]
                await asyncio.gather(*others, page.tap(*tap))

    async def _time_change(self, page, delays):
        before, started = _what_all_can_see(page), time.perf_counter()
        with suppress(TimeoutError):
            async with asyncio.timeout(NEVER_SECONDS):
                await self.until(lambda: _what_all_can_see(page) != before)
        assert _what_all_can_see(page) != before, "a tap never reached another page"
        delays.append(time.perf_counter() - started)


def _what_all_can_see(page):
    seats = tuple((seat["cards"], seat["is_awaited"]) for seat in page.view["seats"])
    return seats, page.view["pile"], page.view["open_play"] is None


@contextmanager
def pages_open(ports, tables_of_tokens, thinking_seconds):
    """They are idle at first. Yields `playing`, a context whose list has their delays after it."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_run, args=(theirs, ports, tables_of_tokens, thinking_seconds))
    process.start()
    theirs.close()

    @contextmanager
    def playing():
        delays = []
        ours.send("play")
        yield delays
        ours.send("stop")
        delays += ours.recv()

    try:
        ours.recv()
        yield playing
    except (EOFError, ConnectionError):
        raise AssertionError("the pages stopped, for the reason above") from None
    finally:
        process.kill()
        process.join()


def _run(parent, ports, tables_of_tokens, thinking_seconds):
    async def run():
        tables, delays = [Table(ports, tokens) for tokens in tables_of_tokens], []
        async with asyncio.TaskGroup() as tasks:
            for table in tables:
                for page in table.pages:
                    tasks.create_task(page.keep_asking())
                await asyncio.sleep(7.5 / len(tables))  # or they would all ask in step
            parent.send("open")
            await asyncio.to_thread(parent.recv)
            for table in tables:
                tasks.create_task(table.play(thinking_seconds, delays))
            await asyncio.to_thread(parent.recv)
            parent.send(delays)

    asyncio.run(run())
