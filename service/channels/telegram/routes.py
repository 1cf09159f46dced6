"""Telegram's webhook."""

from collections.abc import Mapping

from flask import Blueprint, Response, request
from werkzeug.exceptions import Forbidden

from service.channels.base import Channel
from service.channels.provider import Handlers
from service.channels.telegram.channel import WEBHOOK_PATH, Telegram
from service.channels.telegram.ids import TELEGRAM


def routes(channels: Mapping[str, Channel], handlers: Handlers) -> Blueprint:
    blueprint = Blueprint(TELEGRAM, __name__)
    telegram = channels.get(TELEGRAM)
    if isinstance(telegram, Telegram):
        telegram.name.fetch()  # as the app starts, so that no request has to wait for it

    @blueprint.post(WEBHOOK_PATH)
    def webhook() -> Response:
        if telegram is None:
            raise Forbidden("Telegram is not set up here.")
        if text := telegram.receive(request):
            handlers.receive(text)
        return Response()

    return blueprint
