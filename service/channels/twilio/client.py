"""Twilio's SDK, with a timeout, a quiet log and our own errors."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import twilio.rest.api  # noqa: F401  (the SDK would load this during the first send)
from requests import RequestException
from twilio.base.exceptions import TwilioException, TwilioRestException, TwilioServiceException
from twilio.http.http_client import TwilioHttpClient
from twilio.rest import Client

from service.channels.network import garbled_answer, network_error, open_session
from service.channels.twilio.errors import classify
from service.settings import Settings, revealed

# The SDK's INFO lines can hold phone numbers.
_QUIET_LOG = logging.Logger("twilio", logging.WARNING)


def open_client(settings: Settings, timeout: float) -> Client:
    """Each thread needs its own client, since the SDK keeps the latest answer in an attribute."""
    http = TwilioHttpClient(pool_connections=False, timeout=timeout, logger=_QUIET_LOG)
    token = revealed(settings.twilio_auth_token)
    client = Client(settings.twilio_account_sid, token, http_client=http)
    if settings.twilio_api_url:
        client.api.base_url = settings.twilio_api_url
        if settings.twilio_whatsapp_number:  # only WhatsApp needs this large part of the SDK
            client.content.base_url = settings.twilio_api_url
        client.edge = client.region = None  # TWILIO_EDGE and TWILIO_REGION would rewrite its host
    http.session = open_session(client.get_hostname(client.api.base_url))
    return client


@contextmanager
def as_send_errors() -> Iterator[None]:
    """Turns each way that an SDK call can fail into a `SendError`."""
    try:
        yield
    except (TwilioRestException, TwilioServiceException) as refusal:
        raise classify(str(refusal.code or refusal.status), int(refusal.status)) from None
    except RequestException as failure:
        raise network_error(failure, "Twilio") from None
    except TwilioException as failure:
        # A refused list comes as this base class, with the response as its last argument.
        if status := getattr(failure.args[-1], "status_code", None):
            raise classify(str(status), status) from None
        raise garbled_answer("Twilio") from None
    except (ValueError, TypeError, AttributeError):
        # The SDK raises these when a 2xx answer is not the JSON that it expects.
        raise garbled_answer("Twilio") from None
