"""Starting all that the demo needs around the real service: Redis, the sandbox and the page."""

import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from socketserver import BaseServer

from pydantic import SecretStr
from werkzeug.serving import make_server

from service.channels.telegram.channel import WEBHOOK_PATH, webhook_secret
from service.channels.twilio.quick_replies import CONTENT_NAMES, content_for
from service.demo.backend import Backend
from service.demo.embedded_redis import EmbeddedRedis
from service.demo.environment import CHANNELS, DemoSettings, service_environment
from service.demo.page import create_page
from service.demo.phones import Phones
from service.sandbox import Sandbox
from service.sandbox.server import LOOPBACK
from service.sandbox.twilio import content
from service.settings import Settings
from service.store.connections import connect
from service.store.outbox import text_being_sent


@contextmanager
def demo_running(
    settings: DemoSettings, listener: socket.socket, admin_token: str
) -> Iterator[dict[str, str]]:
    """Yields the environment in which to run the service's processes."""
    with ExitStack() as stack:
        redis_server = stack.enter_context(EmbeddedRedis())
        stack.enter_context(_serving(redis_server))
        sandbox = stack.enter_context(Sandbox())
        backend = Backend()
        environment = service_environment(
            settings,
            sandbox,
            port=backend.port,
            redis_url=redis_server.url,
            admin_token=admin_token,
        )
        sandbox.tunnel(settings.url, backend.url)
        _set_up_providers(sandbox, settings.url)

        redis = stack.enter_context(connect(redis_server.url))
        phones = Phones(sandbox, backend.await_start, partial(text_being_sent, redis))
        for channel in CHANNELS:
            phones.add(channel)
        logging.getLogger("werkzeug").setLevel(logging.WARNING)
        page = create_page(phones, backend, admin_token)
        page_server = make_server(LOOPBACK, 0, page, threaded=True, fd=listener.fileno())
        stack.enter_context(_serving(page_server))
        yield environment


def _set_up_providers(sandbox: Sandbox, url: str) -> None:
    """What `bluffline connect` does for real accounts."""
    for count in CONTENT_NAMES:
        content.create(sandbox.twilio, content_for(count))
    bot = sandbox.telegram
    bot.group_messages_a_minute = 0  # no limit, since the demo turns our pacing off
    bot.webhook_url = url + WEBHOOK_PATH
    bot.secret_token = webhook_secret(
        Settings.model_construct(telegram_bot_token=SecretStr(bot.token))
    )


@contextmanager
def _serving(server: BaseServer) -> Iterator[None]:
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield
    finally:
        server.shutdown()
