"""The two channels that share Twilio's Messages API and its webhooks."""

import hmac
import re
import threading
from base64 import b64encode
from collections.abc import Iterator
from itertools import chain

from twilio.request_validator import RequestValidator
from twilio.rest import Client
from werkzeug import Request
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import BadRequest, Forbidden

from service.channels.base import SEND_TIMEOUT_SECONDS
from service.channels.buttons import read_data
from service.channels.twilio import errors, message_list
from service.channels.twilio.addresses import (
    PHONE,
    WHATSAPP,
    WHATSAPP_USER,
    region_of_sender,
    sms_regions,
)
from service.channels.twilio.client import as_send_errors, open_client
from service.channels.twilio.quick_replies import MOST_BUTTONS, QuickReplies
from service.model.messages import Consent, Fault, Inbound, Listed, SendError, Text, Traits
from service.model.units import DAY, DOLLAR, SECOND
from service.settings import Settings, revealed

INBOUND_PATH = "/twilio/inbound"
STATUS_PATH = "/twilio/status"
LONGEST_VALIDITY_SECONDS = 36_000

_CONSENTS = {"STOP": Consent.STOP, "START": Consent.START, "HELP": Consent.HELP}


class TwilioChannel:
    traits: Traits
    per_second: float
    _addresses: re.Pattern[str]  # matches the addresses that this channel can write to
    _sender: dict[str, str]

    def __init__(self, settings: Settings, number: str) -> None:
        self._settings = settings
        self._number = number
        self._validator = RequestValidator(revealed(settings.twilio_auth_token))
        self._this_thread = threading.local()

    def contact(self) -> str:
        return self._number

    def receive(self, request: Request) -> Inbound | None:
        form = self._signed_form(request, "MessageSid", "From")
        if not self._answers(form["From"]):
            return None
        pressed, play = read_data(form.get("ButtonPayload", ""))
        return Inbound(
            id=form["MessageSid"],
            address=form["From"],
            body=pressed if play else form.get("Body", ""),
            profile_name=form.get("ProfileName") or None,
            has_media=form.get("NumMedia", "") not in ("", "0"),
            consent=_CONSENTS.get(form.get("OptOutType", "").upper()),
            button_for=play,
        )

    def receive_status(self, request: Request) -> tuple[str, SendError | None]:
        """Whom a status callback's text was for, and why it failed, if it did."""
        form = self._signed_form(request, "MessageStatus", "To")
        sid, status, code = form.get("MessageSid", ""), form["MessageStatus"], form.get("ErrorCode")
        return form["To"], errors.in_report(sid, status, code)

    def received(self, since: int) -> Iterator[Inbound]:
        texts = message_list.received(self._client, self._sender["from_"], since)
        return (text for text in texts if self._answers(text.address))

    def sent(self, since: int, to: str = "") -> Iterator[Listed]:
        return message_list.sent(self._client, self._sender["from_"], since, to)

    def send(self, text: Text) -> None:
        self._send(text, {"body": text.body})

    @property
    def _client(self) -> Client:
        if not hasattr(self._this_thread, "client"):
            self._this_thread.client = open_client(self._settings, SEND_TIMEOUT_SECONDS)
        return self._this_thread.client

    def _answers(self, address: str) -> bool:
        regions = self.traits.regions
        is_ours = self._addresses.fullmatch(address) is not None
        return is_ours and (not regions or region_of_sender(address) in regions)

    def _send(self, text: Text, content: dict[str, str]) -> None:
        with as_send_errors():
            self._client.messages.create(
                to=text.to,
                status_callback=f"{self._settings.public_url}{STATUS_PATH}/{text.id}",
                validity_period=max(1, min(text.valid_seconds, LONGEST_VALIDITY_SECONDS)),
                **self._sender,
                **content,
            )

    def _signed_form(self, request: Request, *needed: str) -> MultiDict[str, str]:
        # Twilio signs the address that it called, which a TLS proxy hides from `request.url`.
        url = f"{self._settings.public_url}{request.path}"
        if request.query_string:
            url += f"?{request.query_string.decode('latin-1')}"
        form, signature = request.form, request.headers.get("X-Twilio-Signature", "")
        # Our check is several times faster. The SDK's also tries other spellings of the address.
        signed = url + "".join(chain.from_iterable(sorted(form.items(multi=True))))
        expected = b64encode(hmac.digest(self._validator.token, signed.encode(), "sha1"))
        if not (
            hmac.compare_digest(expected, signature.encode())
            or self._validator.validate(url, form, signature)
        ):
            raise Forbidden("X-Twilio-Signature is missing or wrong.")
        if missing := [field for field in needed if not form.get(field)]:
            raise BadRequest(f"Missing: {', '.join(missing)}.")
        return form


class Sms(TwilioChannel):
    _addresses = PHONE

    def __init__(self, settings: Settings, number: str) -> None:
        super().__init__(settings, number)
        self.traits = Traits(
            plain=True,
            lags=True,
            carrier_rules=True,
            price_in=round(settings.sms_price_in * DOLLAR),
            price_out=round(settings.sms_price_out * DOLLAR),
            regions=sms_regions(settings, number),
        )
        self.per_second = settings.sms_per_second
        # From is set even with a Messaging Service, so texts stay in the player's one thread.
        self._sender = {"from_": number}
        if settings.twilio_messaging_service_sid:
            self._sender["messaging_service_sid"] = settings.twilio_messaging_service_sid


class WhatsApp(TwilioChannel):
    _addresses = WHATSAPP_USER

    def __init__(self, settings: Settings, number: str) -> None:
        super().__init__(settings, number)
        self.traits = Traits(
            price_in=round(settings.whatsapp_price_in * DOLLAR),
            price_out=round(settings.whatsapp_price_out * DOLLAR),
            reply_ms=DAY,
            can_nudge=settings.whatsapp_nudge_sid is not None,
            phone_gap_ms=6 * SECOND,
            phone_burst=45,
            quick_replies=MOST_BUTTONS,
            regions=settings.allowed_countries,
        )
        self.per_second = settings.whatsapp_per_second
        self._sender = {"from_": f"{WHATSAPP}:{number}"}
        self._quick_replies = QuickReplies()

    def send(self, text: Text) -> None:
        """If Twilio refuses the buttons, the text goes without them."""
        if text.is_nudge:
            return self._nudge(text)
        if content := self._quick_replies.fields_for(text, self._client):
            try:
                return self._send(text, content)
            except SendError as error:
                if error.fault not in (Fault.REJECTED, Fault.FLAKY):
                    raise
        return super().send(text)

    def _nudge(self, text: Text) -> None:
        """Only a template can reach this phone, so if that is refused we wait for it to write."""
        if (sid := self._settings.whatsapp_nudge_sid) is None:  # cleared while the text waited
            raise SendError(Fault.ASLEEP, "no-nudge", "WHATSAPP_NUDGE_SID is not set")
        try:
            self._send(text, {"content_sid": sid})
        except SendError as error:
            if error.fault is Fault.REJECTED:
                raise SendError(Fault.ASLEEP, error.code, error.reason) from None
            raise
