"""The Flask app.

Hooks belong to blueprints and there is no Flask session, so a webhook runs only its own code.
"""

import gc
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from flask import Flask, Response, request
from flask.typing import ResponseReturnValue
from redis import RedisError
from werkzeug.exceptions import Forbidden, NotFound

from service.channels import PROVIDERS
from service.channels.provider import Handlers
from service.logs import set_up_logs
from service.settings import load_settings
from service.store import heartbeat
from service.store.errors import Unavailable
from service.store.timings import WEBHOOK
from service.store.trace import Step
from service.web import errors, html, pages, table
from service.web.admin import api, console
from service.web.admin.token import AdminToken
from service.web.page_language import say
from service.web.request_limits import BoundedRequest
from service.wiring import Service, wire

FOR_PROGRAMS = (
    "/admin",
    "/metrics",
    "/healthz",
    "/table/",
    *(f"/{each.name}" for each in PROVIDERS),
)


def create_app(service: Service) -> Flask:
    app = Flask(__name__)
    app.request_class = BoundedRequest
    trace = service.store.trace

    def ignore(address: str, region: str) -> None:
        service.ledger.count_ignored(address, region)
        trace.announce(Step.IGNORED, address, region)

    handlers = Handlers(service.processor.receive, service.deliveries.report, ignore)
    for provider in PROVIDERS:
        app.register_blueprint(provider.routes(service.channels, handlers))
        endpoint = provider.inbound_endpoint
        app.view_functions[endpoint] = _watched(app.view_functions[endpoint], service)
    html.set_up_templates(app)
    app.register_blueprint(pages.routes(service))
    app.register_blueprint(table.routes(service.table_pages, service.processor.policy))
    if service.settings.admin_token:
        token = AdminToken(service.settings.admin_token, service.redis)
        app.register_blueprint(api.routes(service, token))
        app.register_blueprint(console.routes(service, token))

    @app.get("/healthz")
    def healthz() -> ResponseReturnValue:
        heartbeat.check_writable(service.redis)
        return {"status": "ok"}

    for kind in errors.KINDS:
        app.register_error_handler(kind, _refuse)
    return app


def from_environment() -> Flask:
    settings = load_settings()
    set_up_logs(settings)
    service = wire(settings)
    if not settings.polls_telegram:  # or else texts come to a worker, and not to us
        threading.Thread(target=_keep_listening, args=[service], daemon=True).start()
    app = create_app(service)
    gc.freeze()  # or a full collection would walk every imported module, and delay a webhook
    return app


def _keep_listening(service: Service) -> None:
    while True:
        with suppress(RedisError):
            if not heartbeat.beat_listening(service.redis) or service.list_checks.has_a_gap:
                service.list_checks.announce_gap()
        time.sleep(heartbeat.LISTENING_BEAT_SECONDS)


def _refuse(error: Exception) -> Response:
    """A person who mistypes an address gets a page. A program gets JSON."""
    if request.endpoint or request.path.startswith(FOR_PROGRAMS):
        return errors.as_json(error)
    if isinstance(error, NotFound):
        error = NotFound(say("There is no page at this address. Check the link."))
    return html.add_headers(errors.as_page(pages.ERROR_PAGE, error))


def _watched(webhook: Callable[[], Any], service: Service) -> Callable[[], Any]:
    """A refused request is traced but not timed, so a stranger's cannot skew the figures."""
    timings = service.timings

    def watched() -> Any:
        start = time.perf_counter()
        try:
            response = webhook()
        except Forbidden:
            service.store.trace.announce(Step.BAD_SIGNATURE, detail=str(request.endpoint))
            raise
        except (RedisError, Unavailable):
            service.list_checks.has_a_gap = True  # the provider may give up before Redis is back
            timings.observe(WEBHOOK, time.perf_counter() - start)
            raise
        timings.observe(WEBHOOK, time.perf_counter() - start)
        return response

    return watched
