"""The table page and its routes. The page itself is the same for everyone, and reads no store."""

from io import BytesIO
from typing import Annotated

import msgspec
import segno
from flask import Blueprint, Response, render_template, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import (
    BadRequest,
    NotFound,
    TooManyRequests,
    Unauthorized,
    UnprocessableEntity,
)

from service.model.inputs import Policy
from service.model.join_codes import is_code
from service.model.messages import LONGEST_TEXT
from service.model.names import LONGEST_NAME
from service.model.page_links import PageLink, read_token
from service.model.talk import LONGEST_TALK
from service.pipeline.table_pages import TablePages, TapFailed
from service.store.errors import TooManyPageRequests, UnknownLink
from service.web import errors, html
from service.web.html import as_json

LONGEST_ID = 128
# The demo shows the page inside a phone, so pages from our own address may frame it.
PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self'; "
        "img-src 'self'; form-action 'none'; base-uri 'none'; frame-ancestors 'self'"
    ),
    "X-Frame-Options": "SAMEORIGIN",
}
_REFUSALS = {
    UnknownLink: Unauthorized(
        "This link is unknown or has been revoked. Text LINK for a new one.",
        www_authenticate=WWWAuthenticate("bearer"),
    ),
    TapFailed: UnprocessableEntity("Sorry, something went wrong, so that did nothing."),
    TooManyPageRequests: TooManyRequests("Too many requests for one link.", retry_after=1),
}


class Tap(msgspec.Struct):
    id: Annotated[str, msgspec.Meta(min_length=1, max_length=LONGEST_ID)] | int
    text: Annotated[str, msgspec.Meta(min_length=1, max_length=LONGEST_TEXT)]
    play: Annotated[str, msgspec.Meta(max_length=LONGEST_ID)] = ""


def routes(pages: TablePages, policy: Policy) -> Blueprint:
    table = Blueprint("table", __name__)

    @table.get("/table", strict_slashes=False)
    def page() -> Response:
        limits = {"longest_talk": LONGEST_TALK, "longest_name": LONGEST_NAME}
        body = render_template("table/page.html", **limits)
        return Response(body, headers=html.HEADERS | PAGE_HEADERS)

    @table.get("/table/state")
    def state() -> Response:
        link, shown = _link(), request.args.get("shown", type=int)
        if not (after := request.args.get("after")):
            return as_json(pages.view(link, shown))
        view = pages.next_view(link, shown, after)
        return as_json(view) if view else Response(status=204, headers=html.HEADERS)

    @table.post("/table/texts")
    def texts() -> Response:
        link, shown = _link(), request.args.get("shown", type=int)
        try:
            tap = msgspec.json.decode(request.get_data(), type=Tap)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise BadRequest(
                f'Send JSON with an "id" of up to {LONGEST_ID} characters, '
                f'and a "text" of 1 to {LONGEST_TEXT:,}.'
            ) from None
        return as_json(pages.tap(link, str(tap.id), tap.text, tap.play, shown) or {})

    @table.get("/table/qr/<code>")
    def qr(code: str) -> Response:
        """Of the invitation. Like the page that it leads to, it tells nothing about a group."""
        if not (url := is_code(code) and policy.join_url(code.upper())):
            raise NotFound
        picture = BytesIO()
        segno.make_qr(url, error="m").save(picture, "svg", omitsize=True)
        return Response(picture.getvalue(), 200, html.HEADERS, "image/svg+xml")

    for failure in _REFUSALS:
        table.register_error_handler(failure, lambda error: errors.as_json(_REFUSALS[type(error)]))
    return table


def _link() -> PageLink:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or (link := read_token(token.strip())) is None:
        raise UnknownLink
    return link
