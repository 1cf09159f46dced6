"""The code that names a group, like `BXTMR`."""

import re
from random import Random

LENGTH = 5
# Any consonants read as a code, so that a mistyped one is answered as a wrong code.
PATTERN = f"[b-df-hj-np-tv-xz]{{{LENGTH}}}"
# New codes leave out J, K and Q, which could be read as cards.
_ISSUED_LETTERS = "BCDFGHLMNPRSTVWXZ"
ISSUED_PATTERN = f"[{_ISSUED_LETTERS.lower()}]{{{LENGTH}}}"
_CODE = re.compile(PATTERN, re.IGNORECASE | re.ASCII)


def is_code(text: str) -> bool:
    """Whether the text has the shape of a code, in upper or lower case."""
    return _CODE.fullmatch(text) is not None


def is_issued(code: str) -> bool:
    """Whether `random_code` could have made this one."""
    return re.fullmatch(ISSUED_PATTERN, code.lower()) is not None


def has_code_length(text: str) -> bool:
    """A looser test for the operator's routes, which accept vowels too."""
    return len(text) == LENGTH and text.isascii() and text.isalpha()


def random_code(rng: Random) -> str:
    return "".join(rng.choices(_ISSUED_LETTERS, k=LENGTH))
