"""Languages. Each is a folder of data here, though the English that we send is in the code.

In a folder, `messages.po` has the texts that we send, and the TOML files the words that we read.
"""

from service.languages.catalogue import (
    ENGLISH,
    Language,
    Message,
    Phrase,
    Phrases,
    by_count,
    in_context,
    language_for,
    message,
)
from service.languages.folders import CODES, NAMES, supported
