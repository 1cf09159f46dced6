import json
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest
import requests

from tests.support.programs import wait_for

KEYBOARD = {"inline_keyboard": [[{"text": "BS", "callback_data": "BS:7"}]]}


@pytest.fixture
def call(sandbox):
    url = f"{sandbox.url}/bot{sandbox.telegram.token}"

    def call(method, /, **fields):
        response = requests.post(f"{url}/{method}", json=fields, timeout=30)
        assert response.status_code == response.json().get("error_code", 200)
        return response.json()

    return call


@pytest.fixture
def ann(sandbox):
    return sandbox.phone("telegram:42", "Ann")


def test_the_token_and_method_are_checked(sandbox, call):
    assert call("getMe")["result"]["username"] == sandbox.telegram.username
    assert call("getNothing")["error_code"] == 404
    sandbox.telegram.token = "1:another"
    assert call("getMe") == {"ok": False, "error_code": 401, "description": "Unauthorized"}


def test_a_button_is_pressed_and_answered_once(call, ann):
    sent = call("sendMessage", chat_id=42, text="K♠", reply_markup=json.dumps(KEYBOARD))["result"]
    assert ann.texts == ["K♠"]
    assert ann.press("BS") == 202

    press = call("getUpdates")["result"][0]["callback_query"]
    assert (press["data"], press["from"]["id"]) == ("BS:7", 42)
    assert press["message"]["message_id"] == sent["message_id"]
    assert call("answerCallbackQuery", callback_query_id=press["id"])["ok"]
    assert not call("answerCallbackQuery", callback_query_id=press["id"])["ok"]
    with pytest.raises(LookupError):
        ann.press("OK")


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"text": " "}, "empty"),
        ({"text": "a" * 4097}, "too long"),
        ({"chat_id": 43}, "chat not found"),
        ({"reply_markup": "{"}, "can't parse"),
        (
            {"reply_markup": {"inline_keyboard": [[{"text": "BS", "callback_data": "é" * 33}]]}},
            "BUTTON_DATA_INVALID",
        ),
    ],
)
def test_a_malformed_send_is_refused(call, ann, fields, complaint):
    answer = call("sendMessage", **{"chat_id": 42, "text": "hi"} | fields)
    assert answer["error_code"] == 400
    assert complaint in answer["description"]
    assert ann.received == []


def test_a_rate_limit_says_how_long(sandbox, call, ann):
    sandbox.faults.fail_next(429, retry_after=7)
    assert call("sendMessage", chat_id=42, text="hi")["parameters"] == {"retry_after": 7}
    assert ann.received == []


def test_blocking_is_announced_and_refuses_sends(call, ann):
    ann.block()
    assert call("sendMessage", chat_id=42, text="hi")["error_code"] == 403
    ann.unblock()
    assert call("sendMessage", chat_id=42, text="hi")["ok"]
    changes = [update["my_chat_member"] for update in call("getUpdates")["result"]]
    assert [change["new_chat_member"]["status"] for change in changes] == ["kicked", "member"]


def test_a_group_chat_has_its_own_inbox(call, chat, ann):
    chat.send(ann, "/hand@bot now")
    message = call("getUpdates")["result"][-1]["message"]
    assert (message["chat"]["type"], message["from"]["id"]) == ("group", 42)
    assert message["entities"] == [{"type": "bot_command", "offset": 0, "length": 9}]
    call("sendMessage", chat_id=chat.id, text="not here")
    assert (chat.texts, ann.texts) == (["not here"], [])


def test_updates_come_again_until_an_offset_confirms_them(call, ann):
    ann.send("one")
    ann.send("two")
    first, second = call("getUpdates")["result"]
    assert call("getUpdates", limit=1)["result"] == [first]
    assert call("getUpdates", offset=second["update_id"])["result"] == [second]
    assert call("getUpdates")["result"] == [second]


def test_unwanted_kinds_are_left_out(call, ann):
    call("getUpdates", allowed_updates=["message"])
    ann.block()
    assert call("getUpdates")["result"] == []


def test_a_second_long_poll_ends_the_first_and_gets_the_text(call, ann):
    with ThreadPoolExecutor(2) as pool:
        polls = as_completed([pool.submit(call, "getUpdates", timeout=25) for _ in range(2)])
        assert next(polls).result()["error_code"] == 409
        ann.send("hi")
        assert next(polls).result()["result"][0]["message"]["text"] == "hi"


def test_a_webhook_gets_the_secret_and_rules_out_polling(call, ann, listener):
    ann.send("early")
    call("setWebhook", url=f"{listener.url}/hook", secret_token="s3cret")
    wait_for(lambda: listener.webhooks, "the waiting update")
    assert ann.send("late") == 200

    bodies = [json.loads(webhook.body)["message"]["text"] for webhook in listener.webhooks]
    assert bodies == ["early", "late"]
    assert listener.webhooks[1].headers["X-Telegram-Bot-Api-Secret-Token"] == "s3cret"
    assert call("getUpdates")["error_code"] == 409
    call("deleteWebhook", drop_pending_updates=True)
    assert call("getUpdates")["result"] == []


def test_a_refused_update_is_posted_again(call, ann, listener):
    call("setWebhook", url=f"{listener.url}/hook")
    listener.statuses = [503]
    assert ann.send("hi") == 503
    wait_for(lambda: not call("getWebhookInfo")["result"]["pending_update_count"], "the retry")
    assert "503" in call("getWebhookInfo")["result"]["last_error_message"]
    first, again = listener.webhooks
    assert first.body == again.body


def test_bad_set_up_is_refused(sandbox, call, listener):
    assert not call("setWebhook", url="http://games.invalid/hook")["ok"]
    assert not call("setWebhook", url=f"{listener.url}/hook", secret_token="a b")["ok"]
    assert not call("setMyCommands", commands=[{"command": "NEW", "description": "x"}])["ok"]
    commands = [{"command": "new", "description": "Open a group"}]
    call("setMyCommands", commands=commands)
    assert (call("getMyCommands")["result"], sandbox.telegram.webhook_url) == (commands, "")


@pytest.fixture
def chat(sandbox, ann):
    chat = sandbox.group_chat()
    chat.add_bot(ann)
    return chat


def test_a_group_takes_twenty_messages_a_minute(call, chat):
    *taken, refused = [call("sendMessage", chat_id=chat.id, text="hi") for _ in range(21)]
    assert all(answer["ok"] for answer in taken)
    assert (refused["error_code"], refused["parameters"]["retry_after"] > 30) == (429, True)


def test_in_privacy_mode_the_bot_gets_only_commands_and_replies(call, chat, ann):
    call("sendMessage", chat_id=chat.id, text="hi")
    chat.send(ann, "banter")
    chat.send(ann, "/new")
    chat.send(ann, "bs", reply_to=chat.received[0])
    updates = call("getUpdates")["result"]
    assert [each["message"]["text"] for each in updates[1:]] == ["/new", "bs"]


def test_a_member_who_never_wrote_is_reached_only_in_answer_to_their_press(call, chat, ann):
    call("sendMessage", chat_id=chat.id, text="hi", reply_markup=KEYBOARD)
    chat.press(ann, "BS")
    press = call("getUpdates")["result"][-1]["callback_query"]["id"]

    def ephemeral(**only_for):
        fields = {"chat_id": chat.id, "text": "K♠", "ephemeral_message_parameters": only_for}
        return call("sendMessage", **fields)["ok"]

    assert call("sendMessage", chat_id=42, text="K♠")["error_code"] == 403
    assert not ephemeral(receiver_user_id=42)
    assert not ephemeral(receiver_user_id=43, callback_query_id=press)
    assert ephemeral(receiver_user_id=42, callback_query_id=press)
    assert ([each.body for each in chat.asides(ann)], chat.texts) == (["K♠"], ["hi"])


def test_an_upgraded_group_names_its_new_id(call, chat, ann):
    old = chat.id
    chat.upgrade(ann)
    refusal = call("sendMessage", chat_id=old, text="hi")
    assert refusal["parameters"] == {"migrate_to_chat_id": chat.id}
