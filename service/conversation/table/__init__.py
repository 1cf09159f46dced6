"""Decisions in a running game: moves, clocks, and who is told what."""
