"""What is remembered of a phone and of a group. Times are milliseconds on Redis's clock.

These are stored as they stand, so changing a field needs a new format: see `store.formats`.
"""

from service.model.records.groups import DelayedText, Group, Kicked, Outage, Payer, Spending
from service.model.records.history import HistoryLine
from service.model.records.pages import LineKind, Page, PageLine, Reveal, Visit
from service.model.records.players import Appearance, Player, Tally
from service.model.records.seats import LastAnswer, Picked, Seat, Watching
from service.model.records.tables import Clock, LastPlay, Pause, Table

__all__ = [
    "Appearance",
    "Clock",
    "DelayedText",
    "Group",
    "HistoryLine",
    "Kicked",
    "LastAnswer",
    "LastPlay",
    "LineKind",
    "Outage",
    "Page",
    "PageLine",
    "Pause",
    "Payer",
    "Picked",
    "Player",
    "Reveal",
    "Seat",
    "Spending",
    "Table",
    "Tally",
    "Visit",
    "Watching",
]
