"""The token in a link to the table page: a group's code, and then a secret for one seat.

The code leads to the group, whose seat keeps a hash of the token. So a link needs no record of
its own, and cannot outlast its seat.
"""

import re
from hashlib import blake2s
from random import Random
from string import ascii_letters, digits
from typing import NamedTuple

from service.model import join_codes

# A secret has no punctuation, which a phone may leave off the end of a link. It holds 119 bits.
_SECRET_LETTERS = ascii_letters + digits
_SECRET_LENGTH = 20
_TOKEN = re.compile(f"{join_codes.PATTERN.upper()}[A-Za-z0-9]{{{_SECRET_LENGTH}}}")


class PageLink(NamedTuple):
    code: str
    digest: str


def new_token(code: str, rng: Random) -> str:
    return code + "".join(rng.choices(_SECRET_LETTERS, k=_SECRET_LENGTH))


def digest_of(token: str) -> str:
    return blake2s(token.encode(), digest_size=16).hexdigest()


def read_token(token: str) -> PageLink | None:
    if not _TOKEN.fullmatch(token):
        return None
    return PageLink(token[: join_codes.LENGTH], digest_of(token))


def page_url(public_url: str, token: str) -> str:
    """A browser never sends what follows the #, so no link preview or proxy's log sees it."""
    return f"{public_url}/table#{token}"


def without_tokens(text: str) -> str:
    return _TOKEN.sub("...", text)
