"""The largest and the slowest request that any route reads."""

from io import BytesIO
from typing import IO

from flask import Request
from gevent import Timeout
from werkzeug.exceptions import RequestEntityTooLarge, RequestTimeout
from werkzeug.utils import cached_property
from werkzeug.wsgi import get_input_stream

LARGEST_REQUEST = 64 * 1024
SLOWEST_REQUEST_SECONDS = 5  # for a request's headers, and as long again for its body


class BoundedRequest(Request):
    """Refuses a slow or oversized body. MAX_CONTENT_LENGTH would only cut a chunked one short."""

    @cached_property
    def stream(self) -> IO[bytes]:
        if (self.content_length or 0) <= LARGEST_REQUEST:
            with Timeout(SLOWEST_REQUEST_SECONDS, RequestTimeout):
                body = get_input_stream(self.environ, max_content_length=LARGEST_REQUEST + 1).read()
            if len(body) <= LARGEST_REQUEST:
                return BytesIO(body)
        raise RequestEntityTooLarge(f"A request may be {LARGEST_REQUEST // 1024} KB at most.")
