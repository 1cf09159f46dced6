"""With 10,000 groups, each request still takes a few Redis commands, and no scan."""

from collections import Counter

import pytest

from service.store.admin_queries import OUTBOXES_READ
from service.web.admin.directory import PAGE_SIZE
from tests.service.admin.in_process_app import InProcessApp
from tests.service.admin.many_groups import CODES, fill_with_groups, queue


@pytest.fixture
def app(redis_server):
    app = InProcessApp(redis_server.client)
    app.sign_in()
    return app


def commands_for(app, path):
    app.redis.config_resetstat()
    assert app.ask("GET", path).status_code == 200
    counted = app.redis.info("commandstats").items()
    ours = {name.removeprefix("cmdstat_"): each["calls"] for name, each in counted}
    return Counter({name: calls for name, calls in ours.items() if not name.startswith("config")})


def test_a_page_takes_one_range_and_one_read_and_paging_finds_every_group_once(app):
    fill_with_groups(app)
    middle = f"?cursor={CODES[5000]}"
    assert commands_for(app, f"/admin/groups{middle}") == {"time": 1, "zrangebylex": 1, "mget": 1}
    assert commands_for(app, f"/admin/console/groups{middle}").total() == 6
    assert f"cursor={CODES[PAGE_SIZE - 1]}" in app.client.get("/admin/console/groups").text

    found, cursor = [], ""
    while cursor is not None:
        page = app.get(f"/admin/groups?cursor={cursor}")
        assert len(page["groups"]) == PAGE_SIZE
        found += [group["code"] for group in page["groups"]]
        cursor = page["next"]
    assert found == CODES


def test_a_long_backlog_is_sampled_and_says_so(app):
    queue(app, 5_000)
    for path in ("/admin/stats", "/metrics", "/admin"):
        commands = commands_for(app, path)
        assert commands.total() < 4 * OUTBOXES_READ + 50
        assert not {"keys", "scan", "zscan"} & set(commands)
    sms = app.get("/admin/stats")["outbox"]["channels"][0]
    assert (sms["outboxes"], sms["texts"], sms["exact"]) == (5_000, 5_200, False)
    assert sms["oldest_seconds"] >= 60
    assert "5,200+" in app.client.get("/admin").text


@pytest.mark.parametrize("words", ["{code}", "ZZZZZ", "(555) 123-0001", "%2B447700900123"])
def test_a_code_or_a_whole_number_is_looked_up(app, words):
    fill_with_groups(app, 500)
    commands = commands_for(app, "/admin/groups?q=" + words.format(code=app.host("+15551230001")))
    assert commands.total() <= 5 and "zrangebylex" not in commands
