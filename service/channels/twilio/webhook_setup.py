"""Where Twilio must send players' texts: the webhooks of the number and the WhatsApp sender."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from twilio.rest import Client

from service.channels.findings import Adjustment, Finding, Obstacle, SetupStep, warning
from service.channels.twilio.addresses import WHATSAPP
from service.channels.twilio.channel import INBOUND_PATH
from service.settings import Settings

# Without this, Twilio gives up on a text at our first 503 or slow answer.
RETRY_FRAGMENT = "#rc=3&rp=ct,rt,5xx&rt=4000"
TWILIOS_WHATSAPP_SANDBOX = "+14155238886"


def webhook_url(settings: Settings) -> str:
    return f"{settings.public_url}{INBOUND_PATH}{RETRY_FRAGMENT}"


def sms_changes(client: Client, settings: Settings) -> list[Adjustment]:
    if not settings.twilio_from_number:
        return []
    return [*_number_changes(client, settings), *_service_changes(client, settings)]


def whatsapp_changes(client: Client, settings: Settings) -> list[SetupStep]:
    if not settings.twilio_whatsapp_number:
        return []
    if (sender := whatsapp_sender(client, settings)) is None:
        return [_set_it_by_hand(settings)]
    webhook, url = sender.webhook or {}, webhook_url(settings)
    wanted = webhook | {"callback_url": url, "callback_method": "POST"}
    update = client.messaging.v2.channels_senders.MessagingV2ChannelsSenderRequestsUpdate
    point_here = partial(sender.update, update({"webhook": wanted}))
    method, current = webhook.get("callback_method") or "POST", webhook.get("callback_url")
    return list(_unless_ours("The WhatsApp sender's webhook", method, current, url, point_here))


def whatsapp_sender(client: Client, settings: Settings) -> Any:
    """None if the account has no such sender of its own, as with Twilio's WhatsApp sandbox."""
    if settings.twilio_whatsapp_number == TWILIOS_WHATSAPP_SANDBOX:
        return None
    senders = client.messaging.v2.channels_senders.list(channel=WHATSAPP)
    ours = f"{WHATSAPP}:{settings.twilio_whatsapp_number}"
    return next((sender for sender in senders if sender.sender_id == ours), None)


def _set_it_by_hand(settings: Settings) -> Finding:
    return warning(
        "TWILIO_WHATSAPP_NUMBER is not a sender of this account's own, "
        "so its webhook cannot be checked or set from here.",
        "Correct it. Or, for Twilio's WhatsApp sandbox, set the webhook in Twilio's console to "
        f"POST {webhook_url(settings)}",
    )


def _number_changes(client: Client, settings: Settings) -> Iterator[Adjustment]:
    ours, url = settings.twilio_from_number, webhook_url(settings)
    alike = client.incoming_phone_numbers.list(phone_number=ours)
    number = next((number for number in alike if number.phone_number == ours), None)
    if number is None:
        raise Obstacle(
            "TWILIO_FROM_NUMBER is not one of this account's numbers.",
            "Copy it from Phone Numbers in Twilio's console.",
        )
    what = "The number's webhook"
    point_here = partial(number.update, sms_url=url, sms_method="POST")
    if app := number.sms_application_sid:
        # Twilio may refuse an empty app, so one is sent only when there is an app to clear.
        clear_app = partial(point_here, sms_application_sid="")
        yield Adjustment(what, f"overridden by the TwiML app {app}", f"POST {url}", clear_app)
    else:
        yield from _unless_ours(what, number.sms_method, number.sms_url, url, point_here)


def _service_changes(client: Client, settings: Settings) -> Iterator[Adjustment]:
    """A Messaging Service takes its numbers' texts, unless it defers to their own webhooks."""
    if not settings.twilio_messaging_service_sid:
        return
    service = client.messaging.v1.services(settings.twilio_messaging_service_sid).fetch()
    defer = partial(service.update, use_inbound_webhook_on_number=True)
    now = _webhook(service.inbound_method, service.inbound_request_url)
    if not service.use_inbound_webhook_on_number and now != _webhook("POST", webhook_url(settings)):
        yield Adjustment(
            "The Messaging Service's webhook", now, "left to each of its numbers", defer
        )


def _unless_ours(
    what: str, method: str, current: str | None, ours: str, point_here: Callable[[], None]
) -> Iterator[Adjustment]:
    now = _webhook(method, current)
    if now == f"POST {ours.removesuffix(RETRY_FRAGMENT)}":
        now += " (with no retry fragment)"
    if now != f"POST {ours}":
        yield Adjustment(what, now, f"POST {ours}", point_here)


def _webhook(method: str, url: str | None) -> str:
    return f"{method} {url}" if url else "unset"
