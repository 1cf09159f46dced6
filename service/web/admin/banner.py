"""The console's message about what a change did, shown once on the next page.

It is kept in a cookie, so that it is shown even if Redis is lost straight after the change.
"""

import hmac
from urllib.parse import quote, unquote

from flask import Blueprint, Response, g, request

from service.web import html
from service.web.admin.token import AdminToken

COOKIE = "bluffline_banner"
LIFETIME_SECONDS = 60


def redirect(words: str, path: str) -> Response:
    g.next_banner = words
    return html.redirect(path)


def install(console: Blueprint, token: AdminToken) -> None:
    """Call this before adding any hook that can end a request early, such as the login check."""

    @console.before_request
    def read_cookie() -> None:
        signature, _, words = unquote(request.cookies.get(COOKIE, "")).partition(" ")
        is_signed = hmac.compare_digest(signature.encode(), token.sign("banner", words).encode())
        g.banner = words if is_signed else ""

    @console.after_request
    def write_cookie(response: Response) -> Response:
        if words := g.get("next_banner"):
            signed = quote(f"{token.sign('banner', words)} {words}")
            response.set_cookie(COOKIE, signed, LIFETIME_SECONDS, httponly=True, samesite="Lax")
        elif COOKIE in request.cookies:
            response.delete_cookie(COOKIE)
        return response
