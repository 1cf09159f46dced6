"""A seat's table page: its link, and whether it is open."""
