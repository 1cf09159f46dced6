"""The admin token, which nothing outside this file compares or reads."""

import hmac
import logging
import time
from contextlib import suppress
from hashlib import sha256

from pydantic import SecretStr
from redis import Redis, RedisError
from werkzeug.exceptions import TooManyRequests

from service.model.units import SECOND
from service.store import keys

log = logging.getLogger(__name__)

WRONG_A_MINUTE = 10
# Past this limit every try waits, even a right one. Otherwise a slow answer would mean "wrong", and
# a guesser could move on without waiting for it.
WAIT_SECONDS = 0.25


class AdminToken:
    def __init__(self, secret: SecretStr, redis: Redis) -> None:
        self._secret = secret.get_secret_value().encode()
        self._redis = redis
        self._slow_until = 0.0

    def admits(self, offered: bytes) -> bool:
        """Whether this is the token. Raises `TooManyRequests` for a wrong one past the limit."""
        if time.monotonic() < self._slow_until:
            time.sleep(WAIT_SECONDS)
        # Comparing digests keeps the time taken from giving away the token's length.
        if hmac.compare_digest(sha256(offered).digest(), sha256(self._secret).digest()):
            return True
        with suppress(RedisError):  # safe to skip: without Redis no admin route works
            self._count_wrong()
        return False

    def sign(self, purpose: str, value: str) -> str:
        return hmac.new(self._secret, f"{purpose}:{value}".encode(), sha256).hexdigest()

    def _count_wrong(self) -> None:
        with self._redis.pipeline() as counting:
            counting.set(keys.WRONG_TOKENS, 0, px=keys.WRONG_TOKENS_LIFETIME, nx=True)
            counting.incr(keys.WRONG_TOKENS)
            counting.pttl(keys.WRONG_TOKENS)
            _, count, left = counting.execute()
        if count <= WRONG_A_MINUTE:
            log.warning("a wrong admin token was tried (%d in this minute)", count)
            return
        self._slow_until = time.monotonic() + left / SECOND
        raise TooManyRequests(
            "That is not the admin token, and too many wrong ones have been tried. "
            "The right one still works.",
            retry_after=left // SECOND + 1,
        )
