"""A planted fault: with this folder on PYTHONPATH, a text is applied as often as it is posted."""

from service.model.addresses import phone_key
from service.pipeline.processor import Processor

Processor.receive = lambda processor, inbound, code="": processor.apply(
    inbound, phone=phone_key(inbound.address), code=code
)
