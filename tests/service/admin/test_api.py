"""The JSON routes, on groups made by texting."""

import json
from datetime import datetime
from urllib.parse import quote

import pytest
from msgspec.structs import replace

from service.model.addresses import phone_key
from service.model.group_chats import ChatEvent, GroupChat
from service.model.messages import Fault, Inbound, SendError
from service.store import heartbeat, keys
from tests.service.admin.in_process_app import ANN, BO, CY, DI, TABLE


def test_the_list_says_whom_each_group_waits_for(app):
    playing, gathering = app.deal(), app.host(DI)
    group = app.group(playing)
    page = app.get("/admin/groups")
    listed = {each["code"]: each for each in page["groups"]}
    assert (list(listed), page["next"]) == (sorted([playing, gathering]), None)
    assert (listed[gathering]["state"], listed[gathering]["waiting"]) == ("lobby", None)
    assert (listed[playing]["state"], listed[playing]["players"]) == ("playing", 3)
    assert listed[playing]["waiting"] == {
        "players": [group.seats[group.view().turn].name.shown],
        "to": "play",
        "until": None,
        "texts_unsent": True,
    }


def test_the_detail_has_channels_masked_numbers_the_deadline_and_the_history(app):
    code = app.deal()
    app.send_everything(code)
    detail = app.get(f"/admin/groups/{code.lower()}")
    assert [(s["name"], s["channel"], s["address"], s["host"]) for s in detail["seats"]] == [
        ("Ann", "sms", "***0001", True),
        ("Bo", "whatsapp", "whatsapp:***0002", False),
        ("Cy", "telegram", "telegram:***4003", False),
    ]
    assert sum(seat["cards"] for seat in detail["seats"]) == 52
    until = datetime.fromisoformat(detail["waiting"]["until"]).timestamp()
    assert round(until * 1000) == app.group(code).table.clock.ends_at
    assert detail["history"][-1] == "Game 1 dealt: Cheat"
    assert "555123" not in json.dumps(detail)


def test_a_group_chat_is_shown_masked_even_when_nobody_is_in_its_lobby(app):
    chat = GroupChat("telegram:-1001234567")
    app.service.processor.receive(Inbound("1", chat.address, "/new", chat=chat))
    silenced = Inbound("2", chat.address, "", chat=chat, chat_event=ChatEvent.BOT_SILENCED)
    app.service.processor.receive(silenced)
    (listed,) = app.get("/admin/groups")["groups"]
    detail = app.get(f"/admin/groups/{listed['code']}")
    assert detail["chat"] == {"address": "telegram:***4567", "can_write": False}
    assert detail["seats"] == []
    app.sign_in()
    page = app.client.get(f"/admin/console/groups/{listed['code']}").text
    assert "***4567" in page and "1234567" not in page


def test_a_paused_game_waits_for_nobody(app):
    code = app.deal()
    app.text(BO, "PAUSE")
    detail = app.get(f"/admin/groups/{code}")
    assert (detail["state"], detail["paused"], detail["waiting"]) == ("paused", "asked", None)


def test_the_detail_does_not_depend_on_hands_a_held_play_or_a_question(app):
    code = app.deal()
    for seat_to_act in ("turn", "on_deck"):
        group = app.group(code)
        seat = getattr(group.view(), seat_to_act)
        app.text(group.seats[seat].address, f"the {group.view(seat).hand[0].rank.symbol}")
    group = app.group(code)
    assert group.table.held
    before = app.get(f"/admin/groups/{code}")
    assert before["waiting"]["to"] == "call"

    state = json.loads(app.redis.get(keys.GROUP + code))["record"]["table"]["state"]
    hands = state["hands"]
    hands[0][:9], hands[1][:9] = hands[1][:9], hands[0][:9]
    old_hand = group.view(0).hand
    group.table.state, group.table.held = state, None
    group.seats = [replace(seat, question=None) for seat in group.seats]
    app.save(group)
    assert app.group(code).view(0).hand != old_hand
    assert app.get(f"/admin/groups/{code}") == before


@pytest.mark.parametrize("game", ["cheat", "matching"])
def test_reset_voids_the_games_texts_and_clock_and_keeps_the_seats(app, game):
    code = app.deal(game)
    assert app.ask("POST", f"/admin/groups/{code.lower()}/reset").json == {"reset": code}
    group = app.group(code)
    assert (group.table, group.due_at, len(group.seats)) == (None, None, 3)
    for address in TABLE.values():
        assert "The operator reset your game" in app.waiting_for(address)[-1]
        assert not any("Hand: " in text for text in app.waiting_for(address))


def test_disbanding_tells_the_players_and_frees_their_phones(app):
    code = app.deal()
    assert app.ask("DELETE", f"/admin/groups/{code}").json == {"disbanded": code}
    assert all(
        "The operator closed your group" in app.waiting_for(each)[-1] for each in TABLE.values()
    )
    assert app.get("/admin/groups")["groups"] == []
    assert app.host(BO) != code


SPELLINGS = {
    ANN: [
        *(ANN, "15551230001", "5551230001", "(555) 123-0001", "+1 555.123.0001", " 15551230001"),
        *("tel:+1-555-123-0001", "SMS:+15551230001", phone_key(ANN)),
    ],
    BO: [BO, "WhatsApp:1 555 123 0002"],
    CY: [CY, "Telegram: 987654003"],
    "+447400123456": ["+44 7400 123456", "447400123456"],
    "whatsapp:US.1349abc": ["whatsapp:US.1349abc"],
}


@pytest.mark.parametrize(
    ("address", "typed"),
    [(address, typed) for address in SPELLINGS for typed in SPELLINGS[address]],
)
def test_a_player_is_removed_however_their_address_is_spelled(app, address, typed):
    code = app.host(DI)
    app.text(address, f"JOIN {code} Sam")
    removed = app.ask("DELETE", f"/admin/players/{quote(typed)}")
    assert removed.json == {"removed_from": code, "groups": [code]}
    assert [seat.name.plain for seat in app.group(code).seats] == ["Di"]
    assert "The operator removed you" in app.waiting_for(address)[-1]
    assert app.ask("DELETE", f"/admin/players/{quote(typed)}").status_code == 404


def test_a_stand_in_keeps_a_removed_players_cards(app):
    code = app.deal()
    app.ask("DELETE", f"/admin/players/{BO}")
    seat = app.get(f"/admin/groups/{code}")["seats"][1]
    assert (seat["name"], seat["away"], seat["address"]) == ("Bo", True, None)
    assert seat["cards"] > 0


REFUSALS = [
    ("GET", "/admin/groups/ZZZZZ", 404),
    ("GET", "/admin/groups/%00%ff*", 404),
    ("POST", "/admin/groups/ZZZZZ/reset", 404),
    ("DELETE", "/admin/groups/ZZZZZ", 404),
    ("DELETE", "/admin/players/+15551239999", 404),
    ("DELETE", "/admin/players/+15551230002", 404),  # Bo's number, but not on WhatsApp
    ("DELETE", "/admin/players/nobody", 400),
    ("DELETE", "/admin/players/telegram:ann", 400),
    ("DELETE", "/admin/players/+", 400),
    ("DELETE", "/admin/players/" + "9" * 3000, 400),
    ("GET", "/admin/groups?cursor=[", 400),
    ("GET", "/admin/nothing", 404),
    ("PUT", "/admin/groups", 405),
    ("GET", "/admin/reset", 405),
]


def test_each_refusal_is_json_and_changes_nothing(app):
    app.deal()
    before = app.stored(), set(app.redis.keys())
    for method, path, status in REFUSALS:
        answer = app.ask(method, path)
        assert (path, answer.status_code, list(answer.json)) == (path, status, ["error"])
    assert (app.stored(), set(app.redis.keys())) == before


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{}",
        b"true",
        b'{"confirm": false}',
        b'{"confirm": "true"}',
        b'{"confirm": 1}',
        b"\xff",
    ],
)
def test_disbanding_everything_needs_confirming(app, body):
    code = app.deal()
    assert app.ask("POST", "/admin/reset", data=body).status_code == 400
    assert app.group(code).table


def test_disbanding_everything_keeps_opt_outs_and_other_applications_keys(app):
    for number in range(60):
        app.host(f"+1555124{number:04}")
    app.text(ANN, "STOP")
    app.redis.set("shop:basket", "3 pears")
    answer = app.ask("POST", "/admin/reset", json={"confirm": True})
    assert answer.json == {"disbanded": 60, "unreadable": []}
    assert app.redis.keys(keys.GROUP + "*") == []
    assert app.service.store.load(phone=phone_key(ANN)).player.record.opted_out
    assert app.redis.get("shop:basket") == b"3 pears"


def test_stats_follow_texts_from_the_outbox_into_the_days_traffic(app):
    code = app.deal()
    queued = {each: len(app.waiting_for(each)) for each in TABLE.values()}
    stats = app.get("/admin/stats")
    assert [each["texts"] for each in stats["outbox"]["channels"]] == list(queued.values())
    assert (stats["outbox"]["texts"], stats["outbox"]["exact"]) == (sum(queued.values()), True)
    assert (stats["groups"], stats["workers"]) == (1, {"timeouts": False, "texts": False})

    app.send_everything(code)
    heartbeat.beat(app.redis, keys.TEXTS)
    error = SendError(Fault.UNREACHABLE, "30005", "Unknown number")
    app.service.ledger.record_failure(ANN, code, error, dropped=True)
    stats = app.get("/admin/stats")
    sms = next(day for day in stats["days"] if day["channel"] == "sms")
    assert (stats["outbox"]["texts"], stats["outbox"]["oldest_seconds"]) == (0, 0)
    assert sms["dollars"] == pytest.approx(2 * 0.0108 + sms["segments_out"] * 0.0128)
    charted = pytest.approx(sum(day["dollars"] for day in stats["days"]))
    assert stats["month"] == {"dollars": charted, "cap_dollars": 50, "excess_dollars": 0}
    assert stats["workers"] == {"timeouts": False, "texts": True}
    [failure] = stats["failures"]
    assert (failure["to"], failure["code"], failure["reason"]) == ("***0001", "30005", error.reason)
