"""The demo's page and its JSON. Every other path goes to the real service."""

from typing import Annotated, Literal, TypeVar
from wsgiref.types import WSGIApplication

import msgspec
from flask import Flask, Response, render_template, request
from werkzeug.exceptions import BadRequest, HTTPException

from service.demo.backend import Backend
from service.demo.phones import Phones
from service.sandbox import Button
from service.sandbox.server import LOOPBACK
from service.sandbox.twilio.messages import MAX_BODY
from service.web.html import as_json

POLL_SECONDS = 20
POLICY = "default-src 'self'; frame-ancestors 'none'"

Posted = TypeVar("Posted")


class NewPhone(msgspec.Struct):
    channel: Literal["sms", "whatsapp", "telegram"]


class NewText(msgspec.Struct):
    text: Annotated[str, msgspec.Meta(min_length=1, max_length=MAX_BODY)]
    member: str = ""  # of the group chat
    play: str = ""  # of the suggestion that was tapped


class NewPress(msgspec.Struct):
    button: Button
    member: str = ""


def create_page(phones: Phones, backend: Backend, admin_token: str) -> Flask:
    app = Flask(__name__, static_url_path="/demo/static")
    # The page holds the admin token, so another site's name must not lead to it.
    app.config.update(TRUSTED_HOSTS=[LOOPBACK, "localhost"], MAX_CONTENT_LENGTH=64 * 1024)

    @app.get("/")
    def page() -> Response:
        html = render_template("page.html", admin_token=admin_token, max_body=MAX_BODY)
        return Response(html, headers={"Content-Security-Policy": POLICY})

    @app.get("/demo/state")
    def state() -> Response:
        seen = max(0, request.args.get("seen", 0, type=int))
        return as_json(phones.snapshot(seen, POLL_SECONDS))

    @app.post("/demo/phones")
    def add_phone() -> Response:
        return as_json({"phone": phones.add(_posted(NewPhone).channel)})

    @app.post("/demo/chats")
    def add_chat() -> Response:
        _posted(dict)
        return as_json({"phone": phones.add_chat()})

    @app.put("/demo/phones/<int:phone>")
    def switch_channel(phone: int) -> Response:
        return as_json({"phone": phones.remove(phone, replace_with=_posted(NewPhone).channel)})

    @app.delete("/demo/phones/<int:phone>")
    def remove_phone(phone: int) -> Response:
        phones.remove(phone)
        return as_json({})

    @app.post("/demo/phones/<int:phone>/texts")
    def send(phone: int) -> Response:
        posted = _posted(NewText)
        phones.send(phone, posted.text, posted.member, posted.play)
        return as_json({})

    @app.post("/demo/phones/<int:phone>/presses")
    def press(phone: int) -> Response:
        posted = _posted(NewPress)
        phones.press(phone, posted.button, posted.member)
        return as_json({})

    @app.route("/<path:_>", methods=["GET", "POST", "DELETE"])
    def service(_: str) -> WSGIApplication:
        return backend.proxy_for(request.path)

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> tuple[Response, int]:
        return as_json({"error": error.description}), error.code or 500

    return app


def _posted(shape: type[Posted]) -> Posted:
    # Another site's form cannot send this content type.
    if not request.is_json:
        raise BadRequest("Send JSON.")
    try:
        return msgspec.json.decode(request.get_data(), type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadRequest(str(error)) from None
