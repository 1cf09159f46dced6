"""Console sessions. They live in Redis, so every process knows them and signing out ends one."""

import secrets

from redis import Redis

from service.store import keys
from service.web.admin.token import AdminToken


class Sessions:
    """A session's key is signed with the admin token, so changing the token ends them all."""

    def __init__(self, redis: Redis, token: AdminToken) -> None:
        self._redis = redis
        self._token = token

    def open(self) -> str:
        session = secrets.token_urlsafe(32)
        self._redis.set(self._key(session), 1, px=keys.SESSION_LIFETIME)
        return session

    def is_open(self, session: str) -> bool:
        return bool(session and self._redis.exists(self._key(session)))

    def close(self, session: str) -> None:
        self._redis.delete(self._key(session))

    def csrf(self, session: str) -> str:
        """What a form must carry to show that this session's own page sent it."""
        return self._token.sign("csrf", session)

    def _key(self, session: str) -> str:
        return keys.SESSION + self._token.sign("session", session)
