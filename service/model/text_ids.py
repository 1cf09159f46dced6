"""A text's id: its phone's key and a serial, so a status callback's URL leads to its outbox."""

import re

from service.model.addresses import PHONE_KEY_LENGTH

_SERIAL_DIGITS = 12
SERIAL_BITS = 4 * _SERIAL_DIGITS
_TEXT_ID = re.compile(f"[0-9a-f]{{{PHONE_KEY_LENGTH + _SERIAL_DIGITS}}}")


def new_text_id(phone: str, serial: int) -> str:
    return f"{phone}{serial:0{_SERIAL_DIGITS}x}"


def is_text_id(candidate: str) -> bool:
    return _TEXT_ID.fullmatch(candidate) is not None


def phone_of(text_id: str) -> str:
    return text_id[:PHONE_KEY_LENGTH]
