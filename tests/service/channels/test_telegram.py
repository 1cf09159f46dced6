import logging
import re
import threading
import traceback

import pytest
from fakeredis import FakeRedis

from service.channels.telegram.api import BotApi
from service.channels.telegram.bot_name import BotName
from service.channels.telegram.channel import Telegram, webhook_secret
from service.model.group_chats import ChatEvent, GroupChat, Mention
from service.model.messages import Choice, Consent, Fault, Form, Inbound, SendError
from service.store.outbox import text_being_sent
from service.web.app import create_app
from service.wiring import wire
from tests.service.channels.examples import (
    BOT_TOKEN,
    message,
    posted,
    settings_for,
    telegram_update,
    text_to,
)
from tests.service.channels.scripted import HANG_UP, STALL
from tests.support.programs import wait_for

ID, ZOE, GROUP_CHAT = "telegram:7", "telegram:42", "telegram:-100"
BOT = {"id": int(BOT_TOKEN.partition(":")[0]), "is_bot": True, "first_name": "Bluffline"}


@pytest.fixture
def telegram(provider):
    return Telegram(settings_for(provider.url))


@pytest.fixture
def receive(telegram):
    return lambda **update: telegram.receive(posted(telegram_update(**update)))


def press(data, **fields):
    return {"id": "p1", "from": {"id": 42, "first_name": "Zoë"}, "data": data, **fields}


def refusal(status, description="", **more):
    return status, {"ok": False, "error_code": status, "description": description, **more}


@pytest.mark.parametrize(
    ("body", "consent"),
    [
        ("k k 7", None),
        ("/hand", None),
        ("/started", None),
        ("/start", Consent.START),
        ("/start BXTMR", Consent.START),
    ],
)
def test_a_message_passes_through_and_start_opts_in(receive, body, consent):
    assert receive(message=message(text=body)) == Inbound(ID, ZOE, body, "Zoë", consent=consent)


def test_a_message_of_an_unknown_kind_is_one_without_words(receive):
    assert receive(message=message(hologram={})) == Inbound(ID, ZOE, "", "Zoë", has_media=True)


def test_a_picture_brings_its_caption(receive):
    assert receive(message=message(sticker={})) == Inbound(ID, ZOE, "", "Zoë", has_media=True)
    assert receive(message=message(photo=[{}], caption="bs")).body == "bs"


@pytest.mark.parametrize(
    "update",
    [
        {"edited_message": message(text="bs")},
        {"message": message(pinned_message=message(text="Hand: A A."))},
        {"message": message(-100, "supergroup", text="hand")},
        {"message": message(-100, "group", text="/hand@AnotherBot")},
        {"message": message(-100, "group", text="lol", reply_to_message=message())},
        {"message": message(-100, "group", photo=[{}])},
        {"message": message(-100, "group", left_chat_member=BOT)},
        {"message": message(-100, "channel", text="/new")},
        {"callback_query": press("")},
        {"kind_of_the_future": {}},
    ],
)
def test_updates_that_are_no_text(receive, update):
    assert receive(**update) is None


@pytest.mark.parametrize("body", ["/hand", "/start", "/hand@blufflinebot"])
def test_a_command_in_a_group_chat_has_its_sender_and_gives_no_consent(telegram, receive, body):
    telegram.name.fetch()
    update = message(-100, "supergroup", text=body)
    assert receive(message=update) == Inbound(ID, ZOE, body, "Zoë", chat=GroupChat(GROUP_CHAT))


def test_only_a_forums_thread_is_a_topic(receive):
    reply = message(-100, "supergroup", text="K", message_thread_id=5)
    reply["reply_to_message"] = message(-100, "supergroup") | {"from": BOT}
    assert receive(message=reply).chat.thread == 0
    assert receive(message=reply | {"is_topic_message": True}).chat.thread == 5


@pytest.mark.parametrize(
    ("old", "new", "event"),
    [
        ({"status": "left"}, {"status": "member"}, ChatEvent.BOT_ADDED),
        ({"status": "member"}, {"status": "administrator"}, ChatEvent.BOT_MAY_WRITE),
        ({"status": "member"}, {"status": "left"}, ChatEvent.BOT_SILENCED),
        ({"status": "member"}, {"status": "restricted"}, ChatEvent.BOT_MAY_WRITE),
        (
            {"status": "member"},
            {"status": "restricted", "can_send_messages": False},
            ChatEvent.BOT_SILENCED,
        ),
    ],
)
def test_the_bots_standing_in_a_group_is_an_event_and_no_consent(receive, old, new, event):
    change = {"chat": {"id": -100, "type": "group"}, "old_chat_member": old, "new_chat_member": new}
    inbound = receive(my_chat_member=change)
    assert (inbound.chat_event, inbound.consent) == (event, None)


@pytest.mark.parametrize(
    ("chat_type", "status", "consent"),
    [("private", "kicked", Consent.STOP), ("private", "member", Consent.START)],
)
def test_blocking_and_unblocking_are_consent(receive, chat_type, status, consent):
    change = {"chat": {"id": 42, "type": chat_type}, "new_chat_member": {"status": status}}
    assert receive(my_chat_member=change) == Inbound(ID, ZOE, "", consent=consent)


def test_a_text_is_sent_plain(telegram, provider):
    telegram.send(text_to(ZOE, "*Ann* <b>wins</b>"))
    [(path, sent)] = provider.requests
    assert path == f"/bot{BOT_TOKEN}/sendMessage"
    assert (sent["chat_id"], sent["text"]) == (42, "*Ann* <b>wins</b>")
    assert not {"parse_mode", "reply_markup"} & sent.keys()


def test_the_buttons_of_a_text_from_release_1_come_back_with_their_play(
    telegram, provider, receive
):
    play = "BXTMR:2:7".ljust(40, "0")
    telegram.send(text_to(ZOE, buttons=((Choice("BS", "BS", play), Choice("OK", "OK", play)),)))
    [row] = provider.requests[0][1]["reply_markup"]["inline_keyboard"]
    assert [button["text"] for button in row] == ["BS", "OK"]
    for button in row:
        assert len(button["callback_data"].encode()) <= 64
        pressed = receive(callback_query=press(button["callback_data"], message=message()))
        assert (pressed.address, pressed.body, pressed.button_for) == (ZOE, button["text"], play)


def test_an_answer_to_a_press_is_tried_again_only_if_that_may_help(telegram, provider, receive):
    answer = text_to(ZOE, form=Form.ALERT, press=receive(callback_query=press("BS:7")).press)
    provider.answer(*refusal(400, "Bad Request: query is too old"))
    telegram.send(answer)
    provider.answer(*refusal(502))
    with pytest.raises(SendError):
        telegram.send(answer)


def test_a_mention_is_measured_as_telegram_counts(telegram, provider):
    mentions = (Mention("Bo", "telegram:9"),)
    telegram.send(
        text_to(GROUP_CHAT, "𝒜nn called Bo.\nBo, your turn. Bob waits.", mentions=mentions)
    )
    [entity] = provider.requests[0][1]["entities"]
    assert (entity["offset"], entity["length"], entity["user"]["id"]) == (16, 2, 9)


@pytest.mark.parametrize(
    ("to", "answer", "fault", "retry_after"),
    [
        (ZOE, refusal(429, parameters={"retry_after": 17}), Fault.BUSY, 17),
        (ZOE, refusal(403, "Forbidden: bot was blocked by the user"), Fault.OPTED_OUT, 0),
        (GROUP_CHAT, refusal(403, "Forbidden: bot was kicked"), Fault.UNREACHABLE, 0),
        (GROUP_CHAT, refusal(403, "Forbidden: in some new words"), Fault.UNREACHABLE, 0),
        (GROUP_CHAT, refusal(400, "Bad Request: TOPIC_CLOSED"), Fault.UNREACHABLE, 0),
        (ZOE, refusal(403, "bot can't initiate conversation with a user"), Fault.UNREACHABLE, 0),
        (ZOE, refusal(400, "Bad Request: chat not found"), Fault.UNREACHABLE, 0),
        (ZOE, refusal(400, "Bad Request: message is too long"), Fault.REJECTED, 0),
        (ZOE, refusal(401), Fault.ACCOUNT, 0),
        (ZOE, refusal(404), Fault.ACCOUNT, 0),
        (ZOE, refusal(502), Fault.UNKNOWN, 0),
        (ZOE, (403, "<html>A proxy says no</html>"), Fault.UNKNOWN, 0),
        (ZOE, (200, []), Fault.UNKNOWN, 0),
        (ZOE, (200, HANG_UP), Fault.UNKNOWN, 0),
    ],
)
def test_failures_never_show_the_token(telegram, provider, caplog, to, answer, fault, retry_after):
    caplog.set_level(logging.DEBUG)
    provider.answer(*answer)
    with pytest.raises(SendError) as raised:
        telegram.send(text_to(to))
    assert (raised.value.fault, raised.value.retry_after) == (fault, retry_after)
    assert "telegram-secret" not in "".join(traceback.format_exception(raised.value)) + caplog.text


def test_the_webhook_secret_suits_telegram_and_follows_the_token():
    secret = webhook_secret(settings_for())
    assert re.fullmatch(r"[A-Za-z0-9_-]{32,256}", secret)
    assert secret != webhook_secret(settings_for(telegram_bot_token="123456:another"))


def test_the_name_is_asked_for_once(telegram, provider):
    wait_for(telegram.contact, "the bot's name")
    assert [telegram.contact() for _ in range(3)] == ["@BlufflineBot"] * 3
    assert len(provider.requests) == 1


def test_a_silent_telegram_is_not_asked_at_every_turn(telegram, provider):
    provider.answer(200, STALL)
    assert [telegram.contact() for _ in range(20)] == [""] * 20
    assert len(wait_for(lambda: provider.requests, "the request")) == 1


def test_the_name_arrives_once_telegram_is_back(provider, monkeypatch):
    monkeypatch.setattr("service.channels.telegram.bot_name.RETRY_SECONDS", 0.05)
    name = BotName(BotApi(settings_for(provider.url)))
    provider.answer(*refusal(502))
    assert name.get() == ""
    provider.answer(200, {"ok": True, "result": {"username": "LateBot"}})
    assert wait_for(name.get, "the bot's name") == "@LateBot"


def test_new_is_answered_while_telegram_has_not_given_the_name(provider):
    released, gave_up = threading.Event(), threading.Event()

    class SlowApi:
        def call(self, method, timeout):
            if not released.wait(1):
                gave_up.set()
            return {"username": "SlowBot"}

    service = wire(settings_for(provider.url), redis=FakeRedis())
    service.channels["telegram"].name = BotName(SlowApi())
    service.processor.receive(Inbound("1", ZOE, "/new"))
    assert not gave_up.is_set()
    released.set()
    assert "to this bot" in text_being_sent(service.redis, ZOE).body


def test_the_app_knows_the_name_from_its_first_request(provider):
    service = wire(settings_for(provider.url), redis=FakeRedis())
    create_app(service).test_client().post(**telegram_update(message=message(text="/new")))
    assert "to @BlufflineBot" in text_being_sent(service.redis, ZOE).body


def test_the_language_of_the_senders_app_comes_with_a_text_and_a_press(receive):
    sender = {"id": 42, "first_name": "Zoë", "language_code": "es-419"}
    assert receive(message=message(text="/start") | {"from": sender}).language == "es-419"
    assert receive(callback_query=press("HAND") | {"from": sender}).language == "es-419"
