"""How many SMS segments a text is billed as."""

import re
from math import ceil

from anyascii import anyascii

_BASIC = (
    "@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !\"#¤%&'()*+,-./0123456789:;<=>?"
    "¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà"
)
_ESCAPED = "\f[\\]^{|}~€"
_ALL_BASIC = re.compile(f"[{re.escape(_BASIC)}]*")
_ALL_GSM7 = re.compile(f"[{re.escape(_BASIC + _ESCAPED)}]*")

GSM7_SINGLE, GSM7_PART = 160, 153
UCS2_SINGLE, UCS2_PART = 70, 67


def is_gsm7(text: str) -> bool:
    return _ALL_GSM7.fullmatch(text) is not None


def segments(text: str) -> int:
    if _ALL_BASIC.fullmatch(text):
        return 1 if len(text) <= GSM7_SINGLE else ceil(len(text) / GSM7_PART)
    if is_gsm7(text):
        return _parts([1 + (char in _ESCAPED) for char in text], GSM7_SINGLE, GSM7_PART)
    return _parts([1 + (char > "\uffff") for char in text], UCS2_SINGLE, UCS2_PART)


def _parts(widths: list[int], single: int, part: int) -> int:
    if sum(widths) <= single:
        return 1
    parts, used = 1, 0
    for width in widths:
        # A two-unit character is never split, so it may leave a part one unit short.
        if used + width > part:
            parts, used = parts + 1, 0
        used += width
    return parts


def as_gsm7(words: str) -> str:
    """Respell what GSM-7 lacks. It has ñ and é, but one á would double the cost of a text."""
    return "".join(char if is_gsm7(char) else anyascii(char) for char in words)
