"""The sandbox's HTTP server: Werkzeug's, on loopback, with no log."""

import json
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import werkzeug
from werkzeug.datastructures import Headers
from werkzeug.exceptions import HTTPException
from werkzeug.serving import WSGIRequestHandler, make_server

LOOPBACK = "127.0.0.1"
MAX_BODY_BYTES = 1 << 20

Json = dict[str, Any]


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    fields: Json  # from the query, and from a form or JSON body
    headers: Headers
    arrived_at: float


@dataclass(frozen=True)
class Reply:
    status: int
    body: Json


class Refusal(Exception):
    """Ends a request early, with the provider's own error."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


class HangUp(Exception):
    """Ends a request with no answer at all."""


class Server:
    def __init__(self, answer: Callable[[Request], Reply], port: int) -> None:
        self._answer = answer
        app = werkzeug.Request.application(self._respond)
        self._server = make_server(LOOPBACK, port, app, threaded=True, request_handler=_Unlogged)
        self._server.socket.listen(512)  # a worker opens its whole pool of connections at once
        self.url = f"http://{LOOPBACK}:{self._server.port}"

    def start(self) -> None:
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def _respond(self, request: werkzeug.Request) -> werkzeug.Response:
        try:
            reply = self._answer(_read(request))
        except Refusal as refusal:
            reply = refusal.reply
        except HangUp:
            with suppress(OSError):
                request.environ["werkzeug.socket"].shutdown(socket.SHUT_RDWR)
            raise ConnectionAbortedError from None  # which Werkzeug passes over in silence
        return werkzeug.Response(json.dumps(reply.body), reply.status, mimetype="application/json")


class _Unlogged(WSGIRequestHandler):
    disable_nagle_algorithm = True

    def log(self, *_: object) -> None:
        """Paths hold tokens, and a benchmark should not measure a log."""


def _read(request: werkzeug.Request) -> Request:
    arrived_at = time.time()
    request.max_content_length = request.max_form_memory_size = MAX_BODY_BYTES
    try:
        body = request.get_data().decode()
        posted = request.json if request.is_json and body else request.form.to_dict()
        fields = request.args.to_dict() | posted
    except (HTTPException, TypeError, UnicodeError) as error:
        raise Refusal(Reply(400, {"message": f"Unreadable request: {error}"})) from None
    return Request(request.method, request.path, fields, request.headers, arrived_at)
