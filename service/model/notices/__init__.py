"""Notices: what a player is to be told, as data. `service.wording` puts them into words.

A notice holds only what its recipient's `Viewpoint` does not. For example, `YourHand` has no
fields, because the viewpoint has the hand. An `int` called `seat` is a seat's number.
"""

from msgspec import Struct


class Notice(Struct, frozen=True):
    pass
