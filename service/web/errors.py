"""Turns an HTTP error or a store failure into a JSON or an HTML response."""

import logging

from flask import Response, jsonify, render_template, request
from redis import RedisError, ResponseError
from werkzeug.exceptions import HTTPException, ServiceUnavailable

from service.store.errors import NewerFormat, Unavailable, Unconfirmed

log = logging.getLogger(__name__)

KINDS = (HTTPException, RedisError, Unavailable)


def as_json(error: Exception) -> Response:
    http_error = _as_http_error(error)
    return _with_status_and_headers(jsonify(error=http_error.description), http_error)


def as_page(template: str, error: Exception) -> Response:
    http_error = _as_http_error(error)
    return _with_status_and_headers(
        Response(render_template(template, error=http_error)), http_error
    )


def redis_is_down(error: RedisError) -> ServiceUnavailable:
    """The operator's 503. For a request that changes something, it says whether that was done."""
    log.warning("the store is unavailable: %s", type(error).__name__)
    state = "is refusing commands" if isinstance(error, ResponseError) else "is down or unreachable"
    if request.method in ("GET", "HEAD"):
        outcome = ""
    elif isinstance(error, Unconfirmed):
        outcome = "The change may or may not have been made, so look again once Redis is back. "
    else:
        outcome = "Nothing was changed. "
    return ServiceUnavailable(
        f"The store is unavailable: Redis {state}, so no game can move. {outcome}"
        "Run `bluffline doctor`, which says how to mend it."
    )


def _as_http_error(error: Exception) -> HTTPException:
    """A store failure becomes a 503, which providers retry. A retried text is applied once."""
    if isinstance(error, HTTPException):
        return error
    log.warning("the store is unavailable: %s", type(error).__name__)
    if isinstance(error, NewerFormat):
        return ServiceUnavailable("A newer release of Bluffline saved that record.")
    return ServiceUnavailable("The store is unavailable. Try again.")


def _with_status_and_headers(response: Response, http_error: HTTPException) -> Response:
    response.status_code = http_error.code or 500
    headers = http_error.get_headers()
    response.headers.extend((name, value) for name, value in headers if name != "Content-Type")
    return response
