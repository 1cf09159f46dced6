"""Decisions in a running game: moves, clocks, and players who are slow or cannot be reached."""
