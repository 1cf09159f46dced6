"""What every page shares: its headers, its links and the way it writes figures."""

import re
from datetime import timedelta
from functools import partial
from typing import Any

import msgspec
from babel import Locale
from babel.dates import format_timedelta
from flask import Blueprint, Flask, Response, request, url_for
from jinja2 import StrictUndefined
from markupsafe import Markup, escape

from service.channels import CHANNEL_TITLES
from service.games.nouns import FULL_UNITS, exact_duration
from service.languages import ENGLISH, NAMES, Language, by_count
from service.web import errors
from service.web.page_language import page_language, say, say_html

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; img-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def set_up_templates(app: Flask) -> None:
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(link=link, say=say, say_html=say_html, by_count=by_count)
    app.jinja_env.globals.update(page_language=page_language, language_names=NAMES)
    app.jinja_env.filters.update(
        counted=counted,
        duration=duration,
        exactly=partial(exact_duration, units=FULL_UNITS),
        dollars="${:,.2f}".format,
        thousands="{:,}".format,
        with_commands=with_commands,
        country=country,
        channel=lambda name: CHANNEL_TITLES.get(name, name),
    )


def blueprint(name: str, error_page: str, url_prefix: str | None = None) -> Blueprint:
    pages = Blueprint(name, __name__, url_prefix=url_prefix)
    pages.after_request(add_headers)
    for kind in errors.KINDS:
        pages.register_error_handler(kind, partial(errors.as_page, error_page))
    return pages


def add_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response


def link(endpoint: str, **values: Any) -> str:
    return _relative(url_for(endpoint, **values))


def redirect(path: str) -> Response:
    return Response(status=303, headers={"Location": _relative(path)})


def as_json(content: object) -> Response:
    return Response(msgspec.json.encode(content) + b"\n", 200, HEADERS, "application/json")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def duration(seconds: float) -> str:
    """Uses the largest unit of which there are at least two, so 90 minutes is not "2 hours"."""
    return format_timedelta(timedelta(seconds=seconds), threshold=2, locale=ENGLISH.code)


def with_commands(words: str) -> Markup:
    """Escape the text, and wrap what is between backticks in <kbd>."""
    return Markup(re.sub("`([^`]*)`", r"<kbd>\1</kbd>", str(escape(words))))


def country(region: str, language: Language = ENGLISH) -> str:
    return str(Locale(language.code).territories.get(region, region))


def _relative(path: str) -> str:
    """PUBLIC_URL may end in a prefix that a proxy strips, and a relative link keeps it."""
    up = "../" * (request.path.count("/") - 1) or "./"
    return up + path.removeprefix(request.script_root).removeprefix("/")
