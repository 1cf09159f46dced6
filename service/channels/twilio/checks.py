"""Checks a Twilio account's set-up for `doctor`, and lists the changes for `connect`."""

from collections.abc import Iterator

from service.channels.findings import RUN_CONNECT, Adjustment, Finding, failed, ok, warning
from service.channels.twilio import webhooks
from service.channels.twilio.quick_replies import CONTENT_NAMES, create_content, find_content
from service.channels.twilio.registration import check_registration
from service.channels.twilio.setup_client import as_obstacles, set_up_client
from service.channels.twilio.webhooks import webhook_url
from service.settings import Settings


def check(settings: Settings) -> Iterator[Finding]:
    if not settings.twilio_account_sid:
        return
    with as_obstacles():
        account = set_up_client(settings).api.account.fetch()
    yield ok("Twilio accepts the credentials.")
    if account.status != "active":
        yield failed(f"The Twilio account is {account.status}.", "See Billing in Twilio's console.")
    if account.type == "Trial":
        yield failed(
            "This is a trial account, which may send only Twilio's own templates.",
            "Upgrade it in Twilio's console.",
        )
    if settings.twilio_from_number:
        yield from _webhook_findings("The number's", webhooks.sms_changes(settings), settings)
        yield from check_registration(settings, settings.twilio_from_number)
    if settings.twilio_whatsapp_number:
        if steps := list(manual_steps(settings)):
            yield from steps
        else:
            wrong = webhooks.whatsapp_changes(settings)
            yield from _webhook_findings("The WhatsApp sender's", wrong, settings)
        if _content_changes(settings):
            yield warning("WhatsApp's prompts have no buttons yet.", RUN_CONNECT)
        else:
            yield ok("WhatsApp's prompts have buttons.")


def manual_steps(settings: Settings) -> Iterator[Finding]:
    """What `connect` cannot set, so the operator must."""
    if settings.twilio_whatsapp_number and webhooks.whatsapp_sender(settings) is None:
        yield warning(
            "TWILIO_WHATSAPP_NUMBER is not a sender of this account's own, "
            "so its webhook cannot be checked or set from here.",
            "Correct it. Or, for Twilio's WhatsApp sandbox, set the webhook in Twilio's console to "
            f"POST {webhook_url(settings)}",
        )


def changes(settings: Settings) -> list[Adjustment]:
    return [
        *webhooks.sms_changes(settings),
        *webhooks.whatsapp_changes(settings),
        *_content_changes(settings),
    ]


def _webhook_findings(whose: str, wrong: list[Adjustment], settings: Settings) -> Iterator[Finding]:
    for change in wrong:
        yield failed(f"{change.what} is {change.now}, not {change.wanted}", RUN_CONNECT)
    if not wrong:
        yield ok(f"{whose} webhook is {webhook_url(settings)}")


def _content_changes(settings: Settings) -> list[Adjustment]:
    if not settings.twilio_whatsapp_number:
        return []
    client = set_up_client(settings)
    with as_obstacles():
        missing = sorted(CONTENT_NAMES.keys() - find_content(client).keys())

    @as_obstacles()
    def create() -> None:
        for count in missing:
            create_content(client, count)

    wanted = ", ".join(CONTENT_NAMES[count] for count in missing)
    return [Adjustment("WhatsApp's button content", "missing", wanted, create)] if missing else []
