"""Twilio's webhooks: texts in, and news of the texts that we sent."""

from collections.abc import Mapping

from flask import Blueprint, Response, request
from werkzeug.exceptions import Forbidden

from service.channels.base import Channel
from service.channels.provider import Handlers
from service.channels.twilio.addresses import region_of_sender
from service.channels.twilio.channel import INBOUND_PATH, STATUS_PATH, TwilioChannel
from service.channels.twilio.errors import DELIVERED
from service.model.addresses import channel_of

EMPTY_TWIML = b'<?xml version="1.0" encoding="UTF-8"?><Response/>'  # texts leave by the outbox


def routes(all_channels: Mapping[str, Channel], handlers: Handlers) -> Blueprint:
    blueprint = Blueprint("twilio", __name__)
    channels = {
        name: channel
        for name, channel in all_channels.items()
        if isinstance(channel, TwilioChannel)
    }

    def channel_for(field: str) -> TwilioChannel:
        """The channel of the address in a field. For any other, one that checks and ignores it."""
        if not channels:
            raise Forbidden("Twilio is not set up here.")
        name = channel_of(request.form.get(field, ""))
        return channels.get(name) or next(iter(channels.values()))

    @blueprint.post(INBOUND_PATH)
    def inbound() -> Response:
        if text := channel_for("From").receive(request):
            handlers.receive(text)
        elif channel_of(sender := request.form["From"]) in channels:
            handlers.ignore(sender, region_of_sender(sender) or "other")
        return Response(EMPTY_TWIML, content_type="text/xml")

    @blueprint.post(f"{STATUS_PATH}/<text_id>")
    def status(text_id: str) -> Response:
        to, error = channel_for("To").receive_status(request)
        handlers.report(text_id, to, error, request.form["MessageStatus"] in DELIVERED)
        return Response(EMPTY_TWIML, content_type="text/xml")

    return blueprint
