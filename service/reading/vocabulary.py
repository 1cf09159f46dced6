"""Every word that means something to us, and so cannot be a name or a signature."""

from service.reading.bare_commands import COMMAND_WORDS
from service.reading.calls import CALL_WORDS
from service.reading.card_words import CARD_WORDS
from service.reading.language_choice import LANGUAGE_WORDS
from service.reading.lobby import LOBBY_WORDS
from service.reading.options import OPTION_WORDS

KNOWN_WORDS = frozenset(
    (*CALL_WORDS, *CARD_WORDS, *LOBBY_WORDS, *OPTION_WORDS, *COMMAND_WORDS, *LANGUAGE_WORDS)
)
