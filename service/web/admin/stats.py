"""Figures for the whole service: cost, waiting texts, failed texts and live workers."""

from datetime import datetime

from msgspec import Struct
from msgspec.structs import asdict

from service.channels import CHANNEL_TITLES
from service.model.addresses import channel_of
from service.model.units import DOLLAR
from service.store import heartbeat, ledger
from service.store.admin_queries import AdminQueries, Backlog
from service.store.ledger import Day, Ignored, TurnedAway
from service.web.admin.alarms import alarms
from service.web.admin.groups import as_datetime
from service.wiring import Service

# Every channel is counted, since texts stay queued for one that has been switched off.
CHANNELS = tuple(CHANNEL_TITLES)


class Month(Struct, frozen=True):
    dollars: float
    cap_dollars: float | None
    excess_dollars: float  # the part that floods of texts cost, which the cap leaves out


class Outboxes(Struct, frozen=True):
    texts: int
    oldest_seconds: float
    exact: bool
    channels: list[Backlog]


class TurnedAwayPhone(Struct, frozen=True):
    at: datetime
    sender: str  # masked
    region: str
    allow_with: str | None  # the setting that would let it play, unless it already may


class Stats(Struct, frozen=True):
    now: datetime
    groups: int
    moves: int
    month: Month
    days: list[Day]
    outbox: Outboxes
    failures: list[dict[str, object]]
    workers: dict[str, bool]  # whether each queue has a live worker
    ignored: list[Ignored]  # this month
    turned_away: list[TurnedAwayPhone]
    alarms: list[str]


def gather(service: Service) -> Stats:
    queries, counters = AdminQueries(service.redis), service.ledger.counters()
    spent, excess = (counters.get(name, 0) / DOLLAR for name in ledger.month_counters())
    backlogs = [queries.backlog(channel) for channel in CHANNELS]
    workers, now = heartbeat.workers(service.redis), queries.now()
    return Stats(
        now=as_datetime(now),
        groups=queries.count_groups(),
        moves=counters.get(ledger.MOVES, 0),
        month=Month(spent, service.settings.monthly_dollars or None, excess),
        days=service.ledger.days(),
        outbox=Outboxes(
            texts=sum(backlog.texts for backlog in backlogs),
            oldest_seconds=max(backlog.oldest_seconds for backlog in backlogs),
            exact=all(backlog.exact for backlog in backlogs),
            channels=backlogs,
        ),
        failures=failed_texts(service),
        workers=workers,
        ignored=service.ledger.ignored(counters),
        turned_away=[_with_remedy(each, service) for each in service.ledger.turned_away()],
        alarms=list(alarms(service, counters, workers, now)),
    )


def failed_texts(service: Service) -> list[dict[str, object]]:
    """Each of the ledger's failures, with its time as a date."""
    return [asdict(each) | {"at": as_datetime(each.at)} for each in service.ledger.failures()]


def _with_remedy(phone: TurnedAway, service: Service) -> TurnedAwayPhone:
    """ALLOWED_COUNTRIES replaces the default regions, so the advice must list those too."""
    channel = service.channels.get(channel_of(phone.sender))
    allowed = channel.traits.regions if channel else ()
    setting = None
    if allowed and phone.region not in allowed:
        setting = f"ALLOWED_COUNTRIES={','.join([*allowed, phone.region])}"
    return TurnedAwayPhone(as_datetime(phone.at), phone.sender, phone.region, setting)
