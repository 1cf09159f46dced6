"""Who gets in. These walk the URL map, so a new route is guarded or else declared public."""

import re
from html import unescape

import pytest
from fakeredis import FakeRedis

from service.store import keys
from service.web.admin import token
from service.web.admin.login import COOKIE
from tests.service.admin.in_process_app import BEARER, TOKEN, InProcessApp

WRONG = ["", "Bearer", "Bearer ", "Bearer é", f"Bearer {TOKEN}x", f"Basic {TOKEN}", TOKEN]


def test_every_route_refuses_a_request_without_the_token(app, monkeypatch):
    monkeypatch.setattr(token, "WRONG_A_MINUTE", 1000)
    requests = app.guarded_requests(app.deal())
    before = app.stored()
    assert {("POST", "/admin/reset"), ("GET", "/metrics")} < {each[1:] for each in requests}
    for endpoint, method, path in requests:
        for headers in [{}, *({"Authorization": wrong} for wrong in WRONG)]:
            answer = app.client.open(path, method=method, headers=headers, json={"confirm": True})
            assert answer.status_code == 401, (method, path, headers)
            if method != "HEAD" and endpoint.startswith("api."):
                assert answer.json["error"] and answer.www_authenticate.type == "bearer"
            elif method != "HEAD":
                assert 'type="password"' in answer.text
    assert app.stored() == before


def test_the_cookie_opens_no_json_route_and_the_bearer_token_no_page(app):
    requests = app.guarded_requests(app.deal())
    app.sign_in()
    session = app.client.get_cookie(COOKIE, path="/admin").value
    client = app.flask.test_client(use_cookies=False)
    for endpoint, method, path in requests:
        headers = {"Cookie": f"{COOKIE}={session}"} if endpoint.startswith("api.") else BEARER
        assert client.open(path, method=method, headers=headers).status_code == 401, path


def test_with_no_token_set_every_route_is_not_found(app):
    closed = InProcessApp(app.redis, admin_token=None)
    for _, method, path in app.guarded_requests(app.deal()):
        answer = closed.ask(method, path)
        assert (answer.status_code, answer.mimetype) == (404, "application/json"), path


def test_every_form_needs_its_own_sessions_csrf_token(app):
    code, other = app.deal(), InProcessApp(app.redis)
    app.sign_in()
    other.sign_in()
    before = app.stored()
    for endpoint, method, path in app.guarded_requests(code):
        if method == "POST" and endpoint.startswith("console.") and path != "/admin/sign-in":
            for form in ({}, {"csrf": "é"}, {"csrf": other.csrf()}):
                assert app.client.post(path, data=form).status_code == 403, path
    assert app.stored() == before


def test_looking_changes_nothing_and_shows_no_whole_number(app):
    requests = app.guarded_requests(app.deal())
    app.sign_in()
    before = app.stored()
    for _, method, path in requests:
        if method in ("GET", "HEAD"):
            answer = app.ask(method, path)
            assert answer.status_code in (200, 303, 404), path
            assert answer.cache_control.no_store
            assert "555123" not in answer.text and "987654" not in answer.text
    assert app.stored() == before
    assert app.client.get("/admin").status_code == 200


def test_wrong_tokens_are_limited_across_processes_and_the_right_one_still_works(app, caplog):
    other, guess = InProcessApp(app.redis), {"Authorization": "Bearer guess"}
    for _ in range(token.WRONG_A_MINUTE // 2):
        assert app.sign_in("guess").status_code == 401
        assert other.client.get("/metrics", headers=guess).status_code == 401

    form, api = app.sign_in("guess"), other.client.get("/metrics", headers=guess)
    assert (form.status_code, 'type="password"' in form.text) == (429, True)
    assert (api.status_code, 0 < int(api.headers["Retry-After"]) <= 61) == (429, True)
    assert caplog.text.count("wrong admin token") == token.WRONG_A_MINUTE
    assert (app.sign_in().status_code, other.ask("GET", "/metrics").status_code) == (303, 200)
    assert 0 < app.redis.pttl(keys.WRONG_TOKENS) <= keys.WRONG_TOKENS_LIFETIME


def test_a_token_need_not_be_ascii():
    secret = "pässwörd 🂡"
    app = InProcessApp(FakeRedis(), admin_token=secret)
    on_the_wire = f"bearer {secret}".encode().decode("latin-1")
    assert app.client.get("/metrics", headers={"Authorization": on_the_wire}).status_code == 200
    assert app.sign_in("passwörd 🂡").status_code == 401
    assert app.sign_in(secret).status_code == 303


@pytest.mark.parametrize(("url", "secure"), [("https://a.example", True), ("http://a.test", False)])
def test_the_cookie_is_kept_from_scripts_other_sites_and_plain_http(url, secure):
    app = InProcessApp(FakeRedis(), public_url=url)
    app.sign_in()
    cookie = app.client.get_cookie(COOKIE, path="/admin")
    assert (cookie.http_only, cookie.same_site, cookie.secure) == (True, "Lax", secure)
    [key] = app.redis.keys(keys.SESSION + "*")
    assert 0 < app.redis.pttl(key) <= keys.SESSION_LIFETIME
    assert cookie.value not in key.decode()


def test_a_session_works_in_any_process_until_sign_out_or_a_new_token(app):
    app.sign_in()
    session = app.client.get_cookie(COOKIE, path="/admin").value

    def status_in_a_new_process(**changes):
        client = InProcessApp(app.redis, **changes).client
        client.set_cookie(COOKIE, session)
        return client.get("/admin").status_code

    assert status_in_a_new_process() == 200
    assert status_in_a_new_process(admin_token="another") == 401
    app.client.post("/admin/sign-out", data={"csrf": app.csrf()})
    assert app.client.get_cookie(COOKIE, path="/admin") is None
    assert status_in_a_new_process() == 401


@pytest.mark.parametrize(
    ("then", "location"),
    [
        ("/admin/console/groups/BXTMR", "../admin/console/groups/BXTMR"),
        ("https://elsewhere.example/", "../admin"),
        ("/admin/console/../..//elsewhere.example", "../admin"),
        ("/admin/console/a\r\nSet-Cookie: a", "../admin"),
    ],
)
def test_signing_in_leads_only_to_the_console(app, then, location):
    assert app.sign_in(then=then).location == location


def test_with_redis_down_every_route_says_so(redis_server):
    app = InProcessApp(redis_server.client)
    requests = app.guarded_requests(app.deal())
    app.sign_in()
    redis_server.kill()
    for endpoint, method, path in requests:
        if method in ("GET", "POST", "DELETE"):
            answer = app.ask(method, path, data='{"confirm": true}')
            if (method, endpoint) == ("POST", "console.sign_in"):
                answer = app.sign_in()
            assert answer.status_code == 503, path
            assert "Redis is down" in answer.text and "bluffline doctor" in answer.text
            assert ("Nothing was changed" in answer.text) == (method != "GET")
            assert answer.is_json == endpoint.startswith("api.")


def test_signing_in_keeps_the_search_that_led_there(app):
    form = app.client.get("/admin/console/groups?q=07700+900123&only=stuck").text
    then = unescape(re.search(r'name="then" value="(.*?)"', form)[1])
    assert app.sign_in(then=then).location.endswith("console/groups?q=07700+900123&only=stuck")
