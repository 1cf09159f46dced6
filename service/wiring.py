"""Putting the service together: the same way for the web, the workers and the tests."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random, SystemRandom

from redis import Redis

from service.channels import open_channels
from service.channels.base import Channel, LinksToGroups, MovesChats
from service.model.addresses import channel_of
from service.model.inputs import Policy
from service.model.units import DAY, DOLLAR, SECOND
from service.pipeline.deliveries import Deliveries
from service.pipeline.missed_webhooks import MissedWebhooks
from service.pipeline.processor import Processor
from service.pipeline.table_pages import TablePages
from service.settings import Settings
from service.store.commits import Store
from service.store.connections import connect
from service.store.ledger import Ledger
from service.store.list_checks import ListChecks
from service.store.messages import SentMessages
from service.store.outbox import Outbox
from service.store.timings import Timings


@dataclass(frozen=True)
class Service:
    settings: Settings
    redis: Redis
    channels: Mapping[str, Channel]
    store: Store
    outbox: Outbox
    ledger: Ledger
    timings: Timings
    processor: Processor
    deliveries: Deliveries

    @cached_property
    def table_pages(self) -> TablePages:
        return TablePages(self.redis, self.store, self.processor)

    @cached_property
    def list_checks(self) -> ListChecks:
        return ListChecks(self.redis)

    @cached_property
    def missed_webhooks(self) -> MissedWebhooks:
        return MissedWebhooks(
            self.channels, self.list_checks, self.store, self.processor, self.deliveries
        )


def wire(
    settings: Settings,
    *,
    redis: Redis | None = None,
    channels: Mapping[str, Channel] | None = None,
    rng: Random | None = None,
) -> Service:
    redis = redis or connect(settings.redis_url)
    channels = channels or open_channels(settings)
    store = Store(redis, group_lifetime=round(settings.group_days * DAY))
    outbox, ledger = Outbox(redis), Ledger(redis)
    processor = Processor(store, _policy(settings, channels), rng or SystemRandom())
    deliveries = Deliveries(channels, outbox, SentMessages(redis), processor, ledger, store.trace)
    timings = Timings(ledger)
    return Service(settings, redis, channels, store, outbox, ledger, timings, processor, deliveries)


def _policy(settings: Settings, channels: Mapping[str, Channel]) -> Policy:
    passphrase = settings.host_passphrase
    return Policy(
        traits={name: channel.traits for name, channel in channels.items()},
        contact=lambda address: channels[channel_of(address)].contact(),
        moved_to=partial(_moved_to, channels),
        app_link=partial(_app_link, channels),
        public_url=settings.public_url,
        window_ms=round(settings.challenge_seconds * SECOND),
        turn_ms=round(settings.turn_seconds * SECOND),
        late_ms=round(settings.late_call_seconds * SECOND),
        max_plays=settings.max_plays,
        texts_per_minute=settings.texts_per_minute,
        monthly_cap=round(settings.monthly_dollars * DOLLAR),
        game_cap=round(settings.game_budget * DOLLAR),
        sms_talk=settings.sms_talk,
        with_choices=settings.store_choices,
        passphrase=passphrase.get_secret_value() if passphrase else None,
    )


def _moved_to(channels: Mapping[str, Channel], address: str) -> str | None:
    channel = channels.get(channel_of(address))
    return channel.moved_to(address) if isinstance(channel, MovesChats) else None


def _app_link(channels: Mapping[str, Channel], address: str, code: str) -> str:
    channel = channels.get(channel_of(address))
    return channel.link_to_join(code) if isinstance(channel, LinksToGroups) else ""
