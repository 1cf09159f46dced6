"""Searching and filtering the list of groups."""

from urllib.parse import quote

import pytest
from msgspec.structs import replace

from service.model.journal import Departure, Pause
from service.model.records import Trouble
from service.store import keys
from service.web.admin.directory import PAGE_SIZE
from tests.service.admin.in_process_app import ANN, BO, CY, DI
from tests.service.admin.many_groups import CODES, fill_with_groups


def found(app, words="", only=""):
    groups = app.get(f"/admin/groups?q={quote(words)}&only={only}")["groups"]
    return [group["code"] for group in groups]


@pytest.mark.parametrize(
    "words",
    [
        *("Zoë O'Neil", "zoe", " ZOE ", "o’neil", "Bo", "0001", "***0002", "whatsapp:***0002"),
        *(ANN, BO, CY, "(555) 123-0001", "1 555 123 0002", "‪+1 555‑123‑0001‬", "４００３"),
    ],
)
def test_a_name_or_a_number_is_found_as_people_write_it(app, words):
    code, _ = app.deal(), app.host(DI)
    app.text(ANN, "NAME Zoë O'Neil")
    assert found(app, words) == [code]


@pytest.mark.parametrize("words", ["Robo", "001", "+445551230001", "*", "%", "../x", "🂡"])
def test_a_search_that_matches_no_person_finds_nothing(app, words):
    app.text(ANN, "SOLO")
    assert (len(found(app)), found(app, words)) == (1, [])


def test_a_code_is_found_in_any_case_even_if_its_group_is_damaged(app):
    code, _ = app.deal(), app.host(DI)
    app.redis.set(keys.GROUP + code, "{")
    assert found(app, f" {code.lower()} ") == found(app, only="stuck") == [code]


def test_a_search_pages_through_its_own_matches(app):
    fill_with_groups(app, 3 * PAGE_SIZE)
    for code in CODES[: 3 * PAGE_SIZE : 2]:
        app.rename(code, "Wanted")
    first = app.get("/admin/groups?q=wanted")
    second = app.get(f"/admin/groups?q=wanted&cursor={first['next']}")
    codes = [group["code"] for group in first["groups"] + second["groups"]]
    assert (codes, second["next"]) == (CODES[: 3 * PAGE_SIZE : 2], None)


def overdue(group):
    group.table.clock = replace(group.table.clock, wake_at=group.table.clock.set_at - 60_000)


def prompts_not_out(group):
    clock = group.table.clock
    group.table.clock = replace(clock, ends_at=None, set_at=clock.set_at - 120_000)


def failing_while_not_awaited(group):
    group.seats[group.view().turn - 1].route.trouble = Trouble(since=1, at=1, told=0)


def all_away(group):
    group.table.clock = None
    for seat in group.seats:
        seat.away = Departure.WENT_QUIET


@pytest.mark.parametrize(
    ("trouble", "only"),
    [
        *((trouble, "stuck") for trouble in (overdue, prompts_not_out, all_away)),
        (lambda group: setattr(group.table, "paused", Pause.ASKED), "paused"),
        (failing_while_not_awaited, "failing"),
    ],
)
def test_each_trouble_is_under_its_own_filter_alone(app, trouble, only):
    code, _ = app.deal(), app.host(DI)
    app.send_everything(code)
    nothing = {"stuck": [], "paused": [], "failing": []}
    assert {each: found(app, only=each) for each in nothing} == nothing
    trouble(group := app.group(code))
    app.save(group)
    assert {each: found(app, only=each) for each in nothing} == nothing | {only: [code]}
    assert (found(app, "ann", only), found(app, "di", only)) == ([code], [])


@pytest.mark.parametrize("query", [f"q={'a' * 201}", "only=broken"])
def test_a_bad_search_is_refused(app, query):
    assert app.ask("GET", f"/admin/groups?{query}").status_code == 400


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("+447700900123", "07700 900123"),
        ("+447700900123", "0044 7700 900123"),
        ("+447700900123", "+44 (0)7700 900123"),
        ("whatsapp:+447700900123", "011 44 7700 900123"),
        ("whatsapp:+5215512345678", "+52 55 1234 5678"),
        ("whatsapp:+5215512345678", "55 1234 5678"),
        ("+525512345678", "+52 1 55 1234 5678"),
        ("whatsapp:+5491123456789", "+54 11 2345-6789"),
        ("whatsapp:+553187654321", "+55 31 98765-4321"),
        ("whatsapp:+553187654321", "(31) 98765-4321"),
        ("whatsapp:US.1234", "whatsapp:US.1234"),
        ("telegram:42", "telegram:42"),
    ],
)
def test_a_foreign_number_is_found_as_its_owner_writes_it(app, address, words):
    code, _ = app.host(address), app.host(DI)
    assert found(app, words) == [code]
