"""The ways to reach a player. A new provider adds a folder, and an entry in `PROVIDERS`."""

from collections.abc import Mapping

from service.channels.base import Channel
from service.channels.links import JoinLink
from service.channels.telegram.provider import TELEGRAM_PROVIDER
from service.channels.twilio.provider import TWILIO_PROVIDER
from service.settings import Settings

PROVIDERS = (TWILIO_PROVIDER, TELEGRAM_PROVIDER)
CHANNEL_TITLES = {name: title for each in PROVIDERS for name, title in each.titles.items()}


def open_channels(settings: Settings) -> dict[str, Channel]:
    """The configured channels, by the prefix of their addresses. Nothing is contacted yet."""
    return {name: channel for each in PROVIDERS for name, channel in each.open(settings).items()}


def join_links(channels: Mapping[str, Channel], text: str, code: str = "") -> list[JoinLink]:
    """A link that sends the text, for each channel whose contact is known."""
    return [
        provider.join_link(name, contact, text, code)
        for provider in PROVIDERS
        for name in provider.titles
        if name in channels and (contact := channels[name].contact())
    ]
