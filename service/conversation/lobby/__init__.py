"""Decisions between games: joining, names, options and the deal."""
