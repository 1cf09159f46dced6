"""What an input does to a player and a group, with no Redis, clock or network.

Start at `respond`. It is the only module here that knows of wording: the rest emit notices.
"""
