"""Groups that cannot be read, on a real Redis."""

import pytest

from service.store import formats, keys
from tests.service.admin.in_process_app import ANN, DI, InProcessApp
from workers.jobs import wake_due_groups


def rewritten(old, new):
    def spoil(redis, key):
        stored = redis.get(key)
        assert old in stored
        redis.set(key, stored.replace(old, new, 1))

    return spoil


def of_another_type(redis, key):
    redis.delete(key)
    redis.hset(key, "a", "b")


def under_another_code(redis, key):
    rewritten(key[-5:].encode(), b"ZZZZZ")(redis, key)


def with_seats_missing(redis, key):
    rewritten(b'"seats":[', b'"seats":[],"lost":[')(redis, key)


SPOILERS = {
    "not JSON": ("damaged", lambda redis, key: redis.set(key, b"\xff{")),
    "empty": ("damaged", lambda redis, key: redis.set(key, b"")),
    "unknown game": ("newer_format", rewritten(b'"game":"cheat"', b'"game":"snap"')),
    "another type": ("damaged", of_another_type),
    "another code": ("damaged", under_another_code),
    "seats missing": ("damaged", with_seats_missing),
    "newer": ("newer_format", rewritten(b'"format":%d' % formats.FORMAT, b'"format":99')),
}


@pytest.mark.parametrize(("state", "spoil"), SPOILERS.values(), ids=SPOILERS)
def test_it_is_listed_harms_no_other_survives_resets_and_can_be_deleted(redis_server, state, spoil):
    app = InProcessApp(redis_server.client)
    code, other = app.deal(), app.host(DI)
    key = keys.GROUP + code
    spoil(app.redis, key)
    spoiled = app.redis.dump(key)

    listed = {each["code"]: each["state"] for each in app.get("/admin/groups")["groups"]}
    assert listed == {code: state, other: "lobby"}
    assert app.get(f"/admin/groups/{code}") == {"code": code, "state": state}
    assert app.ask("POST", f"/admin/groups/{code}/reset").status_code == 409
    assert app.ask("DELETE", f"/admin/players/{ANN}").status_code == 409
    swept = app.ask("POST", "/admin/reset", json={"confirm": True})
    assert swept.json == {"disbanded": 1, "unreadable": [code]}
    assert app.redis.dump(key) == spoiled

    assert app.ask("DELETE", f"/admin/groups/{code}").json == {"disbanded": code}
    assert app.redis.exists(key, keys.CODES, keys.DEADLINES) == 0
    assert app.host(ANN) != code


@pytest.mark.parametrize("kind", ["not JSON", "another type", "seats missing", "newer"])
def test_it_holds_up_no_other_groups_deadline_and_has_a_page(redis_server, kind):
    app = InProcessApp(redis_server.client)
    code, other = app.deal(), app.host(DI)
    SPOILERS[kind][1](app.redis, keys.GROUP + code)
    app.redis.zadd(keys.DEADLINES, {code: 1, other: 2})
    wake_due_groups(app.service)
    assert app.redis.zscore(keys.DEADLINES, other) > app.redis.time()[0] * 1000 + 60_000

    app.sign_in()
    page = f"/admin/console/groups/{code}"
    assert "can only be disbanded" in app.client.get("/admin").text
    assert "cannot be shown or reset" in app.client.get(page).text
    assert "deleted unread" in app.client.get(f"{page}/disband").text


def test_a_group_that_has_expired_is_not_listed(app):
    code = app.deal()
    app.redis.delete(keys.GROUP + code)
    assert app.get("/admin/groups")["groups"] == []
    assert app.ask("GET", f"/admin/groups/{code}").status_code == 404
