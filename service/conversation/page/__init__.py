"""A seat's table page: its link, whether it is open, and what it gets in place of texts."""
