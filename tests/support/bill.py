"""What the providers would charge for all that the sandbox carried, at our default prices."""

from service.model.addresses import channel_of
from service.model.segments import segments

PRICES = {"sms": (0.0108, 0.0128), "whatsapp": (0.005, 0.005), "telegram": (0, 0)}


def bill(phone, sent):
    """In dollars, for the texts that a phone has received and the bodies that it has sent."""
    channel = channel_of(phone.address)
    size = segments if channel == "sms" else lambda _: 1
    received = [text.body for text in phone.received if not text.automatic]
    price_in, price_out = PRICES[channel]
    return round(sum(map(size, sent)) * price_in + sum(map(size, received)) * price_out, 6)
