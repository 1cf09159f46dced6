"""A chat that friends share, as their group's table.

The chat is told the public news once, through `GroupContext.tell_chat`. A seat that follows it gets
nothing of its own but answers, and `answers` decides where those may be shown.
"""
