"""Turns a player's text into a command. Start at `parse.py`, then `in_english.py`.

Throughout, `text` is what arrived, `typed` is that text after `tokens.visible`, and `words` are the
words of `typed` in lower case. "Signs" are the suit symbols, like ♠.
"""

from service.reading.parse import read
