"""Getting the journal to each seat by its route: a phone, an open page or a shared chat.

A route that is up to date takes an input's texts as they are. A closed page, a night, a failed
text and a return are all one case: its cursor is behind, and `catch_up` tells it the gap.
"""
