"""What an input does to a player and a group, with no Redis, clock or network.

Start at `respond`. Only it and the page's view choose words: the rest emit notices.
"""
