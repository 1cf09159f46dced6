"""The sandbox's HTTP server: Werkzeug's, on loopback, with no log."""

import json
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from werkzeug import Request, Response
from werkzeug.exceptions import HTTPException
from werkzeug.serving import ThreadedWSGIServer, WSGIRequestHandler

LOOPBACK = "127.0.0.1"
MAX_BODY_BYTES = 1 << 20

Json = dict[str, Any]


@dataclass(frozen=True)
class Reply:
    status: int
    body: Json


class Refusal(Exception):
    """Ends a request early, with the provider's own error."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


class HangUp(ConnectionAbortedError):
    """Ends a request with no answer at all: Werkzeug takes it for a dropped connection."""


class Server(ThreadedWSGIServer):
    request_queue_size = 512  # a worker opens its whole pool of connections at once

    def __init__(self, answer: Callable[[Request, Json], Reply], port: int) -> None:
        super().__init__(LOOPBACK, port, Request.application(self._respond), _KeptAlive)
        self.url = f"http://{LOOPBACK}:{self.port}"
        self._answer = answer
        self._stopped = False

    def start(self) -> None:
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        self._stopped = True
        self.shutdown()

    def _respond(self, request: Request) -> Response:
        if self._stopped:  # the request came on a connection that was kept alive
            raise HangUp
        try:
            reply = self._answer(request, _fields(request))
        except Refusal as refusal:
            reply = refusal.reply
        return Response(json.dumps(reply.body), reply.status, mimetype="application/json")


class _KeptAlive(WSGIRequestHandler):
    """Keeps the connection open, as providers do. Werkzeug's handler would close it."""

    disable_nagle_algorithm = True
    wbufsize = -1  # so that an answer leaves in one write

    def run_wsgi(self) -> None:
        response = Response.from_app(self.server.app, self.make_environ(), buffered=True)
        self.send_response_only(response.status_code)
        for name, value in response.headers:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(response.get_data())

    def log(self, *_: object) -> None:
        """Paths hold tokens, so nothing is logged."""


def _fields(request: Request) -> Json:
    """From the query, and from a form or JSON body."""
    request.max_content_length = request.max_form_memory_size = MAX_BODY_BYTES
    try:
        body = request.get_data().decode()
        posted = request.json if request.is_json and body else request.form.to_dict()
        return request.args.to_dict() | posted
    except (HTTPException, TypeError, UnicodeError) as error:
        raise Refusal(Reply(400, {"message": f"Unreadable request: {error}"})) from None
