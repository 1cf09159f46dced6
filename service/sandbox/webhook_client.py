"""Posts a provider's webhooks, and only ever to this machine."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from traceback import print_exception
from urllib.parse import urlsplit

NO_ANSWER = 0
LOOPBACK_HOSTS = ("127.0.0.1", "localhost", "::1")
BACKGROUND_THREADS = 128  # a provider does not hold one callback back for the others


@dataclass(frozen=True)
class Answer:
    status: int = NO_ANSWER
    connected: bool = True
    content_type: str = ""
    body: str = ""


class WebhookClient:
    def __init__(self) -> None:
        self.tunnels: dict[str, Iterator[str]] = {}  # a public base URL, and the local ones
        self.stopped = threading.Event()
        self._pool = ThreadPoolExecutor(BACKGROUND_THREADS, "sandbox")

    def post(self, url: str, body: bytes, headers: dict[str, str], timeout: float) -> Answer:
        for public, local in self.tunnels.items():
            if url.startswith(f"{public}/"):
                url = next(local) + url.removeprefix(public)
        target = urlsplit(url)
        if target.scheme != "http" or target.hostname not in LOOPBACK_HOSTS:
            return Answer(connected=False)
        with closing(HTTPConnection(target.hostname, target.port, timeout=timeout)) as connection:
            try:
                connection.connect()
            except OSError:
                return Answer(connected=False)
            try:
                path = f"{target.path}?{target.query}" if target.query else target.path
                connection.request("POST", path, body, headers | {"Connection": "close"})
                response = connection.getresponse()
                text = response.read().decode(errors="replace")
            except (OSError, HTTPException):
                return Answer()
            return Answer(response.status, True, response.getheader("Content-Type", ""), text)

    def later(self, seconds: float, task: Callable[[], object]) -> None:
        """Run a task in the background, unless the sandbox stops first."""
        if seconds > 0:
            timer = threading.Timer(seconds, self.later, (0, task))
            timer.daemon = True
            timer.start()
        else:
            with suppress(RuntimeError):  # the pool has been shut down
                self._pool.submit(task).add_done_callback(_show_failure)

    def stop(self) -> None:
        self.stopped.set()
        self._pool.shutdown(wait=False, cancel_futures=True)


def _show_failure(task: Future[object]) -> None:
    if not task.cancelled() and (error := task.exception()):
        print_exception(error)
