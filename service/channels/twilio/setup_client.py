"""The client and the error handling for the calls that `doctor` and `connect` make to Twilio."""

from collections.abc import Iterator
from contextlib import contextmanager

from twilio.rest import Client

from service.channels.findings import CHECK_SECONDS, obstacle
from service.channels.twilio.client import as_send_errors, open_client
from service.model.messages import SendError
from service.settings import Settings


def set_up_client(settings: Settings) -> Client:
    client = open_client(settings, CHECK_SECONDS)
    if settings.twilio_api_url:
        client.messaging.base_url = settings.twilio_api_url
    return client


@contextmanager
def as_obstacles() -> Iterator[None]:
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
