"""Twilio, as the rest of the service sees it."""

import re
from urllib.parse import quote

from service.channels.base import Channel
from service.channels.links import JoinLink
from service.channels.provider import Provider
from service.channels.twilio import checks
from service.channels.twilio.addresses import WHATSAPP, addresses_like, parse_address, spaced
from service.channels.twilio.channel import Sms, WhatsApp
from service.channels.twilio.routes import routes
from service.model.addresses import SMS
from service.settings import Settings


def _open(settings: Settings) -> dict[str, Channel]:
    channels: dict[str, Channel] = {}
    if settings.twilio_from_number:
        channels[SMS] = Sms(settings, settings.twilio_from_number)
    if settings.twilio_whatsapp_number:
        channels[WHATSAPP] = WhatsApp(settings, settings.twilio_whatsapp_number)
    return channels


def _join_link(channel: str, number: str, text: str, _code: str) -> JoinLink:
    if channel == WHATSAPP:
        link = f"https://wa.me/{number.removeprefix('+')}?text={quote(text)}"
        return JoinLink(channel, spaced(number), link, link)
    # iOS reads the body after `&` and Android after `?`. Cameras know SMSTO best.
    link = f"sms:{number}?&body={quote(text)}"
    return JoinLink(channel, spaced(number), link, f"SMSTO:{number}:{text}")


TWILIO_PROVIDER = Provider(
    name="twilio",
    titles={SMS: "SMS", WHATSAPP: "WhatsApp"},
    open=_open,
    routes=routes,
    inbound_endpoint="twilio.inbound",
    join_link=_join_link,
    parse_address=parse_address,
    addresses_like=addresses_like,
    redactions=[(re.compile(r"(?:\+|%2B)\d{3,}(\d{4})"), r"***\1")],
    check=checks.check,
    changes=checks.changes,
    contacts=lambda settings: {name: spaced(c.contact()) for name, c in _open(settings).items()},
    if_unsigned=(
        "The web process needs the account's primary TWILIO_AUTH_TOKEN, and a PUBLIC_URL that "
        "is exactly the address that Twilio calls. Restart it after changing either."
    ),
    reports_delivery=True,
)
