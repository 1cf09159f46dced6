"""What appears in a thread on the page, and what it would have cost."""

from msgspec import Struct
from msgspec.structs import replace

from service.channels.twilio.addresses import WHATSAPP
from service.model.addresses import SMS
from service.model.segments import segments
from service.sandbox import Button
from service.settings import Settings

_PRICES = Settings.model_construct()


class Bubble(Struct, frozen=True):
    phone: int
    body: str
    mine: bool = False
    buttons: tuple[Button, ...] = ()
    id: str = ""  # a later bubble with this id replaces this one, and an empty one removes it
    member: str = ""  # in a group chat, who wrote it, or who alone sees it
    is_text: bool = True  # false for an edit, an ephemeral message, or a press's answer
    segments: int = 0  # counted for SMS only
    dollars: float = 0


def with_cost(bubble: Bubble, channel: str) -> Bubble:
    if channel == SMS:
        size = segments(bubble.body)
        price = _PRICES.sms_price_in if bubble.mine else _PRICES.sms_price_out
        return replace(bubble, segments=size, dollars=size * price)
    if channel == WHATSAPP:
        price = _PRICES.whatsapp_price_in if bubble.mine else _PRICES.whatsapp_price_out
        return replace(bubble, dollars=price)
    return bubble
