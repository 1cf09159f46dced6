"""A player's address: `+15551230001`, `whatsapp:+15551230001` or `telegram:42`."""

import re
from functools import lru_cache
from hashlib import blake2s

SMS = "sms"
PAGE = "page"  # used in place of a player's address while they are on their table page
PHONE_KEY_LENGTH = 20

PhoneKey = str  # a hash of an address; a variable called `phone` always holds one


def channel_of(address: str) -> str:
    channel, colon, _ = address.partition(":")
    return channel if colon else SMS


@lru_cache(maxsize=65_536)
def phone_key(address: str) -> PhoneKey:
    """Stands for an address in Redis keys, URLs and forms, so that none of them holds a number."""
    return blake2s(address.encode(), digest_size=PHONE_KEY_LENGTH // 2).hexdigest()


def is_phone_key(text: str) -> bool:
    return re.fullmatch(f"[0-9a-f]{{{PHONE_KEY_LENGTH}}}", text) is not None


def masked(address: str) -> str:
    """Enough of an address for an operator to recognise, and too little to dial."""
    channel, colon, number = address.rpartition(":")
    shown = min(4, len(number) // 3 + 1)
    return f"{channel}{colon}***{number[-shown:]}"
