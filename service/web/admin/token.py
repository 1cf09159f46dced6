"""The admin token, which nothing outside this file compares or reads."""

import hmac
from hashlib import sha256

from pydantic import SecretStr


class AdminToken:
    def __init__(self, secret: SecretStr) -> None:
        self._secret = secret.get_secret_value().encode()

    def matches(self, offered: bytes) -> bool:
        # Digests are all one length, so the time taken does not give away the token's.
        return hmac.compare_digest(sha256(offered).digest(), sha256(self._secret).digest())

    def sign(self, purpose: str, value: str) -> str:
        return hmac.new(self._secret, f"{purpose}:{value}".encode(), sha256).hexdigest()
