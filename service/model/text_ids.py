"""A text's id: its phone's key, its route's cursor, a serial, and its group's code if it has one.

A status callback brings back only the id, perhaps much later. So the id alone must lead to the
text's outbox and, if the text has failed, say which cursor to put back and how far.
"""

import re
from random import Random

from service.model import join_codes
from service.model.addresses import PHONE_KEY_LENGTH

_DIGITS = 6  # hexadecimal digits in the cursor, and in the serial
NO_CURSOR = 16**_DIGITS - 1  # higher than any real cursor, so it puts none back
_BEFORE_CODE = PHONE_KEY_LENGTH + 2 * _DIGITS
_TEXT_ID = re.compile(f"[0-9a-f]{{{_BEFORE_CODE}}}([A-Z]{{{join_codes.LENGTH}}})?")


def random_serial(rng: Random) -> int:
    """A serial from the lower half of the range, so that later texts can count on from it."""
    return int(rng.random() * 16**_DIGITS / 2)


def new_text_id(phone: str, serial: int, told: int = NO_CURSOR, code: str = "") -> str:
    return f"{phone}{min(told, NO_CURSOR):0{_DIGITS}x}{serial:0{_DIGITS}x}{code}"


def is_text_id(candidate: str) -> bool:
    return _TEXT_ID.fullmatch(candidate) is not None


def phone_of(text_id: str) -> str:
    return text_id[:PHONE_KEY_LENGTH]


def cursor_of(text_id: str) -> int:
    return int(text_id[PHONE_KEY_LENGTH:][:_DIGITS], 16)


def code_of(text_id: str) -> str:
    return text_id[_BEFORE_CODE:]
