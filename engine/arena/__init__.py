"""Whole games between simulated players, and statistics about them."""
