import pytest
import requests

from service.demo.backend import Backend
from service.demo.page import create_page
from service.demo.phones import NAMES, Phones

BUTTON = {"label": "BS", "data": "x", "message_id": "1"}


class StartedBackend(Backend):
    """Nothing listens on its port."""

    def await_start(self):
        pass


@pytest.fixture
def client(sandbox):
    phones = Phones(sandbox, lambda: None, lambda _: None)
    phones.add("sms")
    phones.add("telegram")
    return create_page(phones, StartedBackend(), "the-token").test_client()


def test_sms_and_whatsapp_are_billed_in_both_directions(sandbox, client):
    account = sandbox.twilio
    client.post("/demo/phones/0/texts", json={"text": "HELP"})  # which Twilio answers for free
    client.post("/demo/phones/1/texts", json={"text": "hello"})
    requests.post(
        f"{sandbox.url}/2010-04-01/Accounts/{account.sid}/Messages.json",
        {"To": "+12025550101", "From": account.number, "Body": "a" * 161},
        auth=(account.sid, account.auth_token),
    )
    client.post("/demo/phones", json={"channel": "whatsapp"})
    client.post("/demo/phones/2/texts", json={"text": "hello"})
    state = client.get("/demo/state").json
    assert (state["texts"], state["segments"]) == (5, 3)
    assert state["dollars"] == pytest.approx(0.0108 + 2 * 0.0128 + 0.005)


def test_a_poll_gets_only_what_is_new(client):
    client.post("/demo/phones/1/texts", json={"text": "old"})
    seen = client.get("/demo/state").json["seen"]
    client.post("/demo/phones/1/texts", json={"text": "new"})
    assert [each["body"] for each in client.get(f"/demo/state?seen={seen}").json["bubbles"]] == [
        "new"
    ]


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("phones", {"json": {"channel": "fax"}}, 400),
        ("phones", {"data": '{"channel": "sms"}', "content_type": "text/plain"}, 400),
        ("phones", {"data": b"\xff", "content_type": "application/json"}, 400),
        ("phones/0/texts", {"json": {"text": ""}}, 400),
        ("phones/0/texts", {"json": {"text": 7}}, 400),
        ("phones/0/texts", {"json": {"text": "\ud800"}}, 400),
        ("phones/0/texts", {"json": {"text": "a" * 1601}}, 400),
        ("phones/0/texts", {"json": {"text": "a" * 70_000}}, 413),
        ("phones/2/texts", {"json": {"text": "hi"}}, 404),
        ("phones/0/texts", {"json": {"text": "hi", "member": "Kim"}}, 404),
        ("phones/0/presses", {"json": {"button": BUTTON}}, 404),
        ("chats", {"data": "{}", "content_type": "text/plain"}, 400),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(client, path, body, status):
    before = client.get("/demo/state").json
    refusal = client.post(f"/demo/{path}", **body)
    assert refusal.status_code == status
    assert refusal.json["error"]
    assert client.get("/demo/state").json == before


def test_a_phone_that_changes_channel_keeps_its_name_and_place_and_nothing_else(client):
    assert client.put("/demo/phones/0", json={"channel": "telegram"}).json == {"phone": 2}
    assert [client.delete("/demo/phones/1").status_code for _ in range(2)] == [200, 404]
    client.post("/demo/phones", json={"channel": "sms"})
    phones = client.get("/demo/state").json["phones"]
    assert [(each["id"], each["name"], each["channel"]) for each in phones] == [
        (2, "Ann", "telegram"),
        (3, "Bo", "sms"),
    ]


def test_there_is_a_limit_to_phones(client):
    answers = [client.post("/demo/phones", json={"channel": "whatsapp"}) for _ in NAMES[1:]]
    assert [answer.status_code for answer in answers] == [200] * (len(NAMES) - 2) + [409]


def test_there_is_one_group_chat_which_comes_first_and_stays_on_telegram(client):
    assert [client.post("/demo/chats", json={}).status_code for _ in range(2)] == [200, 409]
    assert client.put("/demo/phones/2", json={"channel": "sms"}).status_code == 409
    assert client.post("/demo/phones/2/texts", json={"text": "/new"}).status_code == 404
    assert [each["id"] for each in client.get("/demo/state").json["phones"]] == [2, 0, 1]


def test_a_service_that_is_down_is_reported(client):
    assert client.post("/demo/phones/0/texts", json={"text": "hi"}).status_code == 502
    assert client.get("/admin").status_code == 502


def test_the_token_is_shown_only_under_a_local_name(client):
    assert "the-token" in client.get("/").text
    assert "the-token" not in client.get("/", headers={"Host": "games.invalid"}).text
