"""The table page's routes, on a real Redis."""

import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import segno

from service.conversation import situations
from service.pipeline import table_pages
from service.store import keys
from service.store.commits import PAGE_REQUESTS_A_SECOND
from tests.service.admin.in_process_app import ANN, TABLE, InProcessApp
from tests.support.fake_pages import TOKEN
from tests.support.programs import wait_for


class Page:
    def __init__(self, app, token):
        self.app, self.token = app, token
        self.headers = {"Authorization": f"Bearer {token}"}

    def get(self, **query):
        client = self.app.flask.test_client()
        return client.get("/table/state", query_string=query, headers=self.headers)

    def post(self, **request):
        return self.app.flask.test_client().post("/table/texts", headers=self.headers, **request)

    def play(self, tap_id="1"):
        view = self.get().json
        text = f"{view['picking']['command']} {view['hand'][0]}"
        return {"id": tap_id, "text": text, "play": view["picking"]["play"]}


@pytest.fixture
def app(redis_server):
    app = InProcessApp(redis_server.client)
    app.code = app.deal()
    return app


def link(app, address):
    app.text(address, "LINK")
    return Page(app, TOKEN.search(app.waiting_for(address)[-1])[1])


@pytest.fixture
def pages(app):
    """Each player's page in turn order, starting with whoever plays first."""
    found = [link(app, address) for address in TABLE.values()]
    turn = app.group(app.code).view().turn
    app.send_everything(app.code)
    return found[turn:] + found[:turn]


def dump_of(redis):
    return {key: redis.dump(key) for key in redis.scan_iter()}


def test_the_state_has_the_hand_as_texts_spell_it_and_what_the_seat_may_do(app, pages):
    group = app.group(app.code)
    opener, second = pages[0].get(), pages[1].get()
    assert opener.json["hand"] == [card.rank.symbol for card in group.view(group.view().turn).hand]
    assert (opener.json["can_play"], opener.json["can_call"]) == (True, False)
    assert (second.json["can_play"], second.json["can_call"]) == (False, False)
    assert opener.headers["Cache-Control"] == "no-store"
    assert not any(address[-7:] in opener.text for address in TABLE.values())


def test_fetching_the_page_changes_nothing(app, pages):
    before = dump_of(app.redis)
    page = app.client.get("/table")
    assert page.status_code == 200 and app.code not in page.text
    assert "script-src 'self';" in page.headers["Content-Security-Policy"]
    assert dump_of(app.redis) == before


def test_once_its_text_is_sent_the_token_is_nowhere_in_redis(app, pages):
    pages[0].post(json=pages[0].play())
    app.redis.config_set("rdbcompression", "no")
    stored = b"".join(key + value for key, value in dump_of(app.redis).items())
    assert app.code.encode() in stored
    assert not any(page.token[5:].encode() in stored for page in pages)


def test_a_wrong_token_is_refused_and_stores_nothing(app, pages):
    token = pages[0].token
    link(app, ANN)
    revoked = next(page for page in pages if page.get().status_code == 401).token
    before = dump_of(app.redis)
    for wrong in [
        "",
        "x",
        revoked,
        token[:5] + "A" * 20,
        "BBBBB" + token[5:],
        token + "x",
        "é" * 25,
    ]:
        for answer in (
            Page(app, wrong).get(),
            Page(app, wrong).post(json={"id": "1", "text": "bs"}),
        ):
            assert answer.status_code == 401 and "Text LINK" in answer.json["error"]
    assert app.client.get(f"/table/state?token={token}").status_code == 401
    assert dump_of(app.redis) == before


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        ({"json": {"text": "pause"}}, 400),
        ({"json": {"id": "", "text": "pause"}}, 400),
        ({"json": {"id": "1" * 129, "text": "pause"}}, 400),
        ({"json": {"id": "1", "text": ""}}, 400),
        ({"json": {"id": "1", "text": 7}}, 400),
        ({"json": {"id": "1", "text": "\ud800"}}, 400),
        ({"json": {"id": "1", "text": "a" * 1601}}, 400),
        ({"json": ["pause"]}, 400),
        ({"data": b"\xff"}, 400),
        ({"data": "[" * 50_000}, 400),
        ({"json": {"id": "1", "text": "a" * 70_000}}, 413),
    ],
)
def test_a_bad_tap_is_refused_and_changes_nothing(app, pages, request_, status):
    before = dump_of(app.redis)
    refusal = pages[0].post(**request_)
    assert refusal.status_code == status and refusal.json["error"]
    assert dump_of(app.redis) == before


@pytest.mark.parametrize("shown", ["-1", "x", "9" * 400, "1e9", "nan"])
def test_a_bad_shown_value_does_not_count_a_later_prompt_as_drawn(app, pages, shown):
    assert pages[1].get(shown=shown).status_code == 200
    pages[2].get()
    pages[0].post(json=pages[0].play())
    assert pages[2].get().json["countdown"]["ends_at"] is None


def test_a_tap_that_is_sent_many_times_at_once_applies_once(app, pages):
    pages[1].get()
    tap = {"id": 7, "text": "say once"}
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: pages[0].post(json=tap), range(8)))
    assert {answer.status_code for answer in answers} == {200}
    assert sum("once" in line["text"] for line in pages[1].get().json["lines"]) == 1
    # Another link may use the same id.
    assert "again" in pages[1].post(json={"id": 7, "text": "say again"}).text


def test_the_clock_starts_when_every_awaited_page_has_shown_the_play(app, pages):
    before = [page.get().json["shown"] for page in pages]
    pages[0].post(json=pages[0].play())
    drawn = pages[1].get(shown=before[1]).json
    assert pages[2].get().json["countdown"] == {"length": 10_000, "ends_at": None}
    started = pages[1].get(shown=drawn["shown"]).json
    assert 0 < started["countdown"]["ends_at"] - started["now"] <= 10_000
    assert not app.redis.keys(keys.OUTBOX + "*")


def test_leaving_by_a_tap_is_answered_and_then_the_link_is_closed(pages):
    assert pages[1].post(json={"id": "1", "text": "leave"}).status_code == 200
    assert pages[1].get().status_code == 401


def test_a_flood_from_one_link_is_refused_and_spares_the_others(app, pages):
    pages[0].get()

    def refusal():
        # As if it had made a second's requests. The second may end first, so this is repeated.
        ((digest, request),) = app.redis.hgetall(keys.PAGE_REQUESTS + app.code).items()
        flooded = json.loads(request) | {"requests": PAGE_REQUESTS_A_SECOND}
        app.redis.hset(keys.PAGE_REQUESTS + app.code, digest, json.dumps(flooded))
        answer = pages[0].get()
        return answer if answer.status_code != 200 else None

    answer = wait_for(refusal, "a refusal")
    assert (answer.status_code, answer.headers["Retry-After"]) == (429, "1")
    assert pages[1].get().status_code == 200


def start_long_poll(app, page, answers):
    view = page.get().json
    ask = threading.Thread(target=lambda: answers.append(page.get(after=view["version"])))
    ask.start()
    wait_for(lambda: app.redis.pubsub_numsub(keys.CHANGED)[0][1], "the subscription")
    return ask


def test_a_waiting_page_hears_of_a_move_and_of_the_groups_end(app, pages, monkeypatch):
    monkeypatch.setattr(table_pages, "LONGEST_WAIT", 60_000)
    answers, tap = [], pages[0].play()
    ask = start_long_poll(app, pages[1], answers)
    pages[0].post(json=tap)
    ask.join()
    ask = start_long_poll(app, pages[1], answers)
    app.ask("DELETE", f"/admin/groups/{app.code}")
    ask.join()
    assert answers[0].json["open_play"]["number"] == 1
    assert answers[1].status_code == 401


def test_with_no_news_or_no_room_to_wait_there_is_no_content(pages, monkeypatch):
    version = pages[1].get().json["version"]
    monkeypatch.setattr(table_pages, "LONGEST_WAIT", 50)
    assert pages[1].get(after=version).status_code == 204
    monkeypatch.setattr(table_pages, "LONGEST_WAIT", 3_600_000)
    monkeypatch.setattr(table_pages, "MOST_WAITING", 0)
    assert pages[1].get(after=version).status_code == 204


def test_a_page_that_asks_again_at_once_misses_no_move_made_in_between(pages):
    tap, version = pages[0].play(), pages[1].get().json["version"]
    pages[0].post(json=tap)
    assert pages[1].get(after=version).json["open_play"]["number"] == 1


def test_a_page_that_asks_again_at_once_costs_no_new_view(pages, monkeypatch):
    version = pages[1].get().json["version"]
    monkeypatch.setattr(table_pages, "MOST_WAITING", 0)
    monkeypatch.setattr(table_pages, "VIEW_LASTS", 3_600_000)
    monkeypatch.setattr(table_pages, "page_view", None)
    assert pages[1].get(after=version).status_code == 204


def test_a_page_that_cannot_get_its_turn_is_told_to_try_again(app, pages, monkeypatch):
    monkeypatch.setattr(table_pages, "REDIS_TIMEOUT_SECONDS", 0.01)
    with app.service.table_pages._taking_turns():
        assert pages[1].get(after="any").status_code == 503
        assert pages[0].post(json=pages[0].play()).status_code == 200


def test_with_redis_down_a_page_is_told_to_try_again(redis_server, pages):
    redis_server.kill()
    assert pages[0].get().status_code == 503
    assert pages[0].post(json={"id": "1", "text": "bs"}).status_code == 503


def test_a_tap_that_meets_a_fault_is_refused_for_good_and_holds_up_no_other(pages, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(situations, "read", lambda text, situation: 1 / 0)
        refused = pages[0].post(json={"id": "1", "text": "/boom"})
    assert (refused.status_code, refused.json["error"][:5]) == (422, "Sorry")
    assert pages[0].post(json=pages[0].play("2")).json["open_play"]


def test_an_opt_out_closes_the_link(app, pages):
    for address in TABLE.values():
        app.text(address, "STOP")
    assert {page.get().status_code for page in pages} == {401}


@pytest.mark.parametrize(("shown", "has_lines"), [(0, True), (-(10**30), True), (10**30, False)])
def test_lines_are_those_after_any_number(pages, shown, has_lines):
    view = pages[0].get(shown=shown).json
    assert bool(view["lines"]) is has_lines and 0 < view["shown"] < 100


def test_a_page_is_sent_each_line_once(pages):
    first = pages[0].get(shown=0).json
    second = pages[0].get(shown=first["shown"]).json
    assert first["lines"] and not second["lines"] and first["shown"] == second["shown"]


def test_a_qr_code_is_the_same_whether_or_not_its_group_exists(app):
    picture = app.client.get(f"/table/qr/{app.code.lower()}")
    assert picture.mimetype == "image/svg+xml"
    invitation = segno.make_qr(app.service.processor.policy.join_url(app.code), error="m")
    assert re.search(r' d="[^"]+"', invitation.svg_inline())[0] in picture.text
    app.redis.flushall()
    assert app.client.get(f"/table/qr/{app.code}").data == picture.data
    assert app.client.get("/table/qr/<b>").status_code == 404
