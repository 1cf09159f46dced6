"""A proxy from the demo's page to the real service, which listens on another port."""

import socket
import time
from contextlib import closing
from http.client import HTTPConnection, HTTPException

from flask import Request, Response
from werkzeug.exceptions import ServiceUnavailable
from werkzeug.http import is_hop_by_hop_header

from service.sandbox.server import LOOPBACK

TIMEOUT_SECONDS = 60


class Backend:
    def __init__(self) -> None:
        with socket.create_server((LOOPBACK, 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self.url = f"http://{LOOPBACK}:{self.port}"
        self._started = False

    def await_start(self) -> None:
        """The page is up before the service is, so a quick first tap waits here."""
        give_up_at = time.monotonic() + TIMEOUT_SECONDS
        while not self._started:
            try:
                self._request("GET", "/healthz", b"", {})
                self._started = True
            except ServiceUnavailable:
                if time.monotonic() > give_up_at:
                    raise
                time.sleep(0.05)

    def forward(self, request: Request) -> Response:
        """Answer as a reverse proxy, so that the whole demo is on one port."""
        self.await_start()
        headers = {name: value for name, value in request.headers if not is_hop_by_hop_header(name)}
        target = request.environ["RAW_URI"]
        return self._request(request.method, target, request.get_data(), headers)

    def _request(self, method: str, target: str, body: bytes, headers: dict[str, str]) -> Response:
        try:
            with closing(HTTPConnection(LOOPBACK, self.port, TIMEOUT_SECONDS)) as connection:
                connection.request(method, target, body, headers | {"Connection": "close"})
                answer = connection.getresponse()
                content = answer.read()
        except (OSError, HTTPException):
            raise ServiceUnavailable("The game's service is not answering.") from None
        kept = [pair for pair in answer.getheaders() if not _is_per_hop(pair[0])]
        return Response(content, answer.status, kept)


def _is_per_hop(header: str) -> bool:
    return is_hop_by_hop_header(header) or header.lower() in ("date", "server")
