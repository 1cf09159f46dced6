"""Turns an HTTP error or a store failure into a JSON or an HTML response."""

import logging

from flask import Response, jsonify, render_template, request
from redis import RedisError, ResponseError
from werkzeug.exceptions import HTTPException, ServiceUnavailable

from service.store.errors import NewerFormat, Unavailable, Unconfirmed

log = logging.getLogger(__name__)

KINDS = (HTTPException, RedisError, Unavailable)
OPERATORS_BLUEPRINTS = ("api", "console")


def as_json(error: Exception) -> Response:
    refusal = _as_http_error(error)
    body = jsonify(error=refusal.description).get_data()
    return Response(body, refusal.code, refusal.get_headers(), mimetype="application/json")


def as_page(template: str, error: Exception) -> Response:
    refusal = _as_http_error(error)
    return Response(render_template(template, error=refusal), refusal.code, refusal.get_headers())


def _as_http_error(error: Exception) -> HTTPException:
    """A store failure becomes a 503, which providers retry. A retried text is applied once."""
    if isinstance(error, HTTPException):
        return error
    log.warning("the store is unavailable: %s", type(error).__name__)
    if isinstance(error, NewerFormat):
        return ServiceUnavailable("A newer release of Bluffline saved that record.")
    if isinstance(error, RedisError) and request.blueprint in OPERATORS_BLUEPRINTS:
        return _redis_is_down(error)
    return ServiceUnavailable("The store is unavailable. Try again.")


def _redis_is_down(error: RedisError) -> ServiceUnavailable:
    """The operator's 503. For a request that changes something, it says whether that was done."""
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
