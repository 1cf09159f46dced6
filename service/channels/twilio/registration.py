"""Whether US carriers have approved the number. Until they do, they block its texts."""

from collections.abc import Iterator
from itertools import islice

import phonenumbers
from twilio.rest import Client

from service.channels.findings import Finding, Verdict, failed, ok, unchecked, warning
from service.channels.twilio import message_list
from service.channels.twilio.addresses import region_of, sms_regions
from service.settings import Settings

APPROVED = {"VERIFIED", "TWILIO_APPROVED"}
REJECTED = {"FAILED", "TWILIO_REJECTED", "SUSPENDED"}
NOT_REGISTERED = ("30024", "30034", "30035")
TEXTS_READ = 20
REGISTER = "Register it: docs/registration.md has what the form asks for."
ONLY_CANADA = "Or, if no US phone will play, set ALLOWED_COUNTRIES=CA."


def check_registration(client: Client, settings: Settings, number: str) -> Iterator[Finding]:
    if not (number.startswith("+1") and "US" in sms_regions(settings, number)):
        return
    # A Canadian number needs no registration to text Canadians, who may be its only players.
    may_not_need_it = region_of(number) == "CA" and not settings.allowed_countries
    for finding in _findings(client, settings, number):
        if may_not_need_it and finding.verdict is Verdict.FAILED:
            yield warning(finding.fact, f"{finding.remedy} {ONLY_CANADA}")
        else:
            yield finding


def _findings(client: Client, settings: Settings, number: str) -> Iterator[Finding]:
    kind = phonenumbers.number_type(phonenumbers.parse(number))
    if kind == phonenumbers.PhoneNumberType.TOLL_FREE:
        yield _verdict("number", "toll-free verification", _verification_states(client, number))
    elif service := settings.twilio_messaging_service_sid:
        campaigns = client.messaging.v1.services(service).us_app_to_person.list()
        states = [each.campaign_status for each in campaigns]
        yield _verdict("campaign", "10DLC registration", states)
        if APPROVED & {*states}:
            yield _own_registration(client, number)
    else:
        yield warning(
            "The number's 10DLC registration cannot be read without its Messaging Service.",
            f"Set TWILIO_MESSAGING_SERVICE_SID. Without one, US carriers block it. {REGISTER}",
        )


def _own_registration(client: Client, number: str) -> Finding:
    """A number is registered after its campaign. Only the fate of its texts shows that it is."""
    remedy = "Add it to the Messaging Service, and wait until Twilio's console says Registered."
    for text in islice(message_list.sent(client, number, since=0, to=""), TEXTS_READ):
        if text.error and text.error.code in NOT_REGISTERED:
            return failed(f"The number's latest text failed: {text.error.reason}.", remedy)
        if text.is_delivered and region_of(text.to) == "US":
            return ok("The number itself is registered: a US phone has had a text from it.")
    return unchecked("The number is registered separately, and no text shows that it is.", remedy)


def _verification_states(client: Client, number: str) -> list[str]:
    return [
        verification.status
        for ours in client.incoming_phone_numbers.list(phone_number=number)
        for verification in client.messaging.v1.tollfree_verifications.list(
            tollfree_phone_number_sid=ours.sid
        )
    ]


def _verdict(whose: str, what: str, states: list[str]) -> Finding:
    blocked = "so US carriers block its texts"
    if APPROVED & {*states}:
        return ok(f"The {whose}'s {what} is approved.")
    if not states:
        return failed(f"The number has no {what}, {blocked}.", REGISTER)
    if waiting := [state for state in states if state not in REJECTED]:
        return failed(
            f"The {whose}'s {what} is still {waiting[0]}, {blocked}.",
            "Wait: it can take three weeks. Telegram works meanwhile.",
        )
    return failed(
        f"The {whose}'s {what} is {states[0]}, {blocked}.",
        "Twilio's console gives the reason. Correct the form, and send it again.",
    )
