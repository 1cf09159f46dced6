"""Reading a player's address as an operator types it."""

from werkzeug.exceptions import BadRequest

from service.channels import PROVIDERS
from service.model.addresses import PhoneKey, is_phone_key, phone_key
from service.settings import Settings

ADDRESS_HELP = (
    "Write an address like +15551230001, whatsapp:+15551230001 or telegram:42, or a seat's id."
)


def parse_phone(typed: str, settings: Settings) -> PhoneKey:
    if is_phone_key(typed):
        return typed
    prefix, _, rest = typed.rpartition(":")
    for provider in PROVIDERS:
        if address := provider.parse_address(prefix.strip().lower(), rest.strip(), settings):
            return phone_key(address)
    raise BadRequest(ADDRESS_HELP)
