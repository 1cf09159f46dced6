"""Checks a Twilio account's set-up for `doctor`, and lists the changes for `connect`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from twilio.rest import Client

from service.channels.findings import (
    CHECK_SECONDS,
    RUN_CONNECT,
    Adjustment,
    Finding,
    SetupStep,
    failed,
    obstacle,
    ok,
    warning,
)
from service.channels.twilio import nudge_template, webhook_setup
from service.channels.twilio.client import as_send_errors, open_client
from service.channels.twilio.quick_replies import CONTENT_NAMES, create_content, find_content
from service.channels.twilio.registration import check_registration
from service.channels.twilio.webhook_setup import webhook_url
from service.model.messages import SendError
from service.settings import Settings


def check(settings: Settings) -> Iterator[Finding]:
    if settings.twilio_account_sid:
        with _as_obstacles():
            yield from _findings(_open_client(settings), settings)


def changes(settings: Settings) -> list[SetupStep]:
    if not settings.twilio_account_sid:
        return []
    client = _open_client(settings)
    with _as_obstacles():
        found = [
            *webhook_setup.sms_changes(client, settings),
            *webhook_setup.whatsapp_changes(client, settings),
            *_content_changes(client, settings),
            *nudge_template.changes(client, settings),
        ]
    return [
        each._replace(apply=_as_obstacles()(each.apply)) if isinstance(each, Adjustment) else each
        for each in found
    ]


def _findings(client: Client, settings: Settings) -> Iterator[Finding]:
    account = client.api.account.fetch()
    yield ok("Twilio accepts the credentials.")
    if account.status != "active":
        yield failed(f"The Twilio account is {account.status}.", "See Billing in Twilio's console.")
    if account.type == "Trial":
        yield failed(
            "This is a trial account, which may send only Twilio's own templates.",
            "Upgrade it in Twilio's console.",
        )
    client.messages.list(limit=1)
    yield ok("Twilio's list of messages can be read, so a text whose webhook fails is not lost.")
    if settings.twilio_from_number:
        wrong = webhook_setup.sms_changes(client, settings)
        yield from _webhook_findings("The number's", wrong, settings)
        yield from check_registration(client, settings, settings.twilio_from_number)
    if settings.twilio_whatsapp_number:
        sender = webhook_setup.whatsapp_sender(client, settings)
        if sender and not str(sender.status).startswith("ONLINE"):
            yield failed(
                f"The WhatsApp sender is {sender.status}, so it can neither send nor receive.",
                "WhatsApp Senders, in Twilio's console, says what it is waiting for.",
            )
        to_do = webhook_setup.whatsapp_changes(client, settings)
        yield from _webhook_findings("The WhatsApp sender's", to_do, settings)
        if _content_changes(client, settings):
            yield warning("WhatsApp's prompts have no buttons yet.", RUN_CONNECT)
        else:
            yield ok("WhatsApp's prompts have buttons.")
        yield from nudge_template.check(client, settings)


def _webhook_findings(
    whose: str, to_do: Sequence[SetupStep], settings: Settings
) -> Iterator[Finding]:
    for step in to_do:
        yield step.as_finding() if isinstance(step, Adjustment) else step
    if not to_do:
        yield ok(f"{whose} webhook is {webhook_url(settings)}")


def _content_changes(client: Client, settings: Settings) -> list[Adjustment]:
    if not settings.twilio_whatsapp_number:
        return []
    missing = sorted(CONTENT_NAMES.keys() - find_content(client).keys())

    def create() -> None:
        for count in missing:
            create_content(client, count)

    wanted = ", ".join(CONTENT_NAMES[count] for count in missing)
    return [Adjustment("WhatsApp's button content", "missing", wanted, create)] if missing else []


def _open_client(settings: Settings) -> Client:
    client = open_client(settings, CHECK_SECONDS)
    if settings.twilio_api_url:
        client.messaging.base_url = settings.twilio_api_url
    return client


@contextmanager
def _as_obstacles() -> Iterator[None]:
    """Turn a failed call to Twilio into an `Obstacle` that says what to do."""
    try:
        with as_send_errors():
            yield
    except SendError as error:
        raise obstacle(
            error,
            if_credentials="Copy the account SID and auth token from Twilio's console.",
            if_refused="Check PUBLIC_URL, TWILIO_ACCOUNT_SID and TWILIO_MESSAGING_SERVICE_SID.",
        ) from None
