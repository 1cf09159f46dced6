"""Signing in to and out of the console, and the session check on every other page.

Sessions live in Redis, so every process knows them and signing out ends one.
"""

import hmac
import re
import secrets

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Forbidden, TooManyRequests

from service.store import keys
from service.web.admin.token import AdminToken
from service.web.html import redirect
from service.wiring import Service

HOME = "/admin"
COOKIE = "bluffline_console"
_CONSOLE_PAGE = re.compile(r"/admin/console(/[A-Za-z0-9-]+)+(\?[!-~]*)?")


def require_login(console: Blueprint, service: Service, token: AdminToken) -> None:
    is_https = (service.settings.public_url or "").startswith("https://")

    def key_of(session: str) -> str:
        """The Redis key depends on the admin token, so changing the token ends every session."""
        return keys.SESSION + token.sign("session", session)

    @console.before_request
    def require_session() -> ResponseReturnValue | None:
        is_post = request.method == "POST"
        if is_post and request.endpoint == "console.sign_in":
            return None
        session = request.cookies.get(COOKIE, "")
        if not (session and service.redis.exists(key_of(session))):
            return _sign_in_form(HOME if is_post else request.full_path.rstrip("?")), 401
        g.csrf = token.sign("csrf", session)  # proves that a form came from this session's page
        if is_post and not hmac.compare_digest(_field("csrf"), g.csrf.encode()):
            raise Forbidden("That form is out of date, so nothing was changed. Reload its page.")
        return None

    @console.route("/sign-in", methods=["GET", "POST"])
    def sign_in() -> ResponseReturnValue:
        if request.method != "POST":
            return redirect(HOME)
        wanted = request.form.get("then", "")
        try:
            if not token.admits(_field("token").strip()):
                return _sign_in_form(wanted, "That is not the admin token."), 401
        except TooManyRequests as refusal:
            return _sign_in_form(wanted, str(refusal.description)), 429
        session = secrets.token_urlsafe(32)
        service.redis.set(key_of(session), 1, px=keys.SESSION_LIFETIME)
        response = redirect(wanted if _CONSOLE_PAGE.fullmatch(wanted) else HOME)
        # With no path, the browser limits the cookie to /admin, under any prefix that a proxy adds.
        response.set_cookie(
            COOKIE, session, path=None, secure=is_https, httponly=True, samesite="Lax"
        )
        return response

    @console.route("/sign-out", methods=["GET", "POST"])
    def sign_out() -> ResponseReturnValue:
        if request.method != "POST":
            return redirect(HOME)
        service.redis.delete(key_of(request.cookies[COOKIE]))
        response = redirect(HOME)
        response.delete_cookie(COOKIE, path=None, secure=is_https, httponly=True, samesite="Lax")
        return response


def _field(name: str) -> bytes:
    return request.form.get(name, "").encode()


def _sign_in_form(then: str, refusal: str = "") -> str:
    return render_template("console/sign_in.html", then=then, refusal=refusal)
