"""Cards, games and bots: no clock, no I/O, no phones and no English."""

import engine.moved_modules  # noqa: F401  (makes old paths importable)
