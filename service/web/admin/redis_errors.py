"""The 503 that an operator gets when Redis fails."""

import logging

from flask import request
from redis import RedisError, ResponseError
from werkzeug.exceptions import ServiceUnavailable

from service.store.errors import Unconfirmed

log = logging.getLogger(__name__)


def redis_is_down(error: RedisError) -> ServiceUnavailable:
    """For a request that changes something, it also says whether the change was made."""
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
