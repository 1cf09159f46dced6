"""Answers that change nothing, whether asked for by a keyword or in a player's own words."""
