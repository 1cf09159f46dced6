"""Limits on what one phone, and one month, may cost."""
