"""A proxy from the demo's page to the real service, so that the whole demo is on one port."""

import socket
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from wsgiref.types import WSGIApplication

from werkzeug.exceptions import NotFound
from werkzeug.middleware.http_proxy import ProxyMiddleware

from service.sandbox.server import LOOPBACK

TIMEOUT_SECONDS = 60
_UNCHANGED: dict[str, object] = {"host": None, "headers": {}, "remove_prefix": False}


class Backend:
    def __init__(self) -> None:
        with socket.create_server((LOOPBACK, 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self.url = f"http://{LOOPBACK}:{self.port}"
        self._started = False

    def await_start(self) -> None:
        """The page is up before the service is, so a quick first tap waits here."""
        give_up_at = time.monotonic() + TIMEOUT_SECONDS
        while not self._started and time.monotonic() < give_up_at:
            time.sleep(0.05)
            with suppress(OSError), closing(HTTPConnection(LOOPBACK, self.port)) as connection:
                connection.request("GET", "/healthz")
                self._started = connection.getresponse().status == 200

    def proxy_for(self, path: str) -> WSGIApplication:
        self.await_start()
        proxy = ProxyMiddleware(NotFound(), {}, timeout=TIMEOUT_SECONDS)
        return proxy.proxy_to({"target": self.url, **_UNCHANGED}, path, prefix="")
