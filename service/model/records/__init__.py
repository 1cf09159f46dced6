"""What is remembered of a phone and of a group. Times are milliseconds on Redis's clock.

These are stored as they stand, so changing a field needs a new format: see `store.formats`.
"""

from service.model.records.elsewhere import Elsewhere
from service.model.records.groups import Group, Kicked
from service.model.records.pages import Page, PageRequest
from service.model.records.players import Appearance, Player, Tally, UnplacedText
from service.model.records.roll_calls import RollCall
from service.model.records.routes import Route, Trouble
from service.model.records.seats import LastAnswer, Picked, Seat, Watching
from service.model.records.spending import Payer, Spending
from service.model.records.tables import Clock, Held, LastPlay, Table
