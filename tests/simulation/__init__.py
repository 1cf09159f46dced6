"""Random evenings of the whole conversation, in one process and on a virtual clock.

To cover a new feature, give it a row in `actions.ACTIONS`.
"""
