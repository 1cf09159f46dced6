"""Where Twilio must send players' texts: the webhooks of the number and the WhatsApp sender."""

from collections.abc import Callable, Iterator
from typing import Any

from twilio.rest import Client

from service.channels.findings import Adjustment, Obstacle
from service.channels.twilio.addresses import WHATSAPP
from service.channels.twilio.channel import INBOUND_PATH
from service.channels.twilio.setup_client import as_obstacles, set_up_client
from service.settings import Settings

# Without this, Twilio gives up on a text at our first 503 or slow answer.
RETRY_FRAGMENT = "#rc=3&rp=ct,rt,5xx&rt=4000"
TWILIOS_WHATSAPP_SANDBOX = "+14155238886"


def webhook_url(settings: Settings) -> str:
    return f"{settings.public_url}{INBOUND_PATH}{RETRY_FRAGMENT}"


def sms_changes(settings: Settings) -> list[Adjustment]:
    if not settings.twilio_from_number:
        return []
    client = set_up_client(settings)
    with as_obstacles():
        return [*_number_changes(client, settings), *_service_changes(client, settings)]


def whatsapp_changes(settings: Settings) -> list[Adjustment]:
    if (sender := whatsapp_sender(settings)) is None:
        return []
    webhook, url = sender.webhook or {}, webhook_url(settings)
    wanted = webhook | {"callback_url": url, "callback_method": "POST"}

    @as_obstacles()
    def point_here() -> None:
        senders = set_up_client(settings).messaging.v2.channels_senders
        sender.update(senders.MessagingV2ChannelsSenderRequestsUpdate({"webhook": wanted}))

    method, current = webhook.get("callback_method") or "POST", webhook.get("callback_url")
    return list(_unless_ours("The WhatsApp sender's webhook", method, current, url, point_here))


def whatsapp_sender(settings: Settings) -> Any:
    """None if the account has no such sender of its own, as with Twilio's WhatsApp sandbox."""
    if settings.twilio_whatsapp_number in (None, TWILIOS_WHATSAPP_SANDBOX):
        return None
    with as_obstacles():
        senders = set_up_client(settings).messaging.v2.channels_senders.list(channel=WHATSAPP)
    ours = f"{WHATSAPP}:{settings.twilio_whatsapp_number}"
    return next((sender for sender in senders if sender.sender_id == ours), None)


def _number_changes(client: Client, settings: Settings) -> Iterator[Adjustment]:
    ours, url = settings.twilio_from_number, webhook_url(settings)
    alike = client.incoming_phone_numbers.list(phone_number=ours)
    number = next((number for number in alike if number.phone_number == ours), None)
    if number is None:
        raise Obstacle(
            "TWILIO_FROM_NUMBER is not one of this account's numbers.",
            "Copy it from Phone Numbers in Twilio's console.",
        )

    app = number.sms_application_sid

    @as_obstacles()
    def point_here() -> None:
        # Twilio may refuse an empty app, so one is sent only when there is an app to clear.
        number.update(
            sms_url=url, sms_method="POST", **({"sms_application_sid": ""} if app else {})
        )

    what = "The number's webhook"
    if app:
        yield Adjustment(what, f"overridden by the TwiML app {app}", f"POST {url}", point_here)
    else:
        yield from _unless_ours(what, number.sms_method, number.sms_url, url, point_here)


def _service_changes(client: Client, settings: Settings) -> Iterator[Adjustment]:
    """A Messaging Service takes its numbers' texts, unless it defers to their own webhooks."""
    if not settings.twilio_messaging_service_sid:
        return
    service = client.messaging.v1.services(settings.twilio_messaging_service_sid).fetch()

    @as_obstacles()
    def defer() -> None:
        service.update(use_inbound_webhook_on_number=True)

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
