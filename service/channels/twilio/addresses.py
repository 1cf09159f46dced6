"""SMS and WhatsApp addresses: as Twilio writes them, and as people do."""

import re
from collections.abc import Iterator
from functools import lru_cache

import phonenumbers

from service.model.addresses import SMS
from service.settings import Settings

WHATSAPP = "whatsapp"

_E164 = r"\+[1-9][0-9]{6,14}"  # at least seven digits, which rules out short codes
# A WhatsApp user who hides their number has an id that starts with their region.
_HIDDEN_USER = r"([A-Z]{2})\.[A-Za-z0-9.]{1,132}"
PHONE = re.compile(_E164)
WHATSAPP_USER = re.compile(rf"{WHATSAPP}:(?:({_E164})|{_HIDDEN_USER})")
_TYPED_NUMBER = re.compile(r"[0-9\s().+-]+")
# In Mexico, Argentina and Brazil a mobile number may have an extra digit after these prefixes.
_OPTIONAL_DIGITS = {r"\+52": "1", r"\+54": "9", r"\+55\d\d": "9"}
_US_AND_CANADA = ("US", "CA")  # texts to the rest of +1 cost far more


def parse_address(prefix: str, rest: str, settings: Settings) -> str | None:
    """A number without its country code is taken to be in the game number's country."""
    if prefix == WHATSAPP and re.fullmatch(_HIDDEN_USER, rest):
        return f"{WHATSAPP}:{rest}"
    ours = settings.twilio_from_number or settings.twilio_whatsapp_number
    number = _e164(rest, region_of(ours) if ours else None)
    if number and prefix == WHATSAPP:
        return f"{WHATSAPP}:{number}"
    return number if prefix in ("", SMS, "tel") else None


def addresses_like(digits: str) -> Iterator[str]:
    """Every address that the digits could be, with a country code or as dialled in any country."""
    readings = {_e164(digits, region) for region in phonenumbers.SUPPORTED_REGIONS}
    for number in filter(None, {f"+{digits.lstrip('0')}", *readings}):
        for form in _forms_of(number):
            yield form
            yield f"{WHATSAPP}:{form}"


@lru_cache(maxsize=65_536)  # a look-up costs more than checking a webhook's signature
def region_of(e164: str) -> str | None:
    """A number in no known range, like +1555..., counts as its country code's main region."""
    try:
        number = phonenumbers.parse(e164)
    except phonenumbers.NumberParseException:
        return None
    main_region = phonenumbers.region_code_for_country_code(number.country_code or 0)
    return phonenumbers.region_code_for_number(number) or main_region


def region_of_sender(address: str) -> str | None:
    """None for a sender that cannot be answered, like a short code."""
    if user := WHATSAPP_USER.fullmatch(address):
        return user[2] or region_of(user[1])
    return region_of(address) if PHONE.fullmatch(address) else None


def sms_regions(settings: Settings, number: str) -> tuple[str, ...]:
    own = region_of(number) or ""
    return settings.allowed_countries or (_US_AND_CANADA if own in _US_AND_CANADA else (own,))


def spaced(number: str) -> str:
    """Like `+1 555-123-0001`."""
    style = phonenumbers.PhoneNumberFormat.INTERNATIONAL
    return phonenumbers.format_number(phonenumbers.parse(number), style)


def _forms_of(number: str) -> set[str]:
    for start, digit in _OPTIONAL_DIGITS.items():
        if found := re.match(start, number):
            head, tail = found[0], number[found.end() :]
            return {number, head + digit + tail, head + tail.removeprefix(digit)}
    return {number}


def _e164(typed: str, region: str | None) -> str | None:
    if not _TYPED_NUMBER.fullmatch(typed):
        return None
    typed = re.sub("^00", "+", typed)
    is_whole = typed.startswith("+") or phonenumbers.is_possible_number_string(typed, region or "")
    try:
        number = phonenumbers.parse(typed if is_whole else f"+{typed}", region)
    except phonenumbers.NumberParseException:
        return None
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
